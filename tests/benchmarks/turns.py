"""What a person's turn costs: CPU summed over every process, and bytes to the client.

    python -m tests.benchmarks.turns [--against COMMIT] [--web 1 4] [--python PROGRAM] [--fetching]

Twelve people play Scopa, four of them against Expert. Each moves four times a second, so that a round
holds whole matches. A client follows a stream of views, or with `--fetching` fetches the view after an event.
The floor is an empty DRF view with one commit, asked as often. Each case runs at the same time as this tree
with the first number of web processes, since a shared machine's speed changes from one second to the next.
"""

import asyncio
import statistics
import time
from argparse import ArgumentParser
from contextlib import ExitStack
from functools import partial

import uvloop

from tests.benchmarks.bench import Connection, another_web, cpu_by_part, deployment, sources, under
from tests.benchmarks.crowd import ARRIVALS_A_SECOND, SETTLING_SECONDS, Crowd, await_expert, cpu_text

PEOPLE, AGAINST_EXPERT, EVERY = 12, 4, 0.25


async def turns(servers, views, seconds):
    crowd = await Crowd(servers, views=views, every=EVERY).measure(PEOPLE, AGAINST_EXPERT, seconds)
    assert not crowd.errors, crowd.errors
    return crowd.used


async def floor(server, seconds):
    async def ask(number):
        connection = await Connection.of_a_person(server)
        for turn in range(count):
            await asyncio.sleep(began + (turn + number / PEOPLE) * EVERY - time.monotonic())
            await connection.call("POST", "/floor")
        connection.writer.close()

    await asyncio.sleep(PEOPLE / ARRIVALS_A_SECOND + SETTLING_SECONDS)
    count, before, began = int(seconds / EVERY), cpu_by_part([server]), time.monotonic()
    await asyncio.gather(*map(ask, range(PEOPLE)))
    return {part: (now - before[part]) / count / PEOPLE for part, now in cpu_by_part([server]).items()}


def start(stack, options):
    """How to measure each case for some seconds."""
    cases, trees = {}, sources(stack, options.against)
    trees |= {python: stack.enter_context(under(python)) for python in options.python}
    for name, source in trees.items():
        for web in options.web:
            server = stack.enter_context(deployment("worker live", "beat", source=source))
            await_expert(server)
            servers = [server, *(stack.enter_context(another_web(server)) for _ in range(web - 1))]
            cases[f"{name}, {web} web"] = partial(turns, servers, not options.fetching)
    empty = deployment(DJANGO_SETTINGS_MODULE="tests.benchmarks.floor.settings")
    return cases | {"floor": partial(floor, stack.enter_context(empty))}


async def together(cases, seconds):
    totals = []
    for name, used in zip(
        cases, await asyncio.gather(*(each(seconds) for each in cases.values())), strict=True
    ):
        received = f"; {used.pop('bytes'):.0f} bytes" if "bytes" in used else ""
        totals.append(sum(used.values()))
        print(f"{name}: {cpu_text(used)}{received}", flush=True)
    return totals


def main(cases, options):
    own = f"this tree, {options.web[0]} web"
    for name in [name for name in cases if name != own]:
        pair = {own: cases[own], name: cases[name]}
        rounds = [uvloop.run(together(pair, options.seconds)) for _ in range(options.rounds)]
        ratios = sorted(mine / other for mine, other in rounds)
        print(f"{own} / {name}: {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})\n")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--against", metavar="COMMIT")
    parser.add_argument("--web", type=int, nargs="+", default=[1], help="numbers of processes")
    parser.add_argument("--python", nargs="+", default=[], help="others to run this tree with")
    parser.add_argument("--fetching", action="store_true")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=15)
    options = parser.parse_args()
    with ExitStack() as stack:
        main(start(stack, options), options)
