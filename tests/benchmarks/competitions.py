"""A Swiss of 256 pairs over HTTP: each round's start, the moves made meanwhile, and the standings.

    python -m tests.benchmarks.competitions [--sqlite] [--entries 256] [--rounds 9]

A start is timed from the request to the reply, by when every match is dealt. Two people who are not in the
competition play on throughout, and their moves during the starts are compared with those between them.
"""

import argparse
import random
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from tests.benchmarks.bench import deployment, spread
from tests.support.callers import Caller, seat_together
from tests.support.service import MANY_ADDRESSES, Server
from tests.tournaments.competitions.club import Club

SAMPLES = 30


def timed(call, *arguments):
    started = time.perf_counter()
    answer = call(*arguments)
    return answer, (started, time.perf_counter())


def keep_moving(url, stop):
    """Returns when each move began and ended."""
    pair, moves, view = [Caller.guest(name, url) for name in ("Ada", "Bea")], [], {"turn": None}
    while not stop.wait(0.03):
        if view["turn"] is None:
            view = seat_together(*pair, rules={"target": 51})
        mover = pair[view["turn"]]
        view, span = timed(mover.move, mover.view(view))
        moves.append(span)
    return moves


def measure(url, entries, rounds):
    club = Club(Caller.registered(url=url), rules={"format": "scopone"}, rounds=rounds, turn_seconds=3600)
    for number in range(entries):
        club.enter(f"South {number}", code=club.enter(f"North {number}")["code"])
    dice, stop, starts, rests = random.Random(1), Event(), [], []
    with ThreadPoolExecutor(1) as thread:
        moving = thread.submit(keep_moving, url, stop)
        try:
            for _ in range(rounds):
                rests.append(timed(time.sleep, 1)[1])
                round, span = timed(club.next)
                starts.append(span)
                for table in round["tables"]:
                    loser = club.people[round["names"][dice.choice(table["entries"])].split(" & ")[0]]
                    loser.ok("POST", f"/matches/{table['match']}/resign")
        finally:
            stop.set()
    seconds = [end - start for start, end in starts]
    print(f"Starting a round: median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s")
    for title, spans in ("between starts", rests), ("during starts", starts):
        moves = [b - a for a, b in moving.result() if any(a < end and start < b for start, end in spans)]
        print(f"Moves {title}: {spread(moves)}, slowest {max(moves) * 1000:.0f} ms")
    assert club.read()["status"] == "finished"
    for path in ("", "/standings.csv"):
        spans = [timed(club.request, "GET", path)[1] for _ in range(SAMPLES)]
        print(f"GET /competitions/ID{path} after the last round: {spread([b - a for a, b in spans])}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sqlite", action="store_true", help="`scopa serve`, in place of PostgreSQL")
    parser.add_argument("--entries", type=int, default=256)
    parser.add_argument("--rounds", type=int, default=9)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        service = Server(folder, **MANY_ADDRESSES) if options.sqlite else deployment(**MANY_ADDRESSES)
        with service as server:
            measure(server.url, options.entries, options.rounds)


if __name__ == "__main__":
    main()
