"""The jobs of `careers`, for a process in which Django is set up. Each returns the seconds that it took."""

import io
import random
import time
from datetime import timedelta
from functools import cache, wraps
from itertools import permutations

from django.core.management import call_command
from django.db import connection, transaction
from django.test import Client
from django.utils import timezone

from games.accounts.builtin import BOTS
from games.accounts.models import Player
from games.accounts.tokens import issue
from games.live import notices
from games.lobby.tables import open_table
from games.models import Match, Seat
from games.play.endings import resign
from games.rules.options import Rules
from games.social.models import Follow
from tests.support.callers import Caller, seat_together
from tournaments.models import Contender, Entrant, Fixture, Tournament
from tournaments.ratings import annulling, bots, elo, ledger, totals
from tournaments.ratings.models import Appearance, Result

RULES = Rules.from_dict({"format": "scopa"})
FIGURES = {"hands": 4, "points": 9, "scope": 2, "cards": 2, "coins": 2, "settebello": 2, "primiera": 1}
PAIRS = 2
REGULARS = 20
dice = random.Random(1)


def timed(job):
    @wraps(job)
    def run(*arguments):
        started = time.perf_counter()
        job(*arguments)
        return time.perf_counter() - started

    return run


def fill(matches, career, tournaments):
    """Rated matches over a year, one in ten of them public, and a tournament of the bots each day.

    The veteran has a follower for each match, and plays half of them against the same rival.
    """
    call_command("migrate", verbosity=0)
    names = ["veteran", *(f"player{number}" for number in range(max(REGULARS, matches // 50)))]
    veteran, *others = Player.objects.bulk_create(
        Player(kind="registered", name=n, username=n) for n in names
    )
    Player.objects.create(kind="registered", name="newcomer", username="newcomer")
    add_followers(veteran, career)
    for first in range(0, matches, 1000):
        with transaction.atomic():
            add_matches(range(first, min(first + 1000, matches)), matches, career, veteran, others)
    with transaction.atomic():
        add_tournaments(tournaments)
    analyze()
    bots.rebuild("scopa", write=True)
    while ledger.apply_waiting("scopa"):
        pass
    analyze()


def analyze():
    if connection.vendor == "postgresql":  # as autovacuum would have
        connection.cursor().execute("ANALYZE")


def add_followers(player, count):
    followers = Player.objects.bulk_create(Player(name="Follower") for _ in range(count))
    Follow.objects.bulk_create(Follow(player=each, other=player) for each in followers)


def add_matches(numbers, matches, career, veteran, others):
    rows = {Match: [], Seat: [], Appearance: [], Result: []}
    for number in numbers:
        at, winner = timezone.now() - timedelta(days=2 + 365 * (1 - number / matches)), dice.randrange(2)
        players, times = dice.sample(others, 2), {"created_at": at, "ended_at": at}
        if number % (matches // career) == 0:
            players = [veteran, dice.choice([others[0], players[1]])]
        match = Match(format="scopa", options=RULES.to_dict(), rated=True, turn_seconds=30, **times)
        match.status, match.ending, match.winner, match.scores = "finished", "target", winner, [11, 9]
        match.public, match.started_at = dice.random() < 0.1, at
        rows[Match].append(match)
        for side, player in enumerate(players):
            who = {"match": match, "player": player}
            rows[Seat].append(Seat(number=side, ended_in_public=match.public, **who, **times))
            won = side == winner
            rows[Appearance].append(Appearance(format="scopa", side=side, sides=2, won=won, **who, **FIGURES))
        seats = [{"side": side, "player": each.id, "spared": False} for side, each in enumerate(players)]
        rows[Result].append(
            Result(match=match, format="scopa", seats=seats, winner=winner, ended_at=at, rules=elo.RULES)
        )
    for model, made in rows.items():
        model.objects.bulk_create(made)
    totals.add([match.id for match in rows[Match]])


def add_tournaments(count):
    contenders = [Contender.objects.create(**bot._asdict()) for bot in BOTS.values()]
    pairings = list(permutations(contenders, 2)) * PAIRS
    for day in range(count):
        at = timezone.now() - timedelta(days=count - day)
        tournament = Tournament.objects.create(
            format="scopa", rated=True, seed=day, status="finished", played=len(pairings), ended_at=at
        )
        Entrant.objects.bulk_create(Entrant(tournament=tournament, contender=each) for each in contenders)
        common = {"tournament": tournament, "ended_at": at, "split": True}
        Fixture.objects.bulk_create(
            Fixture(number=n, home=home, away=away, winner=dice.randrange(2), seed=100 * day + n, **common)
            for n, (home, away) in enumerate(pairings)
        )


@cache
def staff():
    return Player.objects.create_superuser("operator")


@cache
def client(who):
    headers = {}
    if who == "veteran":
        headers["Authorization"] = f"Bearer {issue(Player.objects.get(username=who))}"
    made = Client(headers=headers)
    if who == "staff":
        made.force_login(staff())
    return made


@timed
def ask(who, path):
    response = client(who).get(path)
    assert response.status_code == 200, response.text


@cache
def veteran_id():
    return Player.objects.get(username="veteran").id


@timed
def heartbeat():
    players, since = [veteran_id()], time.time() - 60
    notices.read_accounts(players, ended_since=since)
    notices.read_rounds(players, since=since)


def rate_one():
    """From the resignation to the new ratings."""
    players = [Player.objects.get(username=name) for name in ("veteran", f"player{dice.randrange(REGULARS)}")]
    game = open_table(RULES, players, rated=True, turn_seconds=30)
    started = time.perf_counter()
    with transaction.atomic():
        resign(game, 0)
    assert ledger.apply_waiting("scopa") == 1
    return time.perf_counter() - started


@timed
def rebuild(*flags):
    call_command("rebuild_ratings", *flags, stdout=io.StringIO())


@timed
def annul_old():
    """2,000 results back: more than it rates again at once, which gives the rebuild its work."""
    place = max(1, Result.objects.count() - 2000)
    annulling.annul_match(Result.objects.get(sequence=place).match_id, by=staff())


@cache
def table():
    callers = [Caller.guest("Ada"), Caller.guest("Bea")]
    return callers, [seat_together(*callers)]


def move():
    time.sleep(0.05)
    callers, views = table()
    if views[-1]["turn"] is None:
        views.append(seat_together(*callers))
    caller = callers[views[-1]["turn"]]
    view = caller.view(views[-1])
    started = time.perf_counter()
    views[-1] = caller.move(view)
    return time.perf_counter() - started
