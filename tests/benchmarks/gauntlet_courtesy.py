"""How soon a person's bot answers in `scopa serve`, with and without gauntlets being played.

    python -m tests.benchmarks.gauntlet_courtesy

Timed as in `tournament_courtesy`. The conditions take turns, and each gauntlet has an owner of its own.
"""

import asyncio
import shlex
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.benchmarks.bench import spread
from tests.benchmarks.tournament_bench import operator
from tests.benchmarks.tournament_courtesy import replies
from tests.support.callers import Caller
from tests.support.service import ROOT, SCOPA, Process, Server
from tests.support.waiting import eventually

ROUNDS, GAUNTLETS = 6, (0, 1, 3)
ENGINE = shlex.join([sys.executable, str(ROOT / "docs/examples/engine.py")])


def main():
    timings = {count: [] for count in GAUNTLETS}
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        server = stack.enter_context(Server(folder, SCOPA_GAUNTLETS_PER_DAY="99"))
        staff = operator(server)
        bots = [Caller.registered(url=server.url).new_bot() for _ in range(max(GAUNTLETS))]
        for bot in bots:
            command, variables = (
                [*SCOPA, "connect", server.url, ENGINE],
                server.env | {"SCOPA_TOKEN": bot.token},
            )
            process = stack.enter_context(Process(command, Path(folder) / bot.id, variables))
            eventually(lambda process=process: "Playing as" in process.output(), seconds=120)
        for count in GAUNTLETS * ROUNDS:
            paths = [f"/tournaments/{bot.ok('POST', '/me/gauntlets')['id']}" for bot in bots[:count]]
            timings[count] += asyncio.run(replies(server, staff.token))
            for path in paths:
                staff.ok("POST", f"{path}/cancel")
                eventually(lambda path=path: staff.ok("GET", path)["ended_at"], every=0.2)
    for count, seconds in timings.items():
        print(f"{count} gauntlets: {spread(seconds)}")


if __name__ == "__main__":
    main()
