"""GET /rules: what a client needs to build its options screen."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import CharField, ChoiceField, DictField, IntegerField, JSONField, ListField

from games.api.shapes import Shape, numbers
from games.http.views import View
from games.models.match import TURN_SECONDS
from games.rules.cards import DECK, PRIMIERA_VALUE, VALUE
from games.rules.options import CAPTURE_RULES, FORMATS, TARGETS, USUAL_TARGETS, Rules

_DESCRIPTIONS = {
    "scopa": "Three cards each and four on the table, then three more each until the stock is gone.",
    "scopone": "Two partnerships, nine cards each and four on the table.",
    "scientifico": "Two partnerships, ten cards each and an empty table.",
    "target": "The score that wins the match.",
    "capture": "`any` sum may be taken; only one with the `fewest` cards; or cards that make `fifteen`.",
    "assi": "An ace takes an ace, or else the whole table, and never scores a scopa.",
    "re_bello": "A point for the king of coins.",
    "napola": "Ace, two and three of coins score the length of that run.",
    "final_scopa": "Clearing the table with the very last play is a scopa.",
}


def _option(name: str, type: str, **details: Any) -> dict[str, Any]:
    default = getattr(Rules(), name)
    return {"name": name, "type": type, "default": default, "description": _DESCRIPTIONS[name], **details}


CATALOGUE = {
    "formats": [
        {
            "name": name,
            "players": list(players),
            "default_players": players[0],
            "description": _DESCRIPTIONS[name],
        }
        for name, players in FORMATS.items()
    ],
    "options": [
        _option("target", "integer", minimum=TARGETS[0], maximum=TARGETS[-1], suggested=list(USUAL_TARGETS)),
        _option("capture", "choice", choices=list(CAPTURE_RULES)),
        _option("assi", "boolean", excludes={"capture": "fifteen"}),
        _option("re_bello", "boolean"),
        _option("napola", "boolean"),
        _option("final_scopa", "boolean"),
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
    turn_seconds = RangeSerializer()
    cards = CardValuesSerializer(many=True)


class RulesCatalogue(View):
    permission_classes = [AllowAny]

    @extend_schema(
        tags=["catalogue"],
        summary="List the formats, options and cards",
        responses=CatalogueSerializer,
        examples=[OpenApiExample("Two cards shown", {**CATALOGUE, "cards": list(CATALOGUE["cards"])[:2]})],
    )
    def get(self, request: Request) -> Response:
        return Response(CATALOGUE)
