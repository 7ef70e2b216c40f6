"""Finding an account by the start of its name."""

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BooleanField

from games.accounts.models import Player
from games.accounts.names import NAME_LENGTH, name_key
from games.accounts.serializers import PlayerSerializer
from games.accounts.views import BaseView
from games.core.http.inputs import Query, Text
from games.core.http.lists import Pages
from games.core.limits import Limit, address

SEARCHES = Limit("searches", 120, minutes=1)
ANONYMOUS_SEARCHES = Limit("searches without a token", 600, minutes=1)


class NameQuery(Query):
    search = Text(max_length=NAME_LENGTH)
    bots = BooleanField(default=False)


class ByName(Pages):
    ordering = ("username",)


class SearchView(BaseView):
    queryset = Player.objects.none()
    pagination_class = ByName

    @extend_schema(
        summary="Find players by name",
        description="Registered players, in the order of their names.",
        parameters=[
            OpenApiParameter(
                "search",
                {"type": "string", "maxLength": NAME_LENGTH},
                required=True,
                description="The start of a name, in any case.",
            ),
            OpenApiParameter("bots", bool, description="Also find bot accounts."),
        ],
        responses=PlayerSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        asked = NameQuery.read(request.query_params.dict())
        if self.viewer:
            SEARCHES.spend(self.viewer.id)
        else:
            ANONYMOUS_SEARCHES.spend(address(request))
        kinds = [Player.Kind.REGISTERED, *([Player.Kind.ENGINE] if asked["bots"] else [])]
        start = name_key(asked["search"])
        found = Player.objects.filter(username__startswith=start, kind__in=kinds, is_active=True)
        page = self.paginate_queryset(found if start else found.none())
        return self.get_paginated_response(PlayerSerializer(page, many=True).data)
