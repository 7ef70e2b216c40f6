"""A player's finished matches: which of them a caller may list, and the filters over them."""

from datetime import UTC, date, datetime, time
from typing import Any

import django_filters as filters
from django.db.models import Case, Exists, F, IntegerField, OuterRef, Q, QuerySet, Value, When

from games.accounts.builtin import seat_fields
from games.accounts.finding import player_in_filter
from games.accounts.models import Player
from games.core.http.lists import Filters, WordFilter, YesNoFilter
from games.models import Match, Seat
from games.rules.options import FORMATS, SIDES

RESULTS = ("win", "loss", "undecided")
SHORT_CAREER = 500


def finished_matches(player: Player, viewer: Player | None) -> QuerySet[Match]:
    """Each has the player's `side` and `result`. A private match is listed only for those who sat in it."""
    # The condition is on the seat, in one `filter`, so that a page is a range of one of its indexes.
    listed = Q(seats__ended_in_public=True)
    if viewer == player:
        listed = Q()
    elif viewer and _met_in_private(viewer, player):
        listed |= Q(Exists(Seat.objects.filter(match=OuterRef("pk"), player=viewer)))
    if viewer != player:
        listed &= Q(sealed=False)
    matches = Match.objects.filter(
        listed, seats__player=player, seats__ended_at__isnull=False, status=Match.Status.FINISHED
    ).annotate(left_at=F("seats__ended_at"))
    return matches.annotate(side=_side(F("seats__number"), "options__players")).annotate(
        result=Case(
            When(winner=F("side"), then=Value("win")),
            When(Q(winner=None) & ~Q(ended_by=F("side")), then=Value("undecided")),
            default=Value("loss"),
        )
    )


def _met_in_private(viewer: Player, player: Player) -> bool:
    """It looks through one player's matches, so a short career spares the viewer's long one."""
    is_long = Seat.objects.filter(player=player)[SHORT_CAREER:].exists()
    one, other = (viewer, player) if is_long else (player, viewer)
    theirs = Seat.objects.filter(match=OuterRef("match"), player=other)
    return Seat.objects.filter(Exists(theirs), player=one, ended_in_public=False).exists()


def _side(seat: F, players: str) -> Case:
    cases = [When(**{players: count}, then=seat % sides) for count, sides in SIDES.items()]
    return Case(*cases, output_field=IntegerField())


class HistoryFilters(Filters):
    format = filters.ChoiceFilter(choices=[(name, name) for name in FORMATS])
    opponent = WordFilter(
        method="by_opponent", help_text="A player's id or username, or a built-in bot's name."
    )
    result = filters.ChoiceFilter(
        choices=[(name, name) for name in RESULTS],
        help_text="`undecided`: a draw, or a third side conceded while the other two were level.",
    )
    rated = YesNoFilter()
    since = filters.DateFilter(
        method="by_day", input_formats=["%Y-%m-%d"], help_text="Ended on this day (UTC) or later."
    )
    until = filters.DateFilter(
        method="by_day", input_formats=["%Y-%m-%d"], help_text="Ended on this day (UTC) or earlier."
    )

    def by_opponent(self, matches: QuerySet[Match], name: str, opponent: str) -> QuerySet[Any]:
        whose = seat_fields(opponent) or {"player": player_in_filter(name, opponent)}
        seats = Seat.objects.filter(match=OuterRef("pk"), **whose)
        opposed = seats.alias(its_side=_side(F("number"), "match__options__players"))
        return matches.filter(Exists(opposed.exclude(its_side=OuterRef("side"))))

    def by_day(self, matches: QuerySet[Match], name: str, day: date) -> QuerySet[Match]:
        if name == "since":
            return matches.filter(Q(left_at__gte=datetime.combine(day, time.min, UTC)))
        return matches.filter(Q(left_at__lte=datetime.combine(day, time.max, UTC)))
