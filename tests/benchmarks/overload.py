"""The part of `shares` in which many people ask for more turns than the service can play."""

import asyncio
import random
import time
from collections import Counter, deque

from tests.benchmarks.bench import spread
from tests.benchmarks.visitors import Visitor

TABLES = 1600  # each waits for its answer, so too few cannot overload the service
OVERLOAD, GIVES_UP_AFTER = 2.5, 5


class Table:
    """Two people. A turn is the view and then the move, and a refusal of either wastes it."""

    async def open(self, server, tokens):
        self.server, self.tokens, self.visitor = server, tokens, await Visitor.open(server)
        self.view = await self.visitor.seat(tokens)
        return self

    async def turn(self):
        if self.visitor.reader.at_eof():
            self.visitor = await Visitor.open(self.server)
        try:
            return await asyncio.wait_for(self._turn(), GIVES_UP_AFTER)
        except TimeoutError:
            self.visitor.writer.close()
            self.visitor = await Visitor.open(self.server)
            return "given up"

    async def _turn(self):
        if self.view["ending"]:
            self.view = await self.visitor.seat(self.tokens)
        path, token = f"/matches/{self.view['id']}", self.tokens[self.view["turn"]]
        status, view = await self.visitor.ask("GET", path, token)
        if status != 200:
            return f"view {status}"
        self.view = view
        if not view["legal"]:
            return "out of step"
        move = {"ply": view["ply"], **view["legal"][0]}
        status, view = await self.visitor.ask("POST", f"{path}/moves", token, move)
        if status != 200:
            return f"move {status}"
        self.view = view
        return "played"


async def capacity(idle, seconds):
    """Turns a second, from sixteen clients that never pause."""
    began, outcomes = time.monotonic(), Counter()

    async def play():
        while time.monotonic() < began + seconds:
            table = idle.popleft()
            outcome = await table.turn()
            outcomes[outcome] += 1
            idle.append(table)

    await asyncio.gather(*(play() for _ in range(16)))
    return outcomes["played"] / (time.monotonic() - began)


async def flood(idle, rate, seconds):
    """Turns begin at `rate`, whatever becomes of them. Counts those that were played within `seconds`."""
    began, ended, turns = time.monotonic(), [], []

    async def play(table):
        sent = time.monotonic()
        outcome = await table.turn()
        ended.append((outcome, sent, time.monotonic()))
        idle.append(table)

    for number in range(int(rate * seconds)):
        await asyncio.sleep(began + number / rate - time.monotonic())
        if idle:
            turns.append(asyncio.create_task(play(idle.popleft())))
    await asyncio.gather(*turns)
    print(
        f"  {len(turns) / seconds:.0f} turns a second were begun: {dict(Counter(each[0] for each in ended))}"
    )
    for name, wanted in (("played", "played"), ("refused", "503")):
        if len(took := [end - sent for outcome, sent, end in ended if outcome.endswith(wanted)]) > 1:
            print(f"  {name}: {spread(took)}")
    return sum(outcome == "played" and end < began + seconds for outcome, _, end in ended) / seconds


async def overload(server, seconds):
    print("overload:")
    idle = deque()
    for _ in range(TABLES // 2):
        visitor = await Visitor.open(server)
        tokens = [await visitor.guest(), await visitor.guest()]
        idle += [await Table().open(server, tokens), await Table().open(server, tokens)]
        visitor.writer.close()
    random.shuffle(idle)
    before = await capacity(idle, seconds / 2)
    useful = await flood(idle, OVERLOAD * before, seconds)
    after = await capacity(idle, seconds / 2)
    print(f"  capacity {before:.0f} turns a second before and {after:.0f} after")
    print(f"  {useful:.0f} were played each second: {2 * useful / (before + after):.2f} of their mean")
