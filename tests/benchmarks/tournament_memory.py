"""Memory of a worker and of the web process, for a tournament and for one ten times its size.

    python -m tests.benchmarks.tournament_memory [PAIRS]

The bots are the cheapest, to get the most matches from the time. Each size has a deployment of its own.
"""

import re
import sys
from pathlib import Path

from tests.benchmarks.bench import deployment
from tests.benchmarks.tournament_bench import operator, play, tournament_worker


def megabytes(pid, figure):
    return int(re.search(rf"{figure}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def main(pairs=150):
    for size in (pairs, 10 * pairs):
        with deployment() as server, tournament_worker(server, "worker") as worker:
            tournament, seconds = play(operator(server), bots=["easy", "standard"], pairs=size, seed=1)
            print(
                f"{tournament['progress']['played']} matches in {seconds:.0f} s: "
                f"the worker's peak {megabytes(worker.pid, 'VmHWM'):.1f} MB, "
                f"the web process afterwards {megabytes(server.popen.pid, 'VmRSS'):.1f} MB"
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
