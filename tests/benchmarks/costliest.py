"""The costliest legal request of every route: its own time, and what it does to other tables' moves.

    python -m tests.benchmarks.costliest [--seconds 0.7] [--only "GET /clubs|rounds"] [--worst 3]

It runs a web process, three workers and beat on PostgreSQL, with the limits on. The requests are in
`costliest_requests`, and what they are about in `world`. Each is sent alone, which gives its own time and the
web process's CPU, less what the tables usually take. If it is quick and can be repeated, it then goes on four
connections, as often as a player may, until it is refused. Ten other tables make forty moves a second
throughout. The worst are measured again for longer. It fails if a route's request was not a success.
"""

import asyncio
import importlib
import os
import re
import sys
import time
import traceback
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple

import psutil

from tests.benchmarks.bench import cpu_seconds, deployment, percentile, spread
from tests.benchmarks.bystanders import Bystander, moving, open_tables
from tests.benchmarks.disturbances import play_easy
from tests.benchmarks.flooder import SPAWN, Flooder, repeat
from tests.benchmarks.gateway import Gateway
from tests.benchmarks.visitors import WORKERS, new_address
from tests.support.mail import MailServer

REQUESTS_A_SECOND, CONNECTIONS = 50, 4
SHORTEST_SECONDS, LISTED, TARGET = 0.25, 15, 5
WORST_BY = {"own time": lambda row: row.alone, "others' moves": lambda row: max(row.ratios)}
HEADING = "  alone    CPU | moves: p50    p99 slowest     n | route: answers"


def set_up(variables):
    os.environ.update(variables, DJANGO_SETTINGS_MODULE="scopa_service.settings", SCOPA_THROTTLE="off")
    os.environ["PGOPTIONS"] = "-c synchronous_commit=off"
    importlib.import_module("django").setup()


def job(name, *arguments):
    return getattr(importlib.import_module("tests.benchmarks.costliest_jobs"), name)(*arguments)


async def send(requests, knocks, seconds, pid, flow):
    """For the flooder. It repeats only requests that take less than `seconds`."""
    visitor, web, flow.alone, flow.refused = await flow.connect(), psutil.Process(pid), [], []
    flow.begin()
    for sent, knock in zip(requests, knocks, strict=True):
        await visitor.exchange(
            knock
        )  # what the caller has to wait for its last request is not this one's time
        began, cpu = time.monotonic(), sum(web.cpu_times()[:2])
        reply = await flow.send(visitor, sent)
        flow.alone.append((time.monotonic() - began, sum(web.cpu_times()[:2]) - cpu))
        if reply and reply.is_stream:
            visitor.writer.close()
        if not reply or reply.status >= 300:
            flow.refused.append(reply and reply.json())
    visitor.writer.close()
    if max(flow.alone)[0] < seconds:
        pace = {"connections": CONNECTIONS, "rate": REQUESTS_A_SECOND}
        await repeat(requests, flow, **pace, seconds=seconds, until_refused=True)


class Row(NamedTuple):
    route: str
    alone: float
    cpu: float
    moves: list
    ratios: list  # of the median and the p99, to the quiet ones
    answers: str

    def __str__(self):
        ratios = " ".join(f"{each:5.1f}{'!' if each > TARGET else 'x'}" for each in self.ratios)
        moves = f"{ratios} {max(self.moves) * 1000:4.0f} ms {len(self.moves):5}"
        return (
            f"{self.alone * 1000:4.0f} ms {self.cpu * 1000:6.0f} |     {moves} | {self.route}: {self.answers}"
        )


class Run:
    def __init__(self, server, builder, flooder):
        self.server, self.builder, self.flooder, self.failed = server, builder, flooder, []

    def job(self, *arguments):
        return asyncio.wrap_future(self.builder.submit(job, *arguments))

    async def when_quiet(self, seconds):
        async with moving(self.tables) as self.quiet:
            cpu = cpu_seconds(self.server)
            await asyncio.sleep(seconds)
        self.quiet_cpu = (cpu_seconds(self.server) - cpu) / seconds
        print(f"quiet: {spread(self.quiet)}", flush=True)

    async def measure(self, route, seconds):
        requests, knocks, repeats = await self.job("prepare", route, address := new_address())
        work = partial(send, requests, knocks, seconds * repeats, self.server.popen.pid)
        Bystander.refusals.clear()
        async with moving(self.tables) as moves, self.flooder.flooding(address, work) as flowing:
            flow, _ = await asyncio.gather(flowing, asyncio.sleep(SHORTEST_SECONDS))
        await self.job("calm")
        if flow.refused:
            self.failed.append(route)
            print(f"FAILED {route}: {flow.refused[0]}")
        alone, cpu = max(flow.alone)
        ratios = [percentile(moves, rank) / percentile(self.quiet, rank) for rank in (50, 99)]
        refused = f"; BYSTANDERS WERE REFUSED: {dict(Bystander.refusals)}" * bool(Bystander.refusals)
        return Row(route, alone, max(0, cpu - alone * self.quiet_cpu), moves, ratios, f"{flow}{refused}")

    async def measure_all(self, title, routes, seconds):
        print(f"\n{title}\n{HEADING}")
        rows = []
        for route in routes:
            try:
                rows.append(await self.measure(route, seconds))
                print(rows[-1], flush=True)
            except Exception:
                self.failed.append(route)
                print(f"FAILED {route}: {traceback.format_exc()}", flush=True)
        return rows

    async def main(self, options):
        routes = [each for each in await self.job("routes") if re.search(options.only, each)]
        await play_easy(self.server, 1)  # until the worker has loaded its kernel
        self.tables = await open_tables(self.server)
        await self.when_quiet(options.longer)
        rows, worst = await self.measure_all("Every route", routes, options.seconds), []
        for title, cost in WORST_BY.items():
            rows.sort(key=cost, reverse=True)
            print(f"\nThe worst by {title}", HEADING, *rows[:LISTED], sep="\n")
            worst += [row.route for row in rows[: options.worst]]
        await self.measure_all("The worst again, for longer", dict.fromkeys(worst), options.longer)
        await self.when_quiet(options.longer)
        return f"These failed: {', '.join(self.failed)}" if self.failed else None


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=0.7, help="for which each is repeated")
    parser.add_argument("--longer", type=float, default=6, help="the same for the worst, and for the quiet")
    parser.add_argument("--worst", type=int, default=3, help="how many of each kind are measured again")
    parser.add_argument("--only", default="", metavar="REGEX", help="the routes that it is found in")
    options = parser.parse_args()
    with ExitStack() as stack:
        variables = stack.enter_context(Gateway()).variables() | stack.enter_context(MailServer()).variables()
        server = stack.enter_context(deployment(*WORKERS, SCOPA_TRUSTED_PROXIES="127.0.0.1", **variables))
        builder = stack.enter_context(ProcessPoolExecutor(1, SPAWN, set_up, (server.env,)))
        sys.exit(asyncio.run(Run(server, builder, stack.enter_context(Flooder(server))).main(options)))
