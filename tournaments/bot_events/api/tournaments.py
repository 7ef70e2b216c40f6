"""Following a tournament; for staff, starting and cancelling one; for bot accounts, entering one."""

import django_filters as filters
from django.db.models import F, Prefetch, Q, QuerySet
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.permissions import AllowAny, IsAdminUser
from rest_framework.request import Request
from rest_framework.response import Response

from games.accounts.builtin import seat_fields
from games.accounts.finding import player_named
from games.accounts.views import BaseView, IsStaffOrReadOnly
from games.core.http.lists import Filters, Pages, WordFilter, YesNoFilter
from games.core.http.schema import errors
from games.core.problems import FORBIDDEN, NOT_FOUND
from games.rules.options import FORMATS
from tournaments.bot_events import entries, lifecycle
from tournaments.bot_events.api import examples, inputs
from tournaments.bot_events.api.replies import detail_of, match_of, summary_of
from tournaments.bot_events.api.shapes import (
    TournamentMatchSerializer,
    TournamentSerializer,
    TournamentSummarySerializer,
)
from tournaments.models import Entrant, Fixture, Tournament
from tournaments.models.contender import find_contender

_STEERING = {200: TournamentSerializer, **errors(FORBIDDEN, lifecycle.TOURNAMENT_OVER)}


def _find(tournament_id: str) -> Tournament:
    if tournament := Tournament.objects.filter(id=tournament_id).first():
        return tournament
    raise NOT_FOUND(lifecycle.NO_SUCH_TOURNAMENT)


def id_of(name: str) -> str:
    """Of the account with that id or username. An unknown one is then refused like somebody else's."""
    account = player_named(name)
    return account.id if account else ""


def created(tournament: Tournament) -> Response:
    return Response(detail_of(tournament), 201, headers={"Location": f"/api/v1/tournaments/{tournament.id}"})


class TournamentFilters(Filters):
    format = filters.ChoiceFilter(choices=[(name, name) for name in FORMATS])
    status = filters.MultipleChoiceFilter(
        choices=Tournament.Status.choices, distinct=False, help_text="May be repeated."
    )
    open = YesNoFilter()
    entrant = WordFilter(
        method="by_entrant",
        help_text="A bot account's id or username. Only this lists the gauntlets that owners start.",
    )

    def by_entrant(self, tournaments: QuerySet[Tournament], name: str, entrant: str) -> QuerySet[Tournament]:
        return tournaments.filter(entrants__contender__account=id_of(entrant))


@extend_schema(tags=["tournaments"])
class Tournaments(BaseView):
    permission_classes = [IsStaffOrReadOnly]
    queryset = Tournament.objects.prefetch_related(
        Prefetch("entrants", Entrant.objects.select_related("contender__account").order_by("pk"))
    )
    filterset_class = TournamentFilters

    @extend_schema(
        operation_id="tournaments_list",
        summary="List the tournaments, newest first",
        auth=[{}],  # type: ignore[list-item]
        responses=TournamentSummarySerializer(many=True),
        examples=[examples.SUMMARY],
    )
    def get(self, request: Request) -> Response:
        tournaments = self.filter_queryset(self.get_queryset())
        if not request.query_params.get("entrant", "").strip():
            tournaments = tournaments.filter(challenger=None)
        page = self.paginate_queryset(tournaments) or ()
        return self.get_paginated_response(
            [summary_of(each, [entrant.contender for entrant in each.entrants.all()]) for each in page]
        )

    @extend_schema(
        summary="Start or announce a tournament (staff)",
        request=inputs.NewTournament,
        responses={201: TournamentSerializer, **errors(FORBIDDEN)},
        examples=[
            OpenApiExample("A round robin", {"rules": {"format": "scopa"}, "pairs": 20}, request_only=True),
            OpenApiExample(
                "A gauntlet",
                {"system": "gauntlet", "bots": ["expert@500", "standard", "expert"], "seed": 7},
                request_only=True,
            ),
            OpenApiExample("Open", {"open": True, "starts_at": "2040-05-01T18:00:00Z"}, request_only=True),
            examples.TOURNAMENT,
        ],
    )
    def post(self, request: Request) -> Response:
        with inputs.refusals_by_field():
            return created(lifecycle.announce(Tournament(**inputs.NewTournament.read(request.data))))


