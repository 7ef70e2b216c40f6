"""GET /rules: what a client needs to build its options screen."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import CharField, ChoiceField, DictField, IntegerField, JSONField, ListField

from games.accounts.views import BaseView
from games.api.shapes import Shape, numbers
from games.models.match import TURN_SECONDS
from games.rules.cards import DECK, PRIMIERA_VALUE, VALUE
from games.rules.options import DEFAULTS, FORMATS, OPTIONS, PRESETS, Option


def _option(name: str, option: Option) -> dict[str, Any]:
    values: dict[str, Any] = {"type": "boolean"}
    if isinstance(option.values, range):
        values = {"type": "integer", "minimum": option.values[0], "maximum": option.values[-1]}
    elif option.values:
        values = {"type": "choice", "choices": list(option.values)}
    extras = {
        "suggested": list(option.suggested),
        "excludes": dict(option.excludes),
        "requires": dict(option.requires),
    }
    return {
        "name": name,
        "default": DEFAULTS[name],
        "description": option.description,
        **values,
        **{key: value for key, value in extras.items() if value},
    }


CATALOGUE = {
    "formats": [
        {
            "name": name,
            "players": list(format.players),
            "default_players": format.players[0],
            "description": format.description,
        }
        for name, format in FORMATS.items()
    ],
    "options": [_option(name, option) for name, option in OPTIONS.items()],
    "presets": [
        {"id": id, "name": name, "options": dict(options)} for id, (name, options) in PRESETS.items()
    ],
    "turn_seconds": {"minimum": TURN_SECONDS[0], "maximum": TURN_SECONDS[-1]},
    "cards": [{"card": card, "value": VALUE[card], "primiera": PRIMIERA_VALUE[card]} for card in DECK],
}


class FormatSerializer(Shape):
    name = CharField()
    players = numbers("The numbers of players allowed.")
    default_players = IntegerField()
    description = CharField()


class OptionSerializer(Shape):
    name = CharField()
    type = ChoiceField(["integer", "choice", "boolean"])
    default = JSONField()
    description = CharField()
    minimum = IntegerField(required=False)
    maximum = IntegerField(required=False)
    suggested = numbers("The values to offer.", required=False)
    choices = ListField(child=CharField(), required=False)
    excludes = DictField(child=CharField(), required=False, help_text="Values it cannot be combined with.")
    requires = DictField(required=False, help_text="Values that other options must have.")


class PresetSerializer(Shape):
    id = CharField()
    name = CharField()
    options = DictField(help_text="Send them as a new match's `rules`.")


class RangeSerializer(Shape):
    minimum = IntegerField()
    maximum = IntegerField()


class CardValuesSerializer(Shape):
    card = CharField()
    value = IntegerField(help_text="What it captures.")
    primiera = IntegerField()


class CatalogueSerializer(Shape):
    formats = FormatSerializer(many=True)
    options = OptionSerializer(many=True)
    presets = PresetSerializer(many=True, help_text="The named games.")
    turn_seconds = RangeSerializer()
    cards = CardValuesSerializer(many=True)


class RulesCatalogue(BaseView):
    permission_classes = [AllowAny]

    @extend_schema(
        tags=["catalogue"],
        summary="List the formats, options, named games and cards",
        responses=CatalogueSerializer,
        examples=[OpenApiExample("Two cards shown", {**CATALOGUE, "cards": list(CATALOGUE["cards"])[:2]})],
    )
    def get(self, request: Request) -> Response:
        return Response(CATALOGUE)
