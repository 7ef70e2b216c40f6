"""Making, finding, changing and ending a competition, and its invite."""

from datetime import timedelta
from typing import Any

import django_filters as filters
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils import timezone
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.accounts.finding import player_in_path
from games.accounts.models import Player
from games.api.lobby import INVITE_LOOKUPS
from games.core.http.idempotency import idempotency_key
from games.core.http.lists import Filters, YesNoFilter
from games.core.http.polling import IF_NONE_MATCH, tagged_pieces
from games.core.http.schema import errors
from games.core.limits import address
from games.core.problems import FORBIDDEN, NOT_FOUND, TOKEN_REQUIRED
from games.lobby.tables import CANNOT_BE_RATED
from games.social.blocks import BLOCKED
from tournaments.competitions import (
    erasing,
    hosting,
    organisers,
    organising,
    problems,
    qualifying,
    rounds,
    store,
)
from tournaments.competitions.api import inputs, replies
from tournaments.competitions.api.base import NEW_COMPETITIONS, ORGANISING, QR_CODE, CompetitionView, qr_code
from tournaments.competitions.api.shapes import (
    CompetitionInviteSerializer,
    CompetitionSerializer,
    CompetitionSummarySerializer,
)
from tournaments.competitions.models import Competition, Entry
from tournaments.competitions.tasks import settle_soon

LISTED_AHEAD = timedelta(days=7)  # so that a club's calendar does not bury what is on now


class CompetitionFilters(Filters):
    mine = YesNoFilter(method="by_whose", help_text="Those that I organise or entered, not the public ones.")
    invited = YesNoFilter(
        method="by_whose", help_text="Instead, those that someone whom I follow has invited me to organise."
    )
    status = filters.MultipleChoiceFilter(
        choices=Competition.Status.choices, distinct=False, help_text="May be repeated."
    )

    def by_whose(self, competitions: QuerySet[Competition], name: str, yes: bool) -> QuerySet[Competition]:
        return competitions  # `filter_queryset` has seen to it, since leaving it out also means something

    def filter_queryset(self, competitions: QuerySet[Competition]) -> Any:
        asked, player = self.form.cleaned_data, self.request.user
        if not asked["invited"]:
            far_off = timezone.now().date() + LISTED_AHEAD
            competitions = competitions.exclude(club__isnull=False, round=0, date__gt=far_off)
        if not (asked["mine"] or asked["invited"]):
            return super().filter_queryset(competitions.filter(public=True))
        if not isinstance(player, Player):
            raise TOKEN_REQUIRED()
        if asked["invited"]:
            invited_to = organisers.invitations_shown_to(player).values("competition")
            return super().filter_queryset(competitions.filter(id__in=invited_to))
        return super().filter_queryset(competitions.filter(store.belonging_to(player)))


