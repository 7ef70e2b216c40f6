"""200 people each move every 2 s, half of them against Expert, while a tournament is being played.

    python -m tests.benchmarks.crowd

Each follows their match's stream and fetches the view when it says that it is their turn, as a client does.
Expert's reply is timed from sending a move to the event that gives the turn back.
"""

import asyncio
import random
import time

from tests.benchmarks.bench import Connection, deployment, spread
from tests.support.callers import PASSWORD, Caller

PEOPLE, EVERY, WARM_UP, SECONDS = 200, 2, 10, 60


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
            self.next_move = sent + EVERY
            after = await self.connection.move(self.token, view)
            self.moves.append((sent, time.monotonic() - sent))
            seen = after["version"]
        stream.writer.close()


async def table(server, against_expert, people):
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


async def main(server):
    people, kinds = [], [True] * (PEOPLE // 2) + [False] * (PEOPLE // 4)
    since = time.monotonic() + WARM_UP
    tables = [asyncio.create_task(table(server, against_expert, people)) for against_expert in kinds]
    failed, _ = await asyncio.wait(tables, timeout=WARM_UP + SECONDS)
    moves = [took for person in people for when, took in person.moves if when > since]
    replies = [took for person in people for when, took in person.replies if when > since]
    print(f"{len(people)} people, {len(moves) / SECONDS:.0f} of their moves a second, {len(failed)} errors")
    print(f"move: {spread(moves)}\nExpert's reply: {spread(replies)}")
    for task in failed:
        print(repr(task.exception()))


if __name__ == "__main__":
    with deployment(
        "worker live", "worker tournaments", "beat", DJANGO_SUPERUSER_PASSWORD=PASSWORD
    ) as server:
        server.scopa("createsuperuser", "--noinput", "--username", "operator").check_returncode()
        staff = Caller(server.url)
        staff.token = staff.ok("POST", "/tokens", {"username": "operator", "password": PASSWORD})["token"]
        # A reply shows that the worker has loaded its kernel.
        staff.await_turn(staff.move(staff.await_turn(staff.create("me", "expert"), seconds=300)), seconds=300)
        tournament = staff.ok("POST", "/tournaments", {"pairs": 500})
        asyncio.run(main(server))
        tournament = staff.ok("GET", f"/tournaments/{tournament['id']}")
        print(f"the tournament is {tournament['status']}: {tournament['progress']}")
