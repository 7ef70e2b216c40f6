"""Each month's winners on the people's ladders. A leaderboard forgets a month, so the ledger is asked."""

from collections import defaultdict
from datetime import UTC, datetime, timedelta

from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from games.accounts.models import Player
from games.rules.options import FORMATS
from tournaments.competitions.models import MonthWinner
from tournaments.ratings.elo import month_of
from tournaments.ratings.models import Change, Ladder, Pool, Result


def crown_months() -> None:
    this_month = timezone.now().replace(day=1, hour=0, minute=0, second=0, microsecond=0)
    for format in FORMATS:
        catching_up = Ladder.objects.filter(name=f"{Pool.PEOPLE}:{format}", redo_from__isnull=False)
        unrated = Result.objects.filter(format=format, sequence=None, ended_at__lt=this_month)
        if not (catching_up.exists() or unrated.exists()) and _is_outdated(format, this_month):
            _crown(format, this_month)


def _is_outdated(format: str, this_month: datetime) -> bool:
    """After a month's end, an annulment, or a winner's ban or deletion."""
    crowned = MonthWinner.objects.filter(format=format)
    counted_at = crowned.aggregate(last=Max("counted_at"))["last"]
    return (
        not counted_at
        or counted_at < this_month
        or Result.objects.filter(format=format, annulled_at__gte=counted_at - timedelta(minutes=1)).exists()
        or crowned.filter(players__is_active=False).exists()
    )


def _crown(format: str, this_month: datetime) -> None:
    """The winner is the first of the month's leaderboard, as that stood when the month ended."""
    counted_at = timezone.now()
    lines = Change.objects.filter(format=format, at__lt=this_month, reason="", provisional=False)
    ratings: dict[str, dict[str, int]] = defaultdict(dict)
    gone = Player.objects.filter(is_active=False)
    for at, player, rating in (
        lines.exclude(player__in=gone).order_by("sequence").values_list("at", "player", "after").iterator()
    ):
        ratings[month_of(at)][player] = rating
    with transaction.atomic():
        MonthWinner.objects.filter(format=format).delete()
        for month, players in ratings.items():
            crowned = MonthWinner.objects.create(
                month=month, format=format, ended_at=_end_of(month), counted_at=counted_at
            )
            best = max(players.values())
            first = [player for player, rating in players.items() if rating == best]
            crowned.players.set(Player.objects.filter(id__in=first))


def _end_of(month: str) -> datetime:
    return (datetime.strptime(month, "%Y-%m").replace(tzinfo=UTC) + timedelta(days=31)).replace(day=1)
