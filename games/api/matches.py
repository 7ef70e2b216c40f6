"""Creating a match, looking at it, moving in it and resigning it."""

import re
from zlib import crc32

import django_filters as filters
from django.db.models import F, Prefetch, Q, QuerySet
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from games.accounts.models import Player
from games.accounts.views import BaseView, TokenCheckingView
from games.api import examples, inputs
from games.api.shapes import MatchSummarySerializer, RecordSerializer, ViewSerializer
from games.core.http.idempotency import idempotency_key
from games.core.http.lists import Filters, Pages, YesNoFilter
from games.core.http.parsing import PlainJSONRenderer
from games.core.http.schema import errors
from games.core.limits import Limit
from games.lobby.challenges import CHALLENGE_REFUSED
from games.lobby.creation import create_match
from games.lobby.tables import CANNOT_BE_RATED, TOO_MANY_MATCHES
from games.lobby.waiting import look_at
from games.models import Match, Seat
from games.play import endings, moves, records, snapshots
from games.play.game import NOT_SEATED, Game, locked
from games.play.kinds import kind_of
from games.play.view import summary_of

NEW_MATCHES = Limit("new matches", 300, minutes=10)
PREFER = OpenApiParameter(
    "Prefer", location="header", description="`return=minimal` asks for a 204 in place of the view."
)
SEATS = Prefetch("seats", Seat.objects.select_related("player", "reserved_for").order_by("number"))
_MINIMAL = re.compile(r'(?:^|,)\s*return\s*=\s*"?minimal"?\s*(?:[,;]|$)', re.IGNORECASE)  # RFC 7240


def show(game: Game, player: Player | None, status: int = 200) -> Response:
    seat = game.seat_of(player)
    return Response(snapshots.view(game, seat), status=status, headers=_cache_headers(game, seat))


def _cache_headers(game: Game, seat: int | None) -> dict[str, str]:
    # The version stays when a finished match's player, or one who is only asked, is renamed or deleted.
    people = [each.player or (None if each.occupant else each.reserved_for) for each in game.seats]
    names = crc32(ascii([(each.name, each.kind) for each in people if each]).encode())
    # And when a daily deal opens at midnight.
    seal = "-sealed" if kind_of(game.match).deals.are_sealed(game, seat) else ""
    return {
        "ETag": f'"{game.match.version}-{"s" if seat is None else seat}-{names:x}{seal}"',
        "Vary": "Authorization",
    }


class NewestSeatFirst(Pages):
    ordering = ("-laid_at", "-pk")


def _unended(matches: QuerySet[Match]) -> QuerySet[Match]:
    """Sorted by the match's own time, or the database would walk the seats of the player's whole past."""
    unended: QuerySet[Match] = matches.filter(Q(left_at=None)).annotate(laid_at=F("created_at"))
    return unended


class MyMatchFilters(Filters):
    status = filters.MultipleChoiceFilter(
        choices=Match.Status.choices, method="by_status", help_text="May be repeated."
    )
    my_turn = YesNoFilter(method="by_turn")

    def by_status(self, matches: QuerySet[Match], name: str, statuses: list[str]) -> QuerySet[Match]:
        if statuses and {Match.Status.FINISHED, Match.Status.ABORTED}.isdisjoint(statuses):
            matches = _unended(matches)
        return matches.filter(status__in=statuses) if statuses else matches

    closed = YesNoFilter(method="by_closed", help_text="Whether it is a table that closed before the deal.")

    def by_closed(self, matches: QuerySet[Match], name: str, wanted: bool) -> QuerySet[Match]:
        closed = Q(status=Match.Status.ABORTED, started_at=None)
        return matches.filter(closed if wanted else ~closed)

    def by_turn(self, matches: QuerySet[Match], name: str, mine: bool) -> QuerySet[Match]:
        my_turn = Q(status=Match.Status.PLAYING, turn=F("my_seat"))
        return _unended(matches).filter(my_turn) if mine else matches.filter(~my_turn)


