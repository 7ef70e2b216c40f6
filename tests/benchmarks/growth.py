"""Move and view latency with 1,000,000 stored moves against 100,000, and the bytes that a match takes.

    python -m tests.benchmarks.growth

Two deployments are filled with copies of really played matches, then asked in turn, request by request.
"""

import asyncio
import statistics
import time

import psycopg

from tests.benchmarks.bench import Connection, deployment, spread

SIZES, PLAYED, SAMPLES = (100_000, 1_000_000), 10, 1000
TABLES = {"games_match": "id", "games_seat": "match_id", "games_hand": "match_id", "games_move": "match_id"}


async def play(server, timings):
    """Whole matches, a view and a move at each step."""
    connection = await Connection.open(server)
    tokens = [await connection.guest(), await connection.guest()]
    while True:
        view = await connection.seat(tokens)
        while view["turn"] is not None:
            token, started = tokens[view["turn"]], time.perf_counter()
            view = await connection.call("GET", f"/matches/{view['id']}", token)
            seen = time.perf_counter()
            view = await connection.move(token, view)
            timings.append((seen - started, time.perf_counter() - seen))
            yield view


def fill(database, moves):
    """Copies every match under new ids until there are so many moves."""
    copies = -(-moves // database.execute("SELECT count(*) FROM games_move").fetchone()[0]) - 1
    for table, key in TABLES.items():
        columns = [column.name for column in database.execute(f"SELECT * FROM {table} LIMIT 0").description]
        columns = [name for name in columns if name != "id" or key == "id"]
        changed = {key: f"left(md5({key} || copy), 16)", "invite": "left(md5(id || copy), 12)"}
        values = ", ".join(changed.get(name, f'"{name}"') for name in columns)
        names = ", ".join(f'"{name}"' for name in columns)
        database.execute(
            f"INSERT INTO {table} ({names}) SELECT {values} FROM generate_series(1, {copies}) copy, {table}"
        )
    database.execute("VACUUM ANALYZE")
    matches, moves = database.execute("SELECT count(*), sum(ply) FROM games_match").fetchone()
    sizes = {
        table: database.execute("SELECT pg_total_relation_size(%s)", [table]).fetchone()[0]
        for table in TABLES
    }
    each = ", ".join(f"{table} {size / matches:.0f}" for table, size in sizes.items())
    print(f"{moves} moves in {matches} matches: {sum(sizes.values()) / matches:.0f} bytes a match ({each})")


async def main(servers):
    timings = [[] for _ in servers]
    players = [play(server, timed) for server, timed in zip(servers, timings, strict=True)]
    for server, player, size in zip(servers, players, SIZES, strict=True):
        for _ in range(PLAYED):
            while (await anext(player))["status"] == "playing":
                pass
        with psycopg.connect(server.env["DATABASE_URL"], autocommit=True) as database:
            fill(database, size)
    players = [play(server, timed) for server, timed in zip(servers, timings, strict=True)]
    for _ in range(SAMPLES):
        for player in players:
            await anext(player)
    for at, name in enumerate(("view", "move")):
        small, large = ([timing[at] for timing in timed[-SAMPLES:]] for timed in timings)
        print(f"{name}: {spread(small)} against {spread(large)}")
        print(
            f"{name}, large / small at the median: {statistics.median(large) / statistics.median(small):.2f}"
        )


if __name__ == "__main__":
    with deployment() as small, deployment() as large:
        asyncio.run(main([small, large]))
