"""What one caller's load does to other players, and what the service gets done when it is overloaded.

    python -m tests.benchmarks.shares [--seconds 10] [--only floods masters seats] [--against COMMIT]

It runs `scopa serve`, or with DATABASE_URL and REDIS_URL set a web process, three workers and beat. The rate
limits are on, and each caller has an address of its own, as behind a proxy. Its parts are in `floods`,
`disturbances` and `overload`.

Beside each flood, ten other tables make forty moves a second between them. Then, as it goes on, others ask
for a review, are challenged, and join a queue. Each wait is given in times the quiet one, which is measured
before and after all the floods, and has a "!" if it misses its target.
"""

import asyncio
import os
import resource
import statistics
import tempfile
from argparse import ArgumentParser
from contextlib import ExitStack
from typing import NamedTuple

import psutil

from tests.benchmarks import bystanders
from tests.benchmarks.bench import deployment, percentile, sources
from tests.benchmarks.bystanders import PATIENCE, Bystander
from tests.benchmarks.disturbances import DISTURBANCES, disturb, play_easy
from tests.benchmarks.flooder import Flooder
from tests.benchmarks.floods import FLOODS, Source
from tests.benchmarks.gateway import Gateway
from tests.benchmarks.overload import overload
from tests.benchmarks.visitors import WORKERS, Visitor
from tests.support.service import Server

# By column: its unit, and how many times the quiet wait it may be.
COLUMNS = {
    "move p50": ("ms", 5),
    "move p99": ("ms", 5),
    "review": ("s", 3),
    "notification": ("s", 3),
    "queue join": ("ms", None),
}
ERRAND_SECONDS = 6  # about as long as they take when all is well


class Waits(NamedTuple):
    moves: list
    errands: list

    def figures(self):
        review, notification, join = self.errands
        return [percentile(self.moves, 50), percentile(self.moves, 99), review, notification, join * 1000]


class Bystanders:
    async def arrive(self, server):
        self.server, self.tables = server, await bystanders.open_tables(server)
        self.played = await (await Visitor.open(server)).play(hands=1)
        await (await bystanders.review(server, self.played))()  # until the worker has loaded its kernel
        return self

    async def errands(self):
        review = await bystanders.review(self.server, self.played)
        return [review, await bystanders.notification(self.server), await bystanders.join(self.server)]

    async def when_quiet(self, seconds):
        errands, moves = await self.errands(), await bystanders.moves_for(self.tables, seconds)
        waits = Waits(moves, await asyncio.gather(*(run() for run in errands)))
        print(f"quiet: {describe(waits)}", flush=True)
        return waits

    async def beside(self, name, flooder, seconds):
        source, errands = Source(self.server, seconds + ERRAND_SECONDS), await self.errands()
        async with FLOODS[name](source) as flood:
            Bystander.refusals.clear()
            async with flooder.flooding(source.address, flood.work) as flow:
                moves = await bystanders.moves_for(self.tables, seconds)
                if flood.piles_up:
                    await flow
                own = flood.errand and asyncio.create_task(flood.errand())
                waits = Waits(moves, await asyncio.gather(*(run() for run in errands)))
                notes = [await own] if own else []
            notes.append(f"the flood was answered {flow.result()}")
            notes += [f"BYSTANDERS WERE REFUSED: {dict(Bystander.refusals)}"] * bool(Bystander.refusals)
            print(f"{name}: {describe(waits)}", *notes, sep="\n  ", flush=True)
        return waits


def describe(waits):
    figures = zip(COLUMNS.items(), waits.figures(), strict=True)
    times = ", ".join(f"{title} {figure:.1f} {unit}" for (title, (unit, _)), figure in figures)
    return f"{times}; the slowest of {len(waits.moves)} moves {max(waits.moves) * 1000:.0f} ms"


def compare(rows, before, after):
    errands = list(map(statistics.mean, zip(before.errands, after.errands, strict=True)))
    usual = Waits(before.moves + after.moves, errands).figures()
    print(f"{'times quiet':14}", *(f"{title:>12} " for title in COLUMNS))
    for name, waits in {"quiet before": before, **rows, "quiet after": after}.items():
        cells, gave_up = [], [False, False, *(each == PATIENCE for each in waits.errands)]
        for figure, quiet, (_, most), over in zip(
            waits.figures(), usual, COLUMNS.values(), gave_up, strict=True
        ):
            missed = over or (most and figure > most * quiet)
            cells.append(f"{'>' * over}{figure / quiet:.1f}".rjust(12) + ("!" if missed else " "))
        print(f"{name:14}", *cells)


async def floods(server, seconds, names):
    others = await Bystanders().arrive(server)
    before = await others.when_quiet(seconds)
    with Flooder(server) as flooder:
        rows = {name: await others.beside(name, flooder, seconds) for name in names}
    compare(rows, before, await others.when_quiet(seconds))


def report_memory():
    for process in psutil.Process().children():
        if "multiprocessing" in " ".join(process.cmdline()):
            continue  # the benchmark's own
        family, name = [process, *process.children()], " ".join(process.cmdline()[2:4]) or process.name()
        megabytes = " + ".join(f"{each.memory_info().rss / 2**20:.0f}" for each in family)
        shared_once = sum(each.memory_full_info().pss for each in family) / 2**20
        print(f"{name}: {megabytes} MB resident, {shared_once:.0f} MB proportional")


async def main(server, seconds, only):
    await play_easy(server, 2)  # until the worker has loaded its kernel
    if names := [name for name in FLOODS if name in only or "floods" in only]:
        await floods(server, seconds, names)
    if names := [name for name in DISTURBANCES if name in only]:
        await disturb(server, seconds, names)
    if "overload" in only:
        await overload(server, seconds)
    report_memory()


def start(stack, source):
    gateway = stack.enter_context(Gateway())
    variables = {"SCOPA_TRUSTED_PROXIES": "127.0.0.1", **gateway.variables()}
    if os.environ.get("DATABASE_URL") and os.environ.get("REDIS_URL"):
        service = deployment(*WORKERS, source=source, **variables)
    else:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        service = Server(folder, scopa=(source / ".venv/bin/python", source / "manage.py"), **variables)
    server = stack.enter_context(service)
    server.gateway = gateway
    return server


if __name__ == "__main__":
    parts = ["floods", *DISTURBANCES, "overload"]
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=10, help="for each part")
    parser.add_argument("--only", nargs="+", choices=[*parts, *FLOODS], default=parts)
    parser.add_argument("--against", metavar="COMMIT", help="measure that commit first")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with ExitStack() as checkouts:
        for title, source in sources(checkouts, options.against).items():
            print(f"== {title}", flush=True)
            with ExitStack() as stack:
                asyncio.run(main(start(stack, source), options.seconds, options.only))
