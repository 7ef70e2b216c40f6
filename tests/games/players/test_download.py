from django.apps import apps

from games.players import personal_data
from games.players.models import Player


def test_every_field_that_refers_to_a_player_is_in_the_download_or_withheld_for_a_reason():
    """Name a new one in a `personal_data.part`, or in `personal_data.withhold`."""
    referring = {
        f"{model._meta.label}.{field.name}"
        for model in apps.get_models(include_auto_created=True)
        for field in model._meta.concrete_fields
        if field.related_model is Player
    }

    assert referring == personal_data.COVERED | set(personal_data.WITHHELD)
