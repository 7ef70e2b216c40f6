"""200 people each move every 2 s, half of them against Expert, while a tournament is being played.

    python -m tests.benchmarks.crowd [--web 2] [--people 200]

Each follows their match's stream and fetches the view when it says that it is their turn, as a client does.
Expert's reply is timed from sending a move to the event that gives the turn back.
"""

import asyncio
import random
import time
from argparse import ArgumentParser
from contextlib import ExitStack
from itertools import cycle

from tests.benchmarks.bench import Connection, another_web, deployment, spread
from tests.support.callers import PASSWORD, Caller
from tests.support.service import MANY_ADDRESSES

EVERY, ARRIVALS, WARM_UP, SECONDS = 2, 10, 15, 60


class Person:
    def __init__(self, connection, token):
        self.connection, self.token = connection, token
        self.next_move = time.monotonic() + random.uniform(0, EVERY)
        self.moves, self.replies = [], []  # (when, how long)

    async def play(self, server, match, against_expert):
        stream, sent, seen = await (await Connection.open(server)).follow(match), None, 0
        seat = (await self.connection.call("GET", f"/matches/{match['id']}", self.token))["seat"]
        while (event := await stream.event())["status"] == "playing":
            if event["turn"] != seat or event["version"] < seen:
                continue
            if sent and against_expert:
                self.replies.append((sent, time.monotonic() - sent))
            view = await self.connection.call("GET", f"/matches/{match['id']}", self.token)
            await asyncio.sleep(self.next_move - time.monotonic())
            sent = time.monotonic()
            self.next_move += EVERY  # a slow reply does not lighten the load
            after = await self.connection.move(self.token, view)
            self.moves.append((sent, time.monotonic() - sent))
            seen = after["version"]
        stream.writer.close()


async def table(server, against_expert, people):
    await asyncio.sleep(random.uniform(0, ARRIVALS))
    seated = []
    for _ in range(1 if against_expert else 2):
        connection = await Connection.open(server)
        seated.append(Person(connection, await connection.guest()))
    people += seated
    while True:
        if against_expert:
            match = await connection.call("POST", "/matches", seated[0].token, {"seats": ["me", "expert"]})
        else:
            match = await connection.seat([person.token for person in seated], turn_seconds=60)
        await asyncio.gather(*(person.play(server, match, against_expert) for person in seated))


async def main(servers, crowd):
    people, kinds = [], [True] * (crowd // 2) + [False] * (crowd // 4)
    since = time.monotonic() + WARM_UP
    tables = [asyncio.create_task(table(*where, people)) for where in zip(cycle(servers), kinds)]
    failed, _ = await asyncio.wait(tables, timeout=WARM_UP + SECONDS)
    moves = [took for person in people for when, took in person.moves if when > since]
    replies = [took for person in people for when, took in person.replies if when > since]
    print(f"{len(people)} people, {len(moves) / SECONDS:.0f} of their moves a second, {len(failed)} errors")
    print(f"move: {spread(moves)}\nExpert's reply: {spread(replies)}")
    for task in failed:
        print(repr(task.exception()))


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--web", type=int, default=2, help="processes; the compose file has two")
    parser.add_argument("--people", type=int, default=200)
    options = parser.parse_args()
    with ExitStack() as stack:
        server = stack.enter_context(
            deployment(
                "worker live",
                "worker tournaments",
                "beat",
                DJANGO_SUPERUSER_PASSWORD=PASSWORD,
                **MANY_ADDRESSES,
            )
        )
        servers = [server, *(stack.enter_context(another_web(server)) for _ in range(options.web - 1))]
        server.scopa("createsuperuser", "--noinput", "--username", "operator").check_returncode()
        staff = Caller(server.url)
        staff.token = staff.ok("POST", "/tokens", {"username": "operator", "password": PASSWORD})["token"]
        # A reply shows that the worker has loaded its kernel.
        staff.await_turn(staff.move(staff.await_turn(staff.create("me", "expert"), seconds=300)), seconds=300)
        tournament = staff.ok("POST", "/tournaments", {"pairs": 500})
        asyncio.run(main(servers, options.people))
        tournament = staff.ok("GET", f"/tournaments/{tournament['id']}")
        print(f"the tournament is {tournament['status']}: {tournament['progress']}")
