from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef, Subquery


def copy_times(apps: Any, schema_editor: Any) -> None:
    match = apps.get_model("games", "Match").objects.filter(id=OuterRef("match"))
    apps.get_model("games", "Seat").objects.update(
        created_at=Subquery(match.values("created_at")),
        ended_at=Subquery(match.values("ended_at")),
        ended_in_public=Exists(match.filter(public=True, ended_at__isnull=False)),
    )


class Migration(migrations.Migration):
    dependencies = [("games", "0002_seat_times_and_counting")]
    operations = [migrations.RunPython(copy_times, migrations.RunPython.noop)]
