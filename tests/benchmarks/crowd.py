"""Crowds of people who each move every 2 s, half of them against Expert, while a tournament is being played.

    python -m tests.benchmarks.crowd [--people 160 200] [--web 2] [--against COMMIT]

A person follows a stream of views and asks for no reply to a move. Expert's reply is timed from sending a
move to the event that gives the turn back. Requests reach the web processes as that tree's proxy would send
them. A tree's crowds end with the first that has errors.
"""

import asyncio
import random
import time
from argparse import ArgumentParser
from contextlib import ExitStack, aclosing
from itertools import cycle
from pathlib import Path
from zlib import crc32

import uvloop

from tests.benchmarks.bench import Connection, another_web, cpu_by_part, deployment, sources, spread
from tests.support.callers import Caller
from tests.support.service import operator

GZIP = "Accept-Encoding: gzip"
ARRIVALS_A_SECOND = 20  # signing up and sitting down cost several turns
SETTLING_SECONDS = 3


class Person:
    def __init__(self, crowd, server):
        self.crowd, self.server, self.connections = crowd, server, []
        self.next_move, self._asking = None, {}

    async def connect(self, server, *headers):
        self.connections.append(await Connection.of_a_person(server, GZIP, *headers))
        return self.connections[-1]

    async def asking(self, server):
        if server not in self._asking or self._asking[server].reader.at_eof():
            self._asking[server] = await self.connect(server, *["Prefer: return=minimal"] * self.crowd.views)
        return self._asking[server]

    async def arrive(self):
        self.token = await (await self.asking(self.server)).guest()
        return self

    async def play(self, match, seat, against_expert):
        crowd, path = self.crowd, f"/matches/{match['id']}"
        server = crowd.servers[crc32(path.encode()) % len(crowd.servers)] if crowd.by_match else self.server
        connection, stream = await self.asking(server), await self.connect(server)
        self.next_move = self.next_move or time.monotonic() + random.uniform(0, crowd.every)
        sent, seen = None, 0
        async with aclosing(
            stream.events(f"{path}/events{'?view=true' * crowd.views}", self.token)
        ) as events:
            async for event in events:
                if event["status"] != "playing":
                    break
                if event["turn"] != seat or event["version"] <= seen:
                    continue
                if sent and against_expert:
                    crowd.replies.append(time.monotonic() - sent)
                view = event if crowd.views else await connection.call("GET", path, self.token)
                await asyncio.sleep(self.next_move - time.monotonic())
                sent, seen = time.monotonic(), view["version"]
                self.next_move += crowd.every  # a slow reply does not lighten the load
                await connection.move(self.token, view)
                crowd.moves.append(time.monotonic() - sent)
        stream.writer.close()


class Crowd:
    """People are dealt out among the web processes in turn, unless the proxy keeps a match on one."""

    def __init__(self, servers, *, views, every):
        self.servers, self.views, self.every = servers, views, every
        source = Path(servers[0].command[1]).resolve().parent
        self.by_match = "hash $match" in (source / "deploy/proxy/nginx.conf").read_text()
        self._next_server = cycle(servers)
        self.people, self.moves, self.replies = [], [], []

    async def table(self, against_expert, delay):
        await asyncio.sleep(delay)
        seated = [await Person(self, next(self._next_server)).arrive() for _ in range(2 - against_expert)]
        self.people += seated
        tokens = [person.token for person in seated]
        while True:
            host = await seated[0].asking(seated[0].server)
            if against_expert:
                match = await host.call("POST", "/matches", tokens[0], {"seats": ["me", "expert"]})
            else:
                match = await host.seat(tokens, turn_seconds=600)
            await asyncio.gather(
                *(each.play(match, seat, against_expert) for seat, each in enumerate(seated))
            )

    def _used(self):
        received = sum(each.received for person in self.people for each in person.connections)
        return cpu_by_part(self.servers) | {"bytes": received}

    async def measure(self, people, against_expert, seconds):
        """Sets `moves`, `replies`, `errors`, and what was `used` for each turn, once all have arrived."""
        kinds = [True] * against_expert + [False] * ((people - against_expert) // 2)
        arrivals = people / ARRIVALS_A_SECOND
        tables = [asyncio.create_task(self.table(kind, random.uniform(0, arrivals))) for kind in kinds]
        await asyncio.sleep(arrivals + SETTLING_SECONDS)
        before, self.moves, self.replies = await asyncio.to_thread(self._used), [], []
        failed, _ = await asyncio.wait(tables, timeout=seconds)
        self.errors = [task.exception() for task in failed]
        for task in tables:
            task.cancel()
        self.used = {part: (now - before[part]) / len(self.moves) for part, now in self._used().items()}
        for connection in (each for person in self.people for each in person.connections):
            connection.writer.close()
        return self


def await_expert(server):
    """A reply shows that the worker has loaded its kernel."""
    caller = Caller.guest(url=server.url)
    caller.await_turn(caller.move(caller.await_turn(caller.create("me", "expert"), seconds=300)), seconds=300)


def cpu_text(used):
    """The tournament is left out: it takes whatever is spare."""
    parts = {part: each * 1000 for part, each in used.items() if part not in ("bytes", "worker tournaments")}
    return f"{sum(parts.values()):.2f} ms ({', '.join(f'{part} {ms:.2f}' for part, ms in parts.items())})"


def run(name, source, options):
    with ExitStack() as stack:
        commands = ("worker live", "worker tournaments", "beat")
        server = stack.enter_context(deployment(*commands, source=source))
        servers = [server, *(stack.enter_context(another_web(server)) for _ in range(options.web - 1))]
        staff = operator(server)
        await_expert(server)
        tournament = staff.ok("POST", "/tournaments", {"pairs": 500})
        for people in options.people:
            crowd = Crowd(servers, views=True, every=2)
            uvloop.run(crowd.measure(people, people // 2, options.seconds))
            rate = len(crowd.moves) / options.seconds
            print(f"{name}, {people} people: {rate:.0f} moves a second, {len(crowd.errors)} errors")
            print(f"  move: {spread(crowd.moves)}\n  Expert's reply: {spread(crowd.replies)}")
            print(f"  CPU for a turn: {cpu_text(crowd.used)}", *map(repr, crowd.errors[:3]), flush=True)
            if crowd.errors:
                break
        tournament = staff.ok("GET", f"/tournaments/{tournament['id']}")
        print(f"the tournament is {tournament['status']}: {tournament['progress']}")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--web", type=int, default=2, help="processes; the compose file has two")
    parser.add_argument("--people", type=int, nargs="+", default=[200], help="one crowd after another")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--against", metavar="COMMIT")
    options = parser.parse_args()
    with ExitStack() as stack:
        for name, source in sources(stack, options.against).items():
            run(name, source, options)
