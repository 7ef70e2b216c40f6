"""Reviews on a real `scopa serve`: `python -m tests.benchmarks.review_service`.

How long one takes from the request to its end, and what a backlog of them does to live moves.
"""

import time
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tests.support.callers import Caller
from tests.support.service import running_service
from tests.support.waiting import eventually

ROUNDS = 4


def play(caller):
    """A match against Expert, and for each move the seconds until it was the caller's turn again."""
    view, waits = caller.await_turn(caller.create("me", "expert")), []
    while view["legal"]:
        start = time.perf_counter()
        view = caller.await_turn(caller.move(view))
        waits.append(time.perf_counter() - start)
    return view, waits


def is_reviewed(caller, match):
    return caller.ok("POST", f"/matches/{match['id']}/review")["status"] == "done"


def main(caller):
    play(caller)
    waits = {"idle": [], "during reviews": []}
    for _ in range(ROUNDS):
        matches = []
        for _ in range(3):
            match, idle = play(caller)
            matches.append(match)
            waits["idle"] += idle

        start = time.perf_counter()
        eventually(lambda: is_reviewed(caller, matches[0]), seconds=300, every=0.25)  # noqa: B023
        print(
            f"a review of {len(matches[0]['results'])} hands: {time.perf_counter() - start:.1f} s", flush=True
        )

        for match in matches[1:]:
            is_reviewed(caller, match)
        busy = play(caller)[1]
        if not is_reviewed(caller, matches[-1]):  # or some of those moves met an idle worker
            waits["during reviews"] += busy
        eventually(lambda: is_reviewed(caller, matches[-1]), seconds=300, every=0.25)  # noqa: B023
    for name, seconds in waits.items():
        middle, slow = 1000 * median(seconds), 1000 * quantiles(seconds, n=20)[-1]
        print(
            f"a move and Expert's reply, {name}: median {middle:.0f} ms, p95 {slow:.0f} ms, of {len(seconds)}"
        )


if __name__ == "__main__":
    with TemporaryDirectory() as folder, running_service(folder) as server:
        main(Caller.guest(url=server.url))
