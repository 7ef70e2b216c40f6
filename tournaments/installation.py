"""What a new install does once it is running. `migrate` adds no row, so that a dump loads over it cleanly."""

from typing import NamedTuple

from django.conf import settings
from django.db import transaction

from tournaments import lifecycle, schedules
from tournaments.models import Installation, Schedule, Tournament


class Habit(NamedTuple):
    first_pairs: int
    daily_pairs: int
    cron: str


# A partnership's match costs several times a match of Scopa.
HABITS = {
    "scopa": Habit(12, 100, "0 3 * * *"),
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
            if (
                settings.FIRST_TOURNAMENT
                and not Tournament.objects.filter(format=format, rated=True).exists()
            ):
                first = Tournament(name=f"First {format.title()}", options=options, pairs=habit.first_pairs)
                lifecycle.announce(first)
