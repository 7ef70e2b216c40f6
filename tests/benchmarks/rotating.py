"""Whole events of rotating partners: the slowest draw, and how much repeats.

    python -m tests.benchmarks.rotating [--changes] [PEOPLExROUNDS ...]

It needs no service. A draw is timed in CPU seconds, with nothing remembered from the one before. A repeat
costs as much as the times that those two have met already. The floor is what an even spread of the meetings
would cost, which often no draw reaches. With --changes, somebody comes or goes before three rounds in ten.
"""

import argparse
import time

from tests.tournaments.competitions.test_rotating_draw import (
    comings_and_goings,
    event,
    opponents_in,
    partners_in,
    people,
    repeats,
)
from tournaments.competitions.systems import rotating

EVENTS = "10x5 12x5 16x5 16x15 14x15 23x5 26x27 40x8 64x30 127x30 128x30 256x30"


def floor(met):
    size = len(frozenset().union(*met))
    pairs = size * (size - 1) // 2
    share, spare = divmod(met.total(), pairs)
    return pairs * share * (share - 1) // 2 + share * spare


def measure(fields):
    rounds, slowest, started = [], 0, time.process_time()
    for _, drawn in event(fields):
        slowest = max(slowest, time.process_time() - started)
        rounds.append(drawn)
        rotating._plan.cache_clear()
        started = time.process_time()
    found = [f"{repeats(met)} (floor {floor(met)})" for met in (partners_in(*rounds), opponents_in(*rounds))]
    return f"slowest draw {slowest:.2f} s, repeated partners {found[0]}, opponents {found[1]}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--changes", action="store_true")
    parser.add_argument("events", nargs="*", default=EVENTS.split())
    options = parser.parse_args()
    for each in options.events:
        size, count = map(int, each.split("x"))
        fields = comings_and_goings(size, count, seed=1) if options.changes else [people(size)] * count
        print(f"{each:>7}: {measure(fields)}")


if __name__ == "__main__":
    main()
