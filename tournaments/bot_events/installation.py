"""What a new install does once it is running. `migrate` adds no row, so that a dump loads over it cleanly."""

from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import F

from tournaments.bot_events import lifecycle, schedules
from tournaments.models import Batch, Installation, Schedule, Tournament
from tournaments.ratings.leaderboards import Leaderboard
from tournaments.ratings.models import Pool


class DefaultSchedule(NamedTuple):
    first_pairs: int
    daily_pairs: int
    cron: str


# A partnership's match costs several times a match of Scopa.
DEFAULT_SCHEDULES = {
    "scopa": DefaultSchedule(10, 100, "0 3 * * *"),
    "scopone": DefaultSchedule(4, 40, "20 3 * * *"),
    "scientifico": DefaultSchedule(3, 25, "40 3 * * *"),
}


def install_once() -> None:
    if Installation.objects.exists():
        return
    with transaction.atomic():
        if not Installation.objects.get_or_create(id=1)[1]:
            return
        for format, default in DEFAULT_SCHEDULES.items():
            options = {"format": format}
            name = f"Daily {format.title()}"
            schedules.store(
                Schedule(name=name, options=options, pairs=default.daily_pairs, cron=default.cron)
            )
            if settings.FIRST_TOURNAMENT and not Leaderboard(Pool.BOTS, format).rows.exists():
                _play_first(format, default.first_pairs)


def _play_first(format: str, pairs: int) -> None:
    """One after another instead of by turns, so that the Scopa leaderboard fills soonest."""
    ahead = Batch.objects.count()
    first = lifecycle.announce(
        Tournament(name=f"First {format.title()}", options={"format": format}, pairs=pairs)
    )
    first.batches.update(number=F("number") + ahead)
