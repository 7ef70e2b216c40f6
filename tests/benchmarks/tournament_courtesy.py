"""How soon a live bot answers in `scopa serve`, with and without a tournament in the same process.

    python -m tests.benchmarks.tournament_courtesy

Timed from sending a move to the stream's word that the bot has replied. The conditions take turns.
"""

import asyncio
import tempfile
import time

from tests.benchmarks.bench import Connection, cpu_seconds, spread
from tests.benchmarks.tournament_bench import operator
from tests.support.service import Server

ROUNDS, MOVES, THINKING_SECONDS = 4, 30, 0.1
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
    cpu = dict.fromkeys(CONDITIONS, 0)
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        staff = operator(server)
        for name, bots in [*CONDITIONS.items()] * ROUNDS:
            tournament = bots and staff.ok("POST", "/tournaments", {"bots": bots, "pairs": 1000})
            cpu[name] -= cpu_seconds(server)
            timings[name] += asyncio.run(replies(server, staff.token))
            cpu[name] += cpu_seconds(server)
            if tournament:
                path = f"/tournaments/{tournament['id']}"
                staff.ok("POST", f"{path}/cancel")
                while not staff.ok("GET", path)["ended_at"]:
                    time.sleep(0.2)
    for name, seconds in timings.items():
        print(f"{name}: {spread(seconds)}; the service used {cpu[name]:.1f} s of CPU")


if __name__ == "__main__":
    main()
