"""`GET /live` with 100,000 stored matches and 3,000 public ones in play, on PostgreSQL, over HTTP.

    python -m tests.benchmarks.live

Each match in play has 40 moves, the last just now, and two rated players. So all 3,000 are ranked.
"""

import time
from datetime import timedelta

from tests.benchmarks.bench import deployment, spread
from tests.support.callers import Caller

STORED, PLAYING, MOVES, SAMPLES = 100_000, 3000, 40, 100
RANKED_AFRESH_AFTER = 5.1


def fill():
    """Runs inside the service's shell."""
    from django.db import connection
    from django.utils import timezone

    from games.accounts.models import Player
    from games.models import Match, Move, Seat
    from games.rules.options import Rules
    from tournaments.ratings.models import Standing

    people = Player.objects.bulk_create(Player(name=f"p{n}") for n in range(2 * PLAYING))
    figures = {
        "format": "scopa",
        "period": "all",
        "matches": 40,
        "wins": 20,
        "provisional": False,
        "depth": 0,
    }
    Standing.objects.bulk_create(
        Standing(player=each, holder=each.id, rating=1200 + n % 600, **figures)
        for n, each in enumerate(people)
    )
    terms = {"format": "scopa", "options": Rules().to_dict(), "scores": [0, 0], "public": True}
    playing = terms | {"status": "playing", "turn": 0, "due_at": timezone.now() + timedelta(days=1)}
    finished = terms | {"status": "finished", "ending": "target"}
    matches = [Match(**(playing if n < PLAYING else finished)) for n in range(PLAYING + STORED)]
    Match.objects.bulk_create(matches, 1000)
    seats = (
        Seat(match=match, number=seat, player=people[(2 * n + seat) % len(people)])
        for n, match in enumerate(matches)
        for seat in (0, 1)
    )
    Seat.objects.bulk_create(seats, 1000)
    moves = (
        Move(match=each, ply=ply, seat=0, card="7D") for each in matches[:PLAYING] for ply in range(MOVES)
    )
    Move.objects.bulk_create(moves, 1000)
    connection.cursor().execute("ANALYZE")


def timed(caller, path):
    started = time.perf_counter()
    assert caller.ok("GET", path)["next"]
    return time.perf_counter() - started


def main():
    with deployment() as server:
        server.scopa("shell", "-c", "from tests.benchmarks.live import fill; fill()").check_returncode()
        me = Caller.guest(url=server.url)
        for path in ("/live?limit=3", "/live"):
            print(f"{path}: {spread([timed(me, path) for _ in range(SAMPLES)])}")
        afresh = [time.sleep(RANKED_AFRESH_AFTER) or timed(me, "/live?limit=3") for _ in range(5)]
        print(f"the request that ranks afresh: {spread(afresh)}")


if __name__ == "__main__":
    main()
