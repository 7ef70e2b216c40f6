"""Getting to a table, and away from it."""

from typing import Any

import django_filters as filters
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from games.accounts.builtin import bot_named
from games.accounts.views import BaseView
from games.api import examples, inputs
from games.api.matches import NEW_MATCHES, page_of_matches, show
from games.api.shapes import MatchSummarySerializer, ViewSerializer
from games.core.http.lists import Filters, YesNoFilter
from games.core.http.schema import errors
from games.core.limits import Limit, address
from games.core.problems import NOT_FOUND
from games.lobby import quick, reservations, tables, waiting
from games.lobby.challenges import CHALLENGE_REFUSED
from games.lobby.codes import invited_to
from games.lobby.departures import without_departed
from games.lobby.rematch import NO_REMATCH, PLAYERS_GONE, rematch
from games.models import Match
from games.play.game import NOT_SEATED, load, locked
from games.play.kinds import IN_LOBBY
from games.play.records import MATCH_NOT_FINISHED
from games.play.view import summary_of
from games.rules.options import FORMATS
from games.social.blocks import BLOCKED, without_blocked

INVITE_LOOKUPS = Limit("unknown invite codes", 120, minutes=10)

_SITTING = (BLOCKED, tables.REMOVED, tables.CANNOT_BE_RATED, tables.TOO_MANY_MATCHES)
_HOSTING = {200: ViewSerializer, **errors(NOT_SEATED, tables.NOT_HOST, tables.NOT_WAITING)}


def _invited_to(request: Request, code: str) -> str:
    with INVITE_LOOKUPS.counting(address(request), NOT_FOUND):
        return invited_to(code)


class LobbyFilters(Filters):
    format = filters.ChoiceFilter(choices=[(name, name) for name in FORMATS])
    rated = YesNoFilter()


@extend_schema(tags=["lobby"])
class Lobby(BaseView):
    permission_classes = [AllowAny]
    queryset = without_departed(
        Match.objects.filter(status=Match.Status.WAITING, kind__in=IN_LOBBY, public=True, challenge=False)
    )
    filterset_class = LobbyFilters

    @extend_schema(
        summary="List the open public tables",
        description="Join one with its `invite`. It leaves out the tables that a block closes to me, and "
        "the `live` ones from which someone is away.",
        responses=MatchSummarySerializer(many=True),
        examples=[examples.SUMMARY],
    )
    def get(self, request: Request) -> Response:
        matches = self.queryset.exclude(seats__away=True)
        return page_of_matches(self, without_blocked(matches, self.viewer) if self.viewer else matches)

    def paginate_queryset(self, queryset: Any) -> list[Any]:
        """Only the page is checked for those who have left since the last sweep."""
        return waiting.attended(super().paginate_queryset(queryset) or ())


@extend_schema(tags=["lobby"])
class Invite(BaseView):
    permission_classes = [AllowAny]

    @extend_schema(summary="See the table that an invite is for", responses=MatchSummarySerializer)
    def get(self, request: Request, code: str) -> Response:
        game = waiting.look_at(load(_invited_to(request, code)), self.viewer)
        return Response(summary_of(game.match, game.seats, game.seat_of(self.viewer)))


@extend_schema(tags=["lobby"])
class AcceptInvite(BaseView):
    @extend_schema(
        summary="Take a seat",
        description="Seats 0 and 2 are partners, as are 1 and 3. A seated player can change seat.",
        request=inputs.SeatChoice,
        responses={200: ViewSerializer, **errors(tables.SEAT_TAKEN, *_SITTING)},
        examples=[OpenApiExample("Opposite the host", {"seat": 2}, request_only=True)],
    )
    def post(self, request: Request, code: str) -> Response:
        choice = inputs.SeatChoice.read(request.data)
        with locked(_invited_to(request, code)) as game:
            tables.sit(game, self.player, choice["seat"])
        if game.match.pairs:
            quick.give_up_other_places(self.player, game)
        return show(game, self.player)