@extend_schema(tags=["competitions"])
class Competitions(CompetitionView):
    keeps_receipts = False  # the competition keeps its key
    queryset = Competition.objects.all()
    filterset_class = CompetitionFilters

    def permit(self) -> None:
        organising.require_registered(self.player)

    @extend_schema(
        operation_id="competitions_list",
        summary="List the public competitions, or mine, newest first",
        description="A club's evening is left out until a week before its `date`.",
        responses=CompetitionSummarySerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        page = self.paginate_queryset(self.filter_queryset(self.get_queryset())) or ()
        return self.get_paginated_response(replies.summaries_of(page, self.viewer))

    @extend_schema(
        summary="Organise a competition",
        request=inputs.NewCompetition,
        responses={
            201: CompetitionSerializer,
            **errors(FORBIDDEN, CANNOT_BE_RATED, problems.TOO_MANY_COMPETITIONS, *hosting.REFUSALS),
        },
        examples=[
            OpenApiExample(
                "An evening with real cards",
                {"name": "Thursday Scopone", "rules": {"format": "scopone"}, "play": "cards"},
                request_only=True,
            ),
            OpenApiExample(
                "Duplicate",
                {"name": "Same cards", "rules": {"hands": 4}, "duplicate": True},
                request_only=True,
            ),
        ],
    )
    def post(self, request: Request) -> Response:
        terms, key = inputs.NewCompetition.read(request.data), idempotency_key(request)
        NEW_COMPETITIONS.spend(self.player.id)
        with transaction.atomic():
            hosting.clubs.hold(self.player, None, terms)
            competition = organising.create(self.player, key=key, **terms)
        return self.show(competition.id, 201)


@extend_schema(tags=["competitions"])
class OneCompetition(CompetitionView):
    @extend_schema(
        summary="See a competition, with its entries and standings",
        parameters=[IF_NONE_MATCH],
        responses={200: CompetitionSerializer, 304: None},
    )
    def get(self, request: Request, competition_id: str) -> Response:
        return tagged_pieces(request, self.detail(self.seen))

    @extend_schema(
        summary="Change a competition's terms",
        description="`name`, `public`, `description`, `date` and `season` change at any time, and it can "
        "join a `club` for good. While it runs, so do `rounds`, `turn_seconds`, `pause_seconds` and "
        "`reporting`. Its matches are as public as it is. Making it private makes its "
        "knockout private too.",
        request=inputs.CompetitionChange,
        responses={
            200: CompetitionSerializer,
            **errors(
                *ORGANISING,
                CANNOT_BE_RATED,
                problems.SETTING_FIXED,
                problems.HIDDEN_BY_STAFF,
                problems.NOT_OWNER,
                *hosting.REFUSALS,
            ),
        },
    )
    def patch(self, request: Request, competition_id: str) -> Response:
        terms = inputs.CompetitionChange.read(request.data)
        with self.changing(terms) as competition:
            if terms.get("club") and not competition.club:
                organisers.require_owner(competition, self.player)  # since it brings more organisers
            organising.change(competition, terms)
        settle_soon(competition_id)
        return self.show(competition_id)

    @extend_schema(
        summary="Delete a competition of real cards, or one that has not begun",
        description="A knockout that was made from it stays.",
        responses={
            204: None,
            **errors(problems.NOT_ORGANISER, problems.PLAYED_ONLINE, hosting.SEASON_FINISHED),
        },
    )
    def delete(self, request: Request, competition_id: str) -> Response:
        with self.changing() as competition:
            if competition.entries.filter(seed__isnull=False).exists():
                hosting.clubs.require_season_open(competition)
            erasing.delete(competition)
        return Response(status=204)


@extend_schema(tags=["competitions"])
class Cancel(CompetitionView):
    @extend_schema(
        summary="Cancel a competition",
        description="Its unrated matches in play are called off. Rated ones are played out.",
        request=None,
        responses={200: CompetitionSerializer, **errors(*ORGANISING)},
    )
    def post(self, request: Request, competition_id: str) -> Response:
        with self.changing() as competition:
            rounds.cancel(competition)
        settle_soon(competition_id)
        return self.show(competition_id)


@extend_schema(tags=["competitions"])
class Finish(CompetitionView):
    @extend_schema(
        summary="Finish a competition early, between rounds",
        request=None,
        responses={
            200: CompetitionSerializer,
            **errors(*ORGANISING, problems.ROUND_IN_PLAY, problems.NOT_STARTED),
        },
    )
    def post(self, request: Request, competition_id: str) -> Response:
        with self.changing() as competition:
            if competition.status != Competition.Status.FINISHED:
                rounds.finish(competition)
        return self.show(competition_id)


@extend_schema(tags=["competitions"])
class Knockout(CompetitionView):
    @extend_schema(
        summary="Make a knockout from a finished competition's leaders",
        description="Asking again answers with the same one, unless it has been cancelled. Online, one "
        "with a result or a rated match is not made again. `tie_for_place` has the `ties`, each with "
        "its `group`, `entries` and `places`, and the entries' `names`.",
        request=inputs.Leaders,
        responses={
            201: CompetitionSerializer,
            **errors(
                problems.NOT_ORGANISER,
                problems.NOT_FINISHED,
                problems.KNOCKOUT_PLAYED,
                problems.DISPUTE_OPEN,
                hosting.SEASON_FINISHED,
                problems.TOO_FEW_ENTRIES,
                problems.TIE_FOR_PLACE,
                problems.TOO_MANY_COMPETITIONS,
            ),
        },
    )
    def post(self, request: Request, competition_id: str) -> Response:
        body = inputs.Leaders.read(request.data)
        NEW_COMPETITIONS.spend(self.player.id)
        with self.changing() as competition:
            knockout = qualifying.make_knockout(competition, self.player, **body)
        return self.show(knockout.id, 201)


@extend_schema(tags=["competitions"], request=None)
class OneOrganiser(CompetitionView):
    def permit(self) -> None:
        if player_in_path(self.kwargs["player_id"]) != self.player:
            organisers.require_owner(self.seen, self.player)

    @extend_schema(
        summary="Invite a co-organiser, or accept",
        description="The owner invites a player, who becomes an organiser by sending the same request.",
        responses={
            200: CompetitionSerializer,
            **errors(problems.NOT_OWNER, BLOCKED, problems.NOT_ELIGIBLE, problems.TOO_MANY_ORGANISERS),
        },
    )
    def put(self, request: Request, competition_id: str, player_id: str) -> Response:
        with self.changing() as competition:
            if (player := player_in_path(player_id)) == self.player:
                organisers.accept(competition, player)
            else:
                organisers.invite(competition, self.player, player)
        return self.show(competition_id)

    @extend_schema(
        summary="Remove an organiser or step down; withdraw or decline an invitation",
        responses={
            200: CompetitionSerializer,
            **errors(
                problems.NOT_OWNER, problems.NOT_ORGANISER, problems.LAST_ORGANISER, hosting.STAFF_ORGANISE
            ),
        },
    )
    def delete(self, request: Request, competition_id: str, player_id: str) -> Response:
        with self.changing() as competition:
            organisers.remove(competition, self.player, player_in_path(player_id))
        return self.show(competition_id)


def _invited_to(request: Request, code: str) -> tuple[Competition, Entry | None]:
    with INVITE_LOOKUPS.counting(address(request), NOT_FOUND):
        return store.look_up(code)


@extend_schema(tags=["competitions"])
class Invite(CompetitionView):
    @extend_schema(
        summary="See the competition that an invite, or a partner's code, is for",
        responses=CompetitionInviteSerializer,
    )
    def get(self, request: Request, code: str) -> Response:
        competition, entry = _invited_to(request, code)
        joining = entry and replies.entries_seen(competition, self.viewer).get(entry.id)
        return self.detail(competition, joining=joining)


@extend_schema(tags=["competitions"])
class InviteQrCode(CompetitionView):
    @extend_schema(
        summary="Draw the web client's link for an invite, or a partner's code, as a QR code",
        responses=QR_CODE,
    )
    def get(self, request: Request, code: str) -> HttpResponse:
        _invited_to(request, code)
        return qr_code(request, f"enter/{store.plain(code)}")
