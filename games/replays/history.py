"""A player's finished matches: which of them a caller may list, and the filters over them."""

from datetime import UTC, date, datetime, time
from typing import Any

import django_filters as filters
from django.db.models import Case, Exists, F, IntegerField, OuterRef, Q, QuerySet, Value, When

from games.builtin import seat_fields
from games.http.filters import Filters, YesNoFilter
from games.models import Match, Seat
from games.players.models import Player
from games.rules.options import FORMATS
from games.rules.variants import SIDES

RESULTS = ("win", "loss", "undecided")


def finished_matches(player: Player, viewer: Player | None) -> QuerySet[Match]:
    """Each has the player's `side` and `result`. A private match is listed only for those who sat in it."""
    matches = Match.objects.filter(seats__player=player, status=Match.Status.FINISHED)
    matches = matches.annotate(side=_side(F("seats__number"), "options__players")).annotate(
        result=Case(
            When(winner=F("side"), then=Value("win")),
            When(Q(winner=None) & ~Q(ended_by=F("side")), then=Value("undecided")),
            default=Value("loss"),
        )
    )
    if viewer is None:
        return matches.filter(public=True)
    return matches.filter(Q(public=True) | Exists(Seat.objects.filter(match=OuterRef("pk"), player=viewer)))


def _side(seat: F, players: str) -> Case:
    cases = [When(**{players: count}, then=seat % sides) for count, sides in SIDES.items()]
    return Case(*cases, output_field=IntegerField())


class HistoryFilters(Filters):
    format = filters.ChoiceFilter(choices=[(name, name) for name in FORMATS])
    opponent = filters.CharFilter(
        method="by_opponent", max_length=64, help_text="A player's id, or a built-in bot's name."
    )
    result = filters.ChoiceFilter(
        choices=[(name, name) for name in RESULTS],
        help_text="`undecided`: a third side conceded while the other two were level.",
    )
    rated = YesNoFilter()
    since = filters.DateFilter(
        method="by_day", input_formats=["%Y-%m-%d"], help_text="Ended on this day (UTC) or later."
    )
    until = filters.DateFilter(
        method="by_day", input_formats=["%Y-%m-%d"], help_text="Ended on this day (UTC) or earlier."
    )

    def by_opponent(self, matches: QuerySet[Match], name: str, opponent: str) -> QuerySet[Any]:
        seats = Seat.objects.filter(match=OuterRef("pk"), **seat_fields(opponent) or {"player": opponent})
        opposed = seats.alias(its_side=_side(F("number"), "match__options__players"))
        return matches.filter(Exists(opposed.exclude(its_side=OuterRef("side"))))

    def by_day(self, matches: QuerySet[Match], name: str, day: date) -> QuerySet[Match]:
        if name == "since":
            return matches.filter(ended_at__gte=datetime.combine(day, time.min, UTC))
        return matches.filter(ended_at__lte=datetime.combine(day, time.max, UTC))
