"""The route that lists matches to watch."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from django.db.models import Exists, OuterRef, Q, Subquery
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BooleanField, CharField, ChoiceField
from rest_framework.utils.urls import replace_query_param

from games.accounts.models import Player
from games.accounts.views import BaseView
from games.api import examples
from games.api.matches import SEATS
from games.api.shapes import MatchSummarySerializer
from games.core.http.inputs import Query
from games.core.http.lists import bad_cursor, page_size
from games.play.game import Game
from games.play.view import summary_of
from games.rules.options import FORMATS
from games.social.watching import shown_to
from tournaments.competitions.models import Competition
from tournaments.ratings.api.leaderboards import PAGING
from tournaments.watching.ranking import Place, finals, ranking

_CURSOR = re.compile(r"(-?[0-9]{1,8})_([A-Za-z0-9]{1,16})")
_SPARE = 10  # read beyond the page, for those that turn out not to be shown


class LiveChoice(Query):
    format = ChoiceField(list(FORMATS), required=False)
    bots = BooleanField(default=False, help_text="List instead the matches in which no person plays.")


class LiveMatchSerializer(MatchSummarySerializer):
    competition_name = CharField(allow_null=True)
    final = BooleanField(help_text="Whether it is the final of a knockout.")


@extend_schema(tags=["matches"])
class Live(BaseView):
    permission_classes = [AllowAny]
    filter_backends = []

    @extend_schema(
        summary="List the public matches in play",
        description="Those with a move in the last 5 minutes. Finals come first, then other competition "
        "matches, then those with only people, and each of these by mean rating. It leaves out sealed "
        "matches and those of players whom a block keeps from me. Outside competitions it also leaves out "
        "those of a player whose `presence` is `nobody`.",
        parameters=[LiveChoice, *PAGING],
        responses=LiveMatchSerializer(many=True),
        examples=[
            OpenApiExample("A match", examples.SUMMARY.value | {"competition_name": None, "final": False})
        ],
    )
    def get(self, request: Request) -> Response:
        choice, size, after = LiveChoice.read(request.query_params), page_size(request), _read_cursor(request)
        places = [
            place
            for place, format, bots_only in ranking()
            if bots_only == choice["bots"] and choice.get("format", format) == format
            if after is None or place > after
        ]
        rows = list(islice(_rows(places, self.viewer, size + _SPARE), size + 1))
        following = None
        if len(rows) > size:
            last, _ = rows[size - 1]
            following = replace_query_param(
                request.build_absolute_uri(), "cursor", f"{last.depth}_{last.match}"
            )
        return Response({"results": [row for _, row in rows[:size]], "next": following})


def _rows(
    places: list[Place], viewer: Player | None, at_a_time: int
) -> Iterator[tuple[Place, dict[str, Any]]]:
    # A competition's matches turn private a moment after it does, so it is asked too.
    name = Competition.objects.filter(id=OuterRef("competition"), public=True).values("name")
    shown = (
        shown_to(viewer)
        .annotate(competition_name=Subquery(name), final=Exists(finals().filter(match=OuterRef("id"))))
        .filter(Q(competition="") | Q(competition_name__isnull=False))
        .prefetch_related(SEATS)
    )
    for start in range(0, len(places), at_a_time):
        some = places[start : start + at_a_time]
        matches = shown.in_bulk([place.match for place in some])
        for place in some:
            if match := matches.get(place.match):
                game = Game(match, list(match.seats.all()))
                summary = summary_of(match, game.seats, game.seat_of(viewer))
                yield place, summary | {each: getattr(match, each) for each in ("competition_name", "final")}


def _read_cursor(request: Request) -> Place | None:
    if not (cursor := request.query_params.get("cursor")):
        return None
    if not (parts := _CURSOR.fullmatch(cursor)):
        raise bad_cursor()
    return Place(int(parts[1]), parts[2])
