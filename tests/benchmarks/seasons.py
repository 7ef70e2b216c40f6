"""Reading a season of 200 members and 50 evenings over HTTP, in turns with one of 20 members and 5.

    python -m tests.benchmarks.seasons

On SQLite, or on the PostgreSQL server that DATABASE_URL names. Every member plays every evening, in a pair.
A first read is the one after a change, in which a process adds the season up again.
"""

import random
import statistics
import tempfile
import time
from datetime import date, timedelta
from itertools import product
from pathlib import Path
from string import ascii_lowercase

from tests.support.callers import Caller
from tests.support.service import running_service
from tests.tournaments.clubs.secretary import Secretary

SAMPLES = 60


def filled(url, members, evenings):
    club, dice = Secretary("", caller=Caller.registered(url=url), best=evenings // 2), random.Random(1)
    names = [f"Socio{one}{other}" for one, other in product(ascii_lowercase, repeat=2)][:members]
    for week in range(evenings):
        dice.shuffle(names)
        pairs = map(" & ".join, zip(names[::2], names[1::2], strict=True))
        club.order(pairs, str(date(2026, 1, 1) + timedelta(weeks=week)))
    assert {row["played"] for row in club.season()["standings"]} == {evenings}
    return club, club.path + club.member_path(names[0])


def milliseconds(club, path):
    started = time.perf_counter()
    assert club.caller.get(path).status_code == 200
    return (time.perf_counter() - started) * 1000


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        running_service(Path(folder), SCOPA_THROTTLE="off") as server,
    ):
        clubs, times = [filled(server.url, *size) for size in ((20, 5), (200, 50))], {}
        for sample, (size, (club, member)) in product(range(SAMPLES), enumerate(clubs)):
            club.ok("PATCH", body={"name": f"Circolo {sample}"})
            reads = {
                "A first read": club.season_path,
                "A read": club.season_path,
                "A member's record": member,
            }
            for title, path in (reads | {"The CSV": f"{club.season_path}/standings.csv"}).items():
                times.setdefault(title, ([], []))[size].append(milliseconds(club, path))
    for title, both in times.items():
        small, large = map(statistics.median, both)
        print(f"{title}: {small:.1f} ms and {large:.1f} ms, {large / small:.1f} times")


if __name__ == "__main__":
    main()
