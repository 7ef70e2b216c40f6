"""What a new install does once it is running. `migrate` adds no row, so that a dump loads over it cleanly."""

from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import F

from tournaments.bot_events import lifecycle, schedules
from tournaments.models import Batch, Installation, Schedule, Tournament
from tournaments.ratings.leaderboards import Leaderboard
from tournaments.ratings.models import Pool


class Habit(NamedTuple):
    first_pairs: int
    daily_pairs: int
    cron: str


# A partnership's match costs several times a match of Scopa.
HABITS = {
    "scopa": Habit(10, 100, "0 3 * * *"),
    "scopone": Habit(4, 40, "20 3 * * *"),
    "scientifico": Habit(3, 25, "40 3 * * *"),
}


def install_once() -> None:
    if Installation.objects.exists():
        return
    with transaction.atomic():
        if not Installation.objects.get_or_create(id=1)[1]:
            return
        for format, habit in HABITS.items():
            options = {"format": format}
            daily = Schedule(name=f"Daily {format.title()}", options=options, pairs=habit.daily_pairs)
            schedules.store(daily, cron=habit.cron, enabled=True)
            if settings.FIRST_TOURNAMENT and not Leaderboard(Pool.BOTS, format).rows.exists():
                _play_first(format, habit.first_pairs)


def _play_first(format: str, pairs: int) -> None:
    """One after another instead of by turns, so that the Scopa leaderboard fills soonest."""
    ahead = Batch.objects.count()
    first = lifecycle.announce(
        Tournament(name=f"First {format.title()}", options={"format": format}, pairs=pairs)
    )
    first.batches.update(number=F("number") + ahead)