@extend_schema(tags=["lobby"])
class QuickMatch(BaseView):
    @extend_schema(
        summary="Join a quick-match queue",
        description=f"The match is `playing`, or `waiting` for strangers; turns last "
        f"{quick.TURN_SECONDS} s. Only those who are there are dealt in. Withdraw from the match to "
        "leave the queue. Unless they came as a `pair`, partners are drawn at the deal, so `seat` can "
        "change until then.",
        request=inputs.QueueChoice,
        responses={200: ViewSerializer, **errors(*_SITTING)},
        examples=[OpenApiExample("Scopone", {"format": "scopone"}, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        choice = inputs.QueueChoice.read(request.data)
        NEW_MATCHES.spend(self.player.id)
        return show(quick.join_queue(self.player, **choice), self.player)


@extend_schema(tags=["lobby"])
class Leave(BaseView):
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
class Withdraw(BaseView):
    @extend_schema(
        summary="Leave a table, unless that would lose the match",
        description="Before the deal it frees the seat. After it, it calls off an unrated match in which "
        "someone is yet to move, or a clockless one that has waited a day for the other side.",
        request=None,
        responses={200: ViewSerializer, **errors(NOT_SEATED, tables.WOULD_RESIGN)},
    )
    def post(self, request: Request, match_id: str) -> Response:
        with locked(match_id) as game:
            tables.withdraw(game, game.require_seat(self.player))
        if game.match.moved_to:  # the player may not know yet
            return self.post(request, game.match.moved_to)
        return show(game, self.player)


@extend_schema(tags=["lobby"])
class Stay(BaseView):
    @extend_schema(
        summary="Show that I am there, at a waiting table",
        description="A stream does that too, and so does any request about the match. Once the match has "
        "begun or closed, this changes nothing.",
        request=inputs.Lease,
        responses={200: ViewSerializer, **errors(NOT_SEATED)},
    )
    def post(self, request: Request, match_id: str) -> Response:
        lease = inputs.Lease.read(request.data)
        with locked(match_id) as game:
            tables.stay(game, game.require_seat(self.player), lease["lease_seconds"])
        return show(game, self.player)


@extend_schema(tags=["lobby"])
class Away(BaseView):
    @extend_schema(
        summary="Say that I have gone away from my waiting tables",
        description="My last requests then no longer show me to be there. An open stream still does.",
        request=None,
        responses={204: None},
    )
    def post(self, request: Request) -> Response:
        waiting.step_away(self.player)
        return Response(status=204)


@extend_schema(tags=["lobby"])
class Remove(BaseView):
    @extend_schema(
        summary="Remove a player from my waiting table",
        description="Anyone at it may remove someone who is `away`. The host may also remove someone who is "
        "there, who then cannot sit down again. If the player has no seat, nothing changes.",
        request=inputs.PlayerChoice,
        responses=_HOSTING,
    )
    def post(self, request: Request, match_id: str) -> Response:
        choice = inputs.PlayerChoice.read(request.data)
        with locked(match_id) as game:
            tables.remove(game, game.require_seat(self.player), choice["player"])
        return show(game, self.player)


@extend_schema(tags=["lobby"])
class Cancel(BaseView):
    @extend_schema(summary="Cancel my waiting table", request=None, responses=_HOSTING)
    def post(self, request: Request, match_id: str) -> Response:
        with locked(match_id) as game:
            tables.cancel(game, game.require_seat(self.player))
        return show(game, self.player)


@extend_schema(tags=["lobby"])
class Fill(BaseView):
    @extend_schema(
        summary="Give my table's open seats to bots, and start",
        description="For its host, or in a queue from the view's `queue.bot_offer_at`.",
        request=inputs.BotChoice,
        responses=_HOSTING | errors(tables.CANNOT_BE_RATED),
        examples=[OpenApiExample("With Expert", {"bot": "expert"}, request_only=True)],
    )
    def post(self, request: Request, match_id: str) -> Response:
        choice = inputs.BotChoice.read(request.data)
        with locked(match_id) as game:
            tables.fill(game, self.player, bot_named(choice["bot"]))
        return show(game, self.player)


@extend_schema(tags=["lobby"])
class Rematch(BaseView):
    @extend_schema(
        summary="Ask for a rematch, or accept one",
        description="Answers with the next match, in the same seats. It starts when everyone has asked.",
        request=None,
        responses={
            200: ViewSerializer,
            **errors(
                NOT_SEATED,
                MATCH_NOT_FINISHED,
                NO_REMATCH,
                PLAYERS_GONE,
                CHALLENGE_REFUSED,
                tables.SEAT_TAKEN,
                *_SITTING,
            ),
        },
    )
    def post(self, request: Request, match_id: str) -> Response:
        NEW_MATCHES.spend(self.player.id)
        return show(rematch(self.player, match_id), self.player)


@extend_schema(tags=["lobby"])
class Challenges(BaseView):
    queryset = Match.objects.none()

    @extend_schema(
        summary="List the waiting matches with a seat reserved for me",
        description="Challenges and rematch offers. Accept or decline each.",
        responses=MatchSummarySerializer(many=True),
        examples=[examples.SUMMARY],
    )
    def get(self, request: Request) -> Response:
        offers = without_departed(reservations.offered_to(self.player))
        return page_of_matches(self, without_blocked(offers, self.player))


@extend_schema(tags=["lobby"])
class Accept(BaseView):
    @extend_schema(
        summary="Take the seat that is reserved for me",
        description="A `live` table goes on waiting while one of its players is `away`.",
        request=None,
        responses={
            200: ViewSerializer,
            **errors(reservations.NOT_INVITED, tables.NOT_WAITING, *_SITTING),
        },
    )
    def post(self, request: Request, match_id: str) -> Response:
        with locked(match_id) as game:
            reservations.accept(game, self.player)
        return show(game, self.player)


@extend_schema(tags=["lobby"])
class Decline(BaseView):
    @extend_schema(
        summary="Decline the seat that is reserved for me",
        description="The table closes if that leaves one player with no other seat to fill.",
        request=None,
        responses={200: ViewSerializer, **errors(reservations.NOT_INVITED)},
    )
    def post(self, request: Request, match_id: str) -> Response:
        with locked(match_id) as game:
            reservations.decline(game, self.player)
        return show(game, self.player)
