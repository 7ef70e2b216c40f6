"""The caller who floods: a process of its own at a low priority, which reads only the replies' statuses."""

import asyncio
import itertools
import math
import multiprocessing
import os
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import asynccontextmanager, suppress
from types import SimpleNamespace

import uvloop

from tests.benchmarks.visitors import Visitor

SPAWN = multiprocessing.get_context("spawn")
LONGEST_SECONDS = 240  # whatever becomes of the benchmark
_events = SimpleNamespace()


class Flooder(ProcessPoolExecutor):
    def __init__(self, server):
        self.port, self.begun, self.stopped = server.port, SPAWN.Event(), SPAWN.Event()
        super().__init__(1, SPAWN, _set_up, (self.begun, self.stopped))
        self.submit(int).result()  # so that it does not start up while anybody is being timed

    @asynccontextmanager
    async def flooding(self, address, work):
        """Runs `work(flow)` there, and enters once that has begun. Gives the future of its `Flow`."""
        self.begun.clear()
        self.stopped.clear()
        flow = asyncio.wrap_future(self.submit(_run, Flow(self.port, address), work))
        try:
            while not (self.begun.is_set() or flow.done()):
                await asyncio.sleep(0.005)
            yield flow
        finally:
            self.stopped.set()
            await flow


def _set_up(begun, stopped):
    os.nice(10)
    _events.begun, _events.stopped = begun, stopped


def _run(flow, work):
    uvloop.run(asyncio.wait_for(work(flow), LONGEST_SECONDS))
    return flow


class Flow:
    """One flood's requests, all from one address, and what became of them."""

    def __init__(self, port, address):
        self.port, self.address, self.outcomes, self.note = port, address, Counter(), ""

    def begin(self):
        _events.begun.set()

    @property
    def is_on(self):
        return not _events.stopped.is_set()

    async def connect(self):
        return await Visitor.open(self, self.address)

    async def send(self, visitor, sent):
        """The reply, or None if the server hung up."""
        with suppress(ConnectionError, asyncio.IncompleteReadError):
            reply = await visitor.exchange(sent)
            self.outcomes[reply.outcome] += 1
            return reply
        self.outcomes["hung up"] += 1
        visitor.writer.close()

    def __str__(self):
        return ", ".join(f"{outcome} x{count}" for outcome, count in self.outcomes.most_common()) + self.note


async def repeat(requests, flow, *, connections, rate, most=math.inf, seconds=math.inf, until_refused=False):
    """Sends the requests round and round, `rate` a second if the server keeps up."""
    numbers, began = itertools.count(), time.monotonic()

    async def keep_sending(visitor):
        while (number := next(numbers)) < most:
            await asyncio.sleep(began + number / rate - time.monotonic())
            if not flow.is_on or time.monotonic() > began + seconds:
                break
            reply = await flow.send(visitor, requests[number % len(requests)])
            if reply and reply.is_stream:
                visitor.writer.close()
            if until_refused and reply and 400 <= reply.status < 500:
                break
        visitor.writer.close()

    visitors = [await flow.connect() for _ in range(connections)]
    flow.begin()
    await asyncio.gather(*map(keep_sending, visitors))
