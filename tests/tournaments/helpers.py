"""Running tournaments and rated matches step by step, without a worker."""

from datetime import timedelta

from django.utils import timezone

from tests.support.callers import seat_together
from tournaments.bot_events import lifecycle, tasks
from tournaments.bot_events.batches import BATCHES
from tournaments.models import Batch, Fixture, Tournament
from tournaments.ratings import tasks as rating_tasks

QUICK_BOTS = ["easy", "standard"]


def announce(**terms):
    return lifecycle.announce(Tournament(**{"bots": QUICK_BOTS, "pairs": 2, "seed": 1} | terms))


def work_until_idle():
    tasks.work()
    while Batch.objects.exists():
        tasks.work()


def played(**terms):
    tournament = announce(**terms)
    work_until_idle()
    tournament.refresh_from_db()
    return tournament


def matches_of(tournament):
    """All that the play decided."""
    rows = Fixture.objects.filter(tournament=tournament).order_by("number")
    return [(row.number, row.home.name, row.away.name, row.winner, bytes(row.play)) for row in rows]


def in_an_hour():
    return (timezone.now() + timedelta(hours=1)).isoformat()


def rated_table(*callers, **body):
    rules = {"format": "scopa" if len(callers) == 2 else "scopone"}
    return seat_together(*callers, **{"rules": rules, "rated": True, "turn_seconds": 30} | body)


def resign(caller, view):
    """Returns what the match did to the ratings."""
    caller.ok("POST", f"/matches/{view['id']}/resign")
    rating_tasks.sweep()
    return caller.ok("GET", f"/matches/{view['id']}/rating") | {"id": view["id"]}


def beat(winner, loser, **body):
    return resign(loser, rated_table(winner, loser, **body))


def lose_to(level, caller):
    return resign(caller, caller.create("me", level, rated=True, turn_seconds=30))


def changes(rating):
    return [each["change"] for each in rating["changes"]]


def board(caller, query="", format="scopa"):
    return caller.ok("GET", f"/leaderboards/{format}?{query}")["results"]


def take_batch():
    """As a worker does, before it plays."""
    return next((batch for batch in BATCHES.claim(most=1) if BATCHES.begin(batch)), None)
