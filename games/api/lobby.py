"""Getting to a table, and away from it."""

import django_filters as filters
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import examples, inputs
from games.api.lists import page_of_matches
from games.api.matches import NEW_MATCHES, show
from games.api.shapes import MatchSummarySerializer, ViewSerializer
from games.builtin import bot_named
from games.http.filters import Filters, YesNoFilter
from games.http.limits import Limit, address
from games.http.schema import errors
from games.http.views import View
from games.lobby import quick, tables
from games.lobby.codes import invited_to
from games.lobby.rematch import NO_REMATCH, rematch
from games.models import Match
from games.play.game import NOT_SEATED, load, locked
from games.play.kinds import IN_LOBBY
from games.play.view import summary_of
from games.rules.options import FORMATS
from games.sources import MATCH_NOT_FINISHED

INVITE_LOOKUPS = Limit("invite codes tried", "120/10 minutes")

_SITTING = (tables.CANNOT_BE_RATED, tables.TOO_MANY_MATCHES)
_HOSTING = {200: ViewSerializer, **errors(NOT_SEATED, tables.NOT_HOST, tables.NOT_WAITING)}


class LobbyFilters(Filters):
    format = filters.ChoiceFilter(choices=[(name, name) for name in FORMATS])
    rated = YesNoFilter()


@extend_schema(tags=["lobby"])
class Lobby(View):
    permission_classes = [AllowAny]
    queryset = Match.objects.filter(status=Match.Status.WAITING, kind__in=IN_LOBBY, public=True)
    filterset_class = LobbyFilters

    @extend_schema(
        summary="List the open public tables",
        description="Join one with its `invite`.",
        responses=MatchSummarySerializer(many=True),
        examples=[examples.SUMMARY],
    )
    def get(self, request: Request) -> Response:
        return page_of_matches(self, self.get_queryset())


@extend_schema(tags=["lobby"])
class Invite(View):
    permission_classes = [AllowAny]

    @extend_schema(summary="See the table that an invite is for", responses=MatchSummarySerializer)
    def get(self, request: Request, code: str) -> Response:
        INVITE_LOOKUPS.spend(address(request))
        game = load(invited_to(code))
        return Response(summary_of(game.match, game.seats, game.seat_of(self.viewer)))


@extend_schema(tags=["lobby"])
class AcceptInvite(View):
    @extend_schema(
        summary="Take a seat",
        description="Seats 0 and 2 are partners, as are 1 and 3. A seated player can change seat.",
        request=inputs.SeatChoice,
        responses={200: ViewSerializer, **errors(tables.SEAT_TAKEN, *_SITTING)},
        examples=[OpenApiExample("Opposite the host", {"seat": 2}, request_only=True)],
    )
    def post(self, request: Request, code: str) -> Response:
        choice = inputs.SeatChoice.read(request.data)
        INVITE_LOOKUPS.spend(address(request))
        with locked(invited_to(code)) as game:
            tables.sit(game, self.player, choice["seat"])
        return show(game, self.player)


@extend_schema(tags=["lobby"])
class QuickMatch(View):
    @extend_schema(
        summary="Join a quick-match queue",
        description=f"The match is `playing`, or `waiting` for strangers; turns last "
        f"{quick.TURN_SECONDS} s. A place lapses after {tables.QUEUE_WAIT.seconds // 60} minutes unless "
        "asked for again. Leave the match to leave the queue.",
        request=inputs.QueueChoice,
        responses={200: ViewSerializer, **errors(*_SITTING)},
        examples=[OpenApiExample("Scopone", {"format": "scopone"}, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        choice = inputs.QueueChoice.read(request.data)
        NEW_MATCHES.spend(self.player.id)
        return show(quick.join_queue(self.player, **choice), self.player)


@extend_schema(tags=["lobby"])
class Leave(View):
    @extend_schema(
        summary="Leave a table",
        description="Before the deal it frees the seat. After it, an unrated match in which someone is yet "
        "to move is aborted, and any other is resigned.",
        request=None,
        responses={200: ViewSerializer, **errors(NOT_SEATED)},
    )
    def post(self, request: Request, match_id: str) -> Response:
        with locked(match_id) as game:
            tables.leave(game, game.require_seat(self.player))
        return show(game, self.player)


@extend_schema(tags=["lobby"])
class Cancel(View):
    @extend_schema(summary="Cancel my waiting table", request=None, responses=_HOSTING)
    def post(self, request: Request, match_id: str) -> Response:
        with locked(match_id) as game:
            tables.cancel(game, game.require_seat(self.player))
        return show(game, self.player)


@extend_schema(tags=["lobby"])
class Fill(View):
    @extend_schema(
        summary="Give my table's open seats to bots, and start",
        request=inputs.BotChoice,
        responses=_HOSTING | errors(tables.CANNOT_BE_RATED),
        examples=[OpenApiExample("With Expert", {"bot": "expert"}, request_only=True)],
    )
    def post(self, request: Request, match_id: str) -> Response:
        choice = inputs.BotChoice.read(request.data)
        with locked(match_id) as game:
            tables.fill(game, game.require_seat(self.player), bot_named(choice["bot"]))
        return show(game, self.player)


@extend_schema(tags=["lobby"])
class Rematch(View):
    @extend_schema(
        summary="Ask for a rematch, or accept one",
        description="Answers with the next match, in the same seats. It starts when everyone has asked.",
        request=None,
        responses={
            200: ViewSerializer,
            **errors(NOT_SEATED, MATCH_NOT_FINISHED, NO_REMATCH, tables.SEAT_TAKEN, *_SITTING),
        },
    )
    def post(self, request: Request, match_id: str) -> Response:
        NEW_MATCHES.spend(self.player.id)
        return show(rematch(self.player, match_id), self.player)