@extend_schema(tags=["matches"])
class Matches(BaseView):
    keeps_receipts = False  # the match keeps its key
    queryset = Match.objects.none()
    filterset_class = MyMatchFilters
    pagination_class = NewestSeatFirst

    @extend_schema(
        operation_id="matches_list",
        summary="List my matches",
        responses=MatchSummarySerializer(many=True),
        examples=[examples.SUMMARY],
    )
    def get(self, request: Request) -> Response:
        return page_of_matches(
            self,
            Match.objects.filter(seats__player=self.player)
            .alias(my_seat=F("seats__number"), left_at=F("seats__ended_at"))
            .annotate(laid_at=F("seats__created_at")),
        )

    @extend_schema(
        summary="Create a match",
        description="It starts at once, or is `waiting` with an `invite` code while a seat is open. A seat "
        "that names a player makes it a challenge: it is `open`, with `reserved_for`, until they accept.",
        request=inputs.NewMatch,
        responses={
            201: ViewSerializer,
            **errors(CANNOT_BE_RATED, CHALLENGE_REFUSED, TOO_MANY_MATCHES),
        },
        examples=[
            OpenApiExample("Scopa against Expert", {"seats": ["me", "expert"]}, request_only=True),
            OpenApiExample(
                "Scopone with friends",
                {"rules": {"format": "scopone"}, "seats": ["me", "open", "open", "open"], "turn_seconds": 30},
                request_only=True,
            ),
            OpenApiExample("A challenge", {"seats": ["me", {"player": "bea"}]}, request_only=True),
            examples.VIEW,
        ],
    )
    def post(self, request: Request) -> Response:
        body, key = inputs.NewMatch.read(request.data), idempotency_key(request)
        NEW_MATCHES.spend(self.player.id)
        game = create_match(self.player, key=key, **body)
        response = show(game, self.player, status=201)
        response["Location"] = f"/api/v1/matches/{game.match.id}"
        return response


@extend_schema(tags=["matches"])
class OneMatch(BaseView):
    needed_to_move = True
    renderer_classes = [PlainJSONRenderer]
    permission_classes = [AllowAny]

    @extend_schema(
        summary="See a match",
        description="From the caller's seat; without one, as a spectator, who sees public cards only.",
        parameters=[
            OpenApiParameter("If-None-Match", location="header", description="The last ETag, to poll.")
        ],
        responses={200: ViewSerializer, 304: None},
        examples=[examples.VIEW],
    )
    def get(self, request: Request, match_id: str) -> Response:
        game = look_at(snapshots.snapshot(match_id), self.viewer)
        headers = _cache_headers(game, game.seat_of(self.viewer))
        # Containment also accepts a list of tags, and the W/ that a compressing proxy adds.
        if headers["ETag"] in request.META.get("HTTP_IF_NONE_MATCH", ""):
            return Response(status=304, headers=headers)
        return show(game, self.viewer)


@extend_schema(tags=["matches"])
class Moves(TokenCheckingView):
    is_move = needed_to_move = True
    renderer_classes = [PlainJSONRenderer]

    @extend_schema(
        summary="Make a move",
        description="Sending again a move that this seat made at that ply answers 200 and changes nothing.",
        parameters=[PREFER],
        request=inputs.NewMove,
        responses={
            200: ViewSerializer,
            204: None,
            **errors(
                NOT_SEATED, moves.WRONG_PLY, moves.NOT_YOUR_TURN, moves.ILLEGAL_MOVE, *endings.NOT_PLAYING
            ),
        },
        examples=[
            OpenApiExample("A capture", {"ply": 1, "card": "7D", "capture": ["3S", "4H"]}, request_only=True),
            OpenApiExample("A card's only play", {"ply": 1, "card": "2C"}, request_only=True),
            examples.VIEW,
        ],
    )
    def post(self, request: Request, match_id: str) -> Response:
        move = inputs.NewMove.read(request.data)

        def make(game: Game) -> None:
            moves.make_move(game, seat=game.require_seat(self.player), **move)

        game = snapshots.try_move(snapshots.guess(match_id, move["ply"]), make, token=self.token)
        if game is None:
            self.confirm_token()
            with locked(match_id) as game:
                make(game)
        if _MINIMAL.search(request.META.get("HTTP_PREFER", "")):
            return Response(status=204, headers={"Preference-Applied": "return=minimal"})
        return show(game, self.player)


@extend_schema(tags=["matches"])
class Resign(BaseView):
    @extend_schema(
        summary="Resign for my side",
        request=None,
        responses={200: ViewSerializer, **errors(NOT_SEATED, *endings.NOT_PLAYING)},
    )
    def post(self, request: Request, match_id: str) -> Response:
        with locked(match_id) as game:
            endings.resign(game, game.require_seat(self.player))
        return show(game, self.player)


@extend_schema(tags=["matches"])
class MatchRecord(BaseView):
    permission_classes = [AllowAny]

    @extend_schema(
        summary="Fetch a finished match's record",
        description="Every deck, salt and move: enough for `scopa verify`. Tournament matches have one too.",
        responses={
            200: RecordSerializer,
            **errors(records.MATCH_NOT_FINISHED, records.MATCH_ABORTED, records.ROUND_SEALED),
        },
        examples=[examples.RECORD],
    )
    def get(self, request: Request, match_id: str) -> Response:
        return Response(records.finished_record(match_id, self.viewer), headers={"Vary": "Authorization"})


def page_of_matches(view: BaseView, matches: QuerySet[Match]) -> Response:
    """A page of summaries, each from the caller's side of the table."""
    page = view.paginate_queryset(view.filter_queryset(matches).prefetch_related(SEATS)) or ()
    games = [Game(match, list(match.seats.all())) for match in page]
    return view.get_paginated_response(
        [summary_of(game.match, game.seats, game.seat_of(view.viewer)) for game in games]
    )
