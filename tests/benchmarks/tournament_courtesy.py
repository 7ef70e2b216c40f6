"""How soon a live bot answers in `scopa serve`, with and without a tournament in the same process.

    python -m tests.benchmarks.tournament_courtesy

Timed from sending a move to the stream's word that the bot has replied. The conditions take turns.
"""

import asyncio
import tempfile
import time

from tests.benchmarks.bench import Connection, spread
from tests.benchmarks.tournament_bench import operator
from tests.support.service import Server

ROUNDS, MOVES, THINKING_SECONDS = 4, 40, 0.1
# The cheapest bots hold the interpreter's lock nearly all the time; Master mostly computes without it.
CONDITIONS = {
    "no tournament": None,
    "Easy and Standard": ["easy", "standard"],
    "Master": ["expert", "master"],
}


async def replies(server, token):
    connection, seconds = await Connection.open(server), []
    match = await connection.call(
        "POST", "/matches", token, {"seats": ["me", "expert"], "rules": {"target": 51}}
    )
    stream = await (await Connection.open(server)).follow(match)

    async def my_turn(version):
        while (event := await stream.event())["version"] <= version or event["turn"] != 0:
            pass

    await my_turn(-1)
    while len(seconds) < MOVES:
        view = await connection.call("GET", f"/matches/{match['id']}", token)
        await asyncio.sleep(THINKING_SECONDS)
        started = time.perf_counter()
        await connection.move(token, view)
        await my_turn(view["version"])
        seconds.append(time.perf_counter() - started)
    return seconds


def main():
    timings = {name: [] for name in CONDITIONS}
    played = dict.fromkeys(CONDITIONS, 0)
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        staff = operator(server)
        for name, bots in [*CONDITIONS.items()] * ROUNDS:
            tournament = bots and staff.ok("POST", "/tournaments", {"bots": bots, "pairs": 1000})
            timings[name] += asyncio.run(replies(server, staff.token))
            if tournament:
                path = f"/tournaments/{tournament['id']}"
                played[name] += staff.ok("POST", f"{path}/cancel")["progress"]["played"]
                while not staff.ok("GET", path)["ended_at"]:
                    time.sleep(0.2)
    for name, seconds in timings.items():
        print(f"{name}: {spread(seconds)}; {played[name]} tournament matches stored meanwhile")


if __name__ == "__main__":
    main()
