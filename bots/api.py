from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import CharField

from games.accounts.builtin import BOTS, DESCRIPTIONS
from games.accounts.views import BaseView
from games.api.shapes import SeatedBotSerializer, Shape

_BOTS = {
    "results": [
        {"name": level, **bot._asdict(), "description": DESCRIPTIONS[level]} for level, bot in BOTS.items()
    ],
    "next": None,
}


class BuiltInBotSerializer(SeatedBotSerializer):
    name = CharField(help_text="What to put in a new match's `seats`.")
    description = CharField()


class BuiltInBotsSerializer(Shape):
    results = BuiltInBotSerializer(many=True)
    next = CharField(allow_null=True)


class Bots(BaseView):
    permission_classes = [AllowAny]

    @extend_schema(
        tags=["catalogue"],
        summary="List the built-in bots, weakest first",
        responses=BuiltInBotsSerializer,
        examples=[OpenApiExample("All of them", _BOTS)],
    )
    def get(self, request: Request) -> Response:
        return Response(_BOTS)
