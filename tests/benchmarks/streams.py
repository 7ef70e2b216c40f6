"""One web process holds 2,000 streams while moves go on.

    python -m tests.benchmarks.streams

Latency runs from the time stamped on a move's row, just before its commit, to the opponent's event.
"""

import asyncio
import random
import resource
import time

import psutil
import psycopg

from tests.benchmarks.bench import Connection, deployment, spread
from tests.support.service import MANY_ADDRESSES

MATCHES, SECONDS, MOVES_PER_SECOND = 500, 35, 50  # four streams a match: each player's match and account


def usage(server, database):
    process = psutil.Process(server.popen.pid)
    query = "SELECT count(*) - 1 FROM pg_stat_activity WHERE datname = current_database()"
    redis = int(server.env["REDIS_URL"].rsplit(":", 1)[1].split("/")[0])
    to_redis = sum(bool(each.raddr) and each.raddr.port == redis for each in process.net_connections())
    return process.memory_info().rss, process.num_threads(), database.execute(query).fetchone()[0], to_redis


async def listen(stream, arrivals):
    while True:
        event = await stream.event()
        arrivals.setdefault(event["version"], time.time())


async def play(connection, tables, seconds, made):
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        table = random.choice(tables)
        token = table["tokens"][table["view"]["turn"]]
        table["view"] = await connection.move(
            token, await connection.call("GET", f"/matches/{table['view']['id']}", token)
        )
        made.append((table, table["view"]))
        await asyncio.sleep(random.expovariate(MOVES_PER_SECOND / 10))


async def main(server, database):
    connections, tables, made, listeners = [await Connection.open(server) for _ in range(10)], [], [], []
    for _ in range(MATCHES):
        tokens = [await connections[0].guest(), await connections[0].guest()]
        tables.append({"tokens": tokens, "view": await connections[0].seat(tokens), "arrivals": [{}, {}]})

    def everyone_plays(seconds, made):
        return asyncio.gather(
            *(play(each, tables[at::10], seconds, made) for at, each in enumerate(connections))
        )

    # Start every thread that the server will ever have, so that only the streams are measured.
    for _ in range(20):
        await asyncio.gather(*(each.call("GET", "/me", tables[0]["tokens"][0]) for each in connections))
    await everyone_plays(3, [])
    before = usage(server, database)
    for table in tables:
        for token, arrivals in zip(table["tokens"], table["arrivals"], strict=True):
            match, account = (
                await (await Connection.open(server)).follow(table["view"]),
                await Connection.open(server),
            )
            await account.send("GET", "/me/events", token)
            listeners += [
                asyncio.create_task(listen(match, arrivals)),
                asyncio.create_task(listen(account, {})),
            ]
    await everyone_plays(SECONDS, made)
    await asyncio.sleep(1)
    after = usage(server, database)

    assert not any(listener.done() for listener in listeners), "a stream closed"
    rows = database.execute("SELECT match_id, ply, seat, made_at FROM games_move")
    moves = {(match, ply): (seat, made_at.timestamp()) for match, ply, seat, made_at in rows}
    delays = []
    for table, view in made:
        seat, made_at = moves[view["id"], view["ply"] - 1]
        delays.append(table["arrivals"][1 - seat][view["version"]] - made_at)
    print(f"{len(listeners)} streams: {(after[0] - before[0]) / len(listeners) / 1000:.1f} KB each")
    for at, name in enumerate(("threads", "database connections", "Redis connections"), 1):
        print(f"{name}: {before[at]} without streams, {after[at]} with")
    print(f"move to opponent's event: {spread(delays)}")


if __name__ == "__main__":
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 10_000), hard))
    with (
        deployment(**MANY_ADDRESSES) as server,
        psycopg.connect(server.env["DATABASE_URL"], autocommit=True) as database,
    ):
        asyncio.run(main(server, database))