@extend_schema(tags=["tournaments"])
class OneTournament(BaseView):
    permission_classes = [AllowAny]

    @extend_schema(
        summary="See a tournament's progress, standings and crosstable",
        responses=TournamentSerializer,
        examples=[examples.TOURNAMENT],
    )
    def get(self, request: Request, tournament_id: str) -> Response:
        return Response(detail_of(_find(tournament_id)))


class ByNumber(Pages):
    ordering = "number"


class FixtureFilters(Filters):
    status = filters.ChoiceFilter(
        choices=[(name, name) for name in ("finished", "playing")],
        method="by_status",
        help_text="`finished` by default. Only a match with a bot account is ever `playing`.",
    )
    entrant = WordFilter(
        method="by_entrant",
        help_text="A built-in bot's name, or a bot account's id or username.",
    )
    opponent = WordFilter(method="by_entrant", help_text="Another, for one pairing.")

    def by_status(self, fixtures: QuerySet[Fixture], name: str, status: str) -> QuerySet[Fixture]:
        return fixtures.filter(live=True, ended_at=None) if status == "playing" else fixtures

    def by_entrant(self, fixtures: QuerySet[Fixture], name: str, entrant: str) -> QuerySet[Fixture]:
        if (contender := find_contender(entrant)) or seat_fields(entrant):
            return fixtures.filter(Q(home=contender) | Q(away=contender))
        # A deleted bot is still a row of this tournament's standings.
        if not (account := player_named(entrant, even_deleted=True)):
            return fixtures.none()
        return fixtures.filter(Q(home__account=account) | Q(away__account=account))


@extend_schema(tags=["tournaments"])
class TournamentMatches(BaseView):
    permission_classes = [AllowAny]
    queryset = Fixture.objects.defer("play").select_related("home__account", "away__account")
    filterset_class = FixtureFilters
    pagination_class = ByNumber

    @extend_schema(
        summary="List a tournament's finished matches",
        responses=TournamentMatchSerializer(many=True),
        examples=[examples.MATCH],
    )
    def get(self, request: Request, tournament_id: str) -> Response:
        fixtures = self.filter_queryset(self.get_queryset().filter(tournament=_find(tournament_id)))
        fixtures = fixtures.annotate(not_counted=F("exclusion__reason"))
        if request.query_params.get("status") != "playing":
            fixtures = fixtures.exclude(ended_at=None)
        return self.get_paginated_response(
            [match_of(each) for each in self.paginate_queryset(fixtures) or ()]
        )


@extend_schema(tags=["tournaments"])
class Start(BaseView):
    permission_classes = [IsAdminUser]

    @extend_schema(summary="Start a waiting tournament now (staff)", request=None, responses=_STEERING)
    def post(self, request: Request, tournament_id: str) -> Response:
        return Response(detail_of(lifecycle.start(tournament_id)))


@extend_schema(tags=["tournaments"])
class Cancel(BaseView):
    permission_classes = [IsAdminUser]

    @extend_schema(
        summary="Cancel a tournament (staff)",
        description="Its finished matches stay, and count. Those being played are aborted.",
        request=None,
        responses=_STEERING,
    )
    def post(self, request: Request, tournament_id: str) -> Response:
        return Response(detail_of(lifecycle.cancel(tournament_id)))


@extend_schema(tags=["tournaments"])
class Entrants(BaseView):
    @extend_schema(
        summary="Enter an open tournament",
        description="With a bot account's token, or with its owner's and the account's id. From the start, "
        "its matches appear in GET /matches and GET /me/events.",
        request=inputs.Entry,
        responses={
            200: TournamentSerializer,
            **errors(FORBIDDEN, entries.ENTRIES_CLOSED, entries.TOURNAMENT_FULL),
        },
        examples=[OpenApiExample("As the bot account", {}, request_only=True)],
    )
    def post(self, request: Request, tournament_id: str) -> Response:
        account_id = id_of(inputs.Entry.read(request.data).get("bot", self.player.id))
        return Response(detail_of(entries.enter(tournament_id, caller=self.player, account_id=account_id)))


@extend_schema(tags=["tournaments"])
class OneEntrant(BaseView):
    @extend_schema(
        summary="Withdraw a bot account before the start",
        responses={204: None, **errors(FORBIDDEN, entries.ENTRIES_CLOSED)},
    )
    def delete(self, request: Request, tournament_id: str, player_id: str) -> Response:
        entries.withdraw(tournament_id, caller=self.player, account_id=id_of(player_id))
        return Response(status=204)
