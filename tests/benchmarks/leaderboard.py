"""Leaderboard latency with 100,000 rated players on PostgreSQL, over HTTP, one request at a time.

    python -m tests.benchmarks.leaderboard

Everyone has played this month. The second round follows a rewrite of a fifth of the rows with no vacuum,
which is about as stale as autovacuum lets a table get.
"""

import asyncio
import random
import time

import psycopg

from tests.benchmarks.bench import Connection, cpu_seconds, deployment, spread
from tests.support.callers import Caller

PLAYERS, SAMPLES = 100_000, 100
BOARD = "/leaderboards/scopa"

_PLAYERS = """
    INSERT INTO players_player (id, kind, name, password, is_active, is_staff, is_superuser, created_at)
    SELECT left(md5(n::text), 16), 'registered', 'player' || n, '!', true, false, false, now()
    FROM generate_series(2, %s) n
"""
# Ratings are roughly normal, and the caller's is the lowest: a rank costs more the further down it is.
_STANDINGS = """
    INSERT INTO ratings_standing
        (pool, format, period, holder, player_id, rating, depth, provisional, listed, matches, wins)
    SELECT 'people', 'scopa', period, id, id, rating, -rating, false, true, 40, 20
    FROM (SELECT id, CASE WHEN id = %s THEN 900 ELSE 1050 + (300 * (random() + random() + random()))::int END
          AS rating FROM players_player) players,
         (VALUES ('all'), (to_char(now() AT TIME ZONE 'UTC', 'YYYY-MM'))) periods (period)
"""
_RECOUNT = "from tournaments.ratings.standings import recount; recount('scopa')"


async def measure(server, token, places):
    connection, dice = await Connection.open(server), random.Random(1)
    questions = {
        "first page": lambda: BOARD,
        "any page": lambda: "{}?cursor={}_{}".format(BOARD, *dice.choice(places)),
        "around anyone": lambda: f"{BOARD}?around={dice.choice(places)[1]}",
        "around me, last of all": lambda: f"{BOARD}?around=me",
        "the same, this month": lambda: f"{BOARD}?around=me&period=month",
    }
    timings = {name: [] for name in questions}
    for name, path in [*questions.items()] * SAMPLES:
        started = time.perf_counter()
        page = await connection.call("GET", path(), token)
        timings[name].append(time.perf_counter() - started)
        assert "me" not in name or page["results"][-1]["rank"] == PLAYERS
    for name, seconds in timings.items():
        print(f"  {name}: {spread(seconds)}")


def main():
    with deployment() as server, psycopg.connect(server.env["DATABASE_URL"], autocommit=True) as database:
        me = Caller.registered(url=server.url)
        database.execute("ALTER TABLE ratings_standing SET (autovacuum_enabled = false)")
        database.execute(_PLAYERS, [PLAYERS])
        database.execute(_STANDINGS, [me.id])
        places = database.execute(
            "SELECT depth, holder FROM ratings_standing WHERE period = 'all'"
        ).fetchall()
        for title, statement in (
            ("Vacuumed", "VACUUM ANALYZE"),
            (
                "A fifth rewritten",
                "UPDATE ratings_standing SET depth = depth - 1, rating = rating + 1 WHERE random() < 0.2",
            ),
        ):
            database.execute(statement)
            server.scopa("shell", "-c", _RECOUNT).check_returncode()
            print(title)
            before = cpu_seconds(server)
            asyncio.run(measure(server, me.token, places))
            print(f"  web CPU: {(cpu_seconds(server) - before) / SAMPLES / 5 * 1000:.1f} ms a request")


if __name__ == "__main__":
    main()
