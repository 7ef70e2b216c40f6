"""What a new install, or a release with a new bot, does once it is running.

`migrate` adds no row, so that a dump loads over it cleanly.
"""

from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import F

from games.accounts.builtin import BOTS, Bot
from tournaments.bot_events import lifecycle, schedules
from tournaments.models import Batch, Installation, Schedule, Tournament
from tournaments.ratings.models import Pool, Standing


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


def catch_up() -> None:
    stored = Installation.objects.first()
    if stored and not _newcomers(stored):
        return
    with transaction.atomic():
        stored, is_new = Installation.objects.select_for_update().get_or_create(id=1)
        newcomers = _newcomers(stored)
        stored.bots += map(list, newcomers)
        stored.save()
        for format, default in DEFAULT_SCHEDULES.items():
            if is_new and settings.DAILY_TOURNAMENTS:
                name, options = f"Daily {format.title()}", {"format": format}
                schedules.store(
                    Schedule(name=name, options=options, pairs=default.daily_pairs, cron=default.cron)
                )
            if any(_needs_rating(bot, format) for bot in newcomers):
                _play(f"{'First' if is_new else 'New bots in'} {format.title()}", format, default.first_pairs)


def _newcomers(stored: Installation) -> list[Bot]:
    return [bot for bot in BOTS.values() if list(bot) not in stored.bots]


def _needs_rating(bot: Bot, format: str) -> bool:
    """A new version takes the old one's place on the leaderboard, so it is rated whatever the setting."""
    rated = Standing.objects.filter(pool=Pool.BOTS, format=format, contender__level=bot.level)
    if rated.filter(contender__version=bot.version, contender__budget=bot.budget).exists():
        return False
    return settings.FIRST_TOURNAMENT or rated.filter(contender__version__lt=bot.version).exists()


def _play(name: str, format: str, pairs: int) -> None:
    """After the others instead of by turns, so that it delays none, and Scopa's board fills soonest."""
    ahead = Batch.objects.count()
    tournament = lifecycle.announce(Tournament(name=name, options={"format": format}, pairs=pairs))
    tournament.batches.update(number=F("number") + ahead)
