"""The same tournament of the built-in bots with one worker, and with two.

    python -m tests.benchmarks.tournament_workers [PAIRS]

It needs two idle cores. The share of the time that the workers computed shows whether it had them.
"""

import sys
import time
from contextlib import ExitStack

from tests.benchmarks.bench import deployment
from tests.benchmarks.tournament_bench import operator, play, tournament_worker


def cpu_seconds(workers):
    return sum(sum(worker.cpu_times()[:2]) for worker in workers)


def main(pairs=16):
    with deployment("beat", "worker live") as server, ExitStack() as stack:
        staff, workers, runs = operator(server), [], []
        for count in (1, 2):
            workers.append(stack.enter_context(tournament_worker(server, count)))
            time.sleep(2)
            before = cpu_seconds(workers)
            tournament, seconds = play(staff, pairs=pairs, seed=1)
            cpu = cpu_seconds(workers) - before
            print(
                f"{count} worker(s): {tournament['progress']['played']} matches in {seconds:.1f} s; "
                f"{cpu:.1f} s of CPU, so computing {cpu / count / seconds:.0%} of the time"
            )
            runs.append((seconds, tournament["crosstable"]))
    (one, first), (two, second) = runs
    assert first == second, "the results differ"
    print(f"Two workers are {one / two:.2f} times as fast, with the same results.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
