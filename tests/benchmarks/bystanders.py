"""The people beside a flood, and how long the service keeps them waiting."""

import asyncio
import itertools
import re
import statistics
import time
from collections import Counter
from contextlib import asynccontextmanager, suppress

from tests.benchmarks.visitors import Visitor, request

TABLES, MOVES_A_SECOND = 10, 40
CHALLENGES, JOINS, SWEEP_SECONDS = 5, 3, 2
PATIENCE = 20  # seconds


class Bystander(Visitor):
    """They ask again after a 429 or a 503, which is counted, and is part of their wait."""

    refusals = Counter()

    async def call(self, method, path, token=None, body=None):
        sent = request(self.address, method, path, token, body)
        while (reply := await self.exchange(sent)).status in (429, 503):
            self.refusals[f"{reply.status} to {method} {re.sub('[A-Za-z0-9]{16}', 'ID', path)}"] += 1
            await asyncio.sleep(1)
        assert reply.status < 300, (method, path, reply.json())
        return reply.content and reply.json()


class Table:
    """Two people in a long match, with the view of the one in turn."""

    async def open(self, server):
        self.visitor = await Bystander.open(server)
        self.tokens = [await self.visitor.guest(), await self.visitor.guest()]
        await self.read(None)
        return self

    async def read(self, view):
        if not view or view["ending"]:
            view = await self.visitor.seat(self.tokens, rules={"target": 51})
        self.view = await self.visitor.call("GET", f"/matches/{view['id']}", self.tokens[view["turn"]])

    async def move(self):
        began = time.monotonic()
        after = await self.visitor.move(self.tokens[self.view["turn"]], self.view)
        took = time.monotonic() - began
        await self.read(after)
        return took


async def open_tables(server):
    """Each is at another point of its hand, since the move that ends one is the slowest."""
    tables = [await Table().open(server) for _ in range(TABLES)]
    for number, table in enumerate(tables):
        for _ in range(36 * number // TABLES):
            await table.move()
    return tables


@asynccontextmanager
async def moving(tables):
    """Gives the moves' times. The tables move by the clock, so a long stall counts once for each."""
    times, going, began, gap = [], True, time.monotonic(), len(tables) / MOVES_A_SECOND

    async def play(number, table):
        first = began + number / MOVES_A_SECOND
        while going:
            await asyncio.sleep((first - time.monotonic()) % gap)
            if going:
                times.append(await table.move())
                await asyncio.sleep(0.002)  # or a timer that fired early would give two moves in one gap

    for table in tables:  # one that has been idle may be closed just as it is used
        table.visitor.writer.close()
        await table.read(table.view)
    playing = asyncio.gather(*itertools.starmap(play, enumerate(tables)))
    try:
        yield times
    finally:
        going = False
        await playing


async def moves_for(tables, seconds):
    async with moving(tables) as times:
        await asyncio.sleep(seconds)
    return times


async def timed(errand):
    """In seconds, and `PATIENCE` if they gave up."""
    began = time.monotonic()
    with suppress(TimeoutError):
        await asyncio.wait_for(errand, PATIENCE)
    return min(time.monotonic() - began, PATIENCE)


async def newcomer(server):
    visitor = await Bystander.open(server)
    made = await visitor.call("POST", "/guests")
    visitor.writer.close()
    return visitor, made["token"], made["player"]["id"]


# Each of these gets an errand ready. To call what it returns runs the errand, and gives the seconds.


async def review(server, played):
    """Of a copy of the same hand each time, since some hands take much longer than others."""
    visitor, token, _ = await newcomer(server)
    view = await visitor.call("POST", f"/matches/{played['id']}/branch", token, {"ply": played["ply"] - 1})
    path = f"/matches/{(await visitor.move(token, view))['id']}/review"
    visitor.writer.close()

    async def wait():
        await visitor.call("POST", path, token)
        while (await visitor.call("GET", path, token))["status"] != "done":
            await asyncio.sleep(0.05)

    return lambda: timed(wait())


async def notification(server):
    """The median of a few challenges, spread over the time between two sweeps."""

    async def challenge(host, other):
        (visitor, token, _), seats = host, ["me", {"player": other[2]}]
        match = await visitor.call("POST", "/matches", token, {"seats": seats})
        while not await server.gateway.has_heard(match["id"]):
            await asyncio.sleep(0.05)
        await visitor.call("POST", f"/matches/{match['id']}/cancel", token)

    async def later(number, pair):
        await asyncio.sleep(SWEEP_SECONDS * number / CHALLENGES)
        return await timed(challenge(*pair))

    async def run():
        return statistics.median(await asyncio.gather(*itertools.starmap(later, enumerate(pairs))))

    pairs = [(await newcomer(server), await newcomer(server)) for _ in range(CHALLENGES)]
    return run


async def join(server):
    """The median of a few who join the queue for Scopa, each after the last has left it."""

    async def visit(visitor, token, _):
        asking = asyncio.ensure_future(visitor.call("POST", "/quick-match", token, {"format": "scopa"}))
        if (took := await timed(asking)) < PATIENCE:
            await visitor.call("POST", f"/matches/{asking.result()['id']}/leave", token)
        return took

    async def run():
        return statistics.median([await visit(*each) for each in people])

    people = [await newcomer(server) for _ in range(JOINS)]
    return run
