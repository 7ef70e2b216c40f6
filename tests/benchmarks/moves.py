"""Moves per second through one web process, beside a bare DRF view and pgbench in the same run.

    python -m tests.benchmarks.moves

Eight connections play whole matches of Scopa. They read each deck from the database, so that every request
is a move. Rounds of real and bare moves alternate, so that noise falls on both.
"""

import asyncio
import itertools
import re
import statistics
import subprocess
import time

import psycopg

from games.rules.hand import HandState
from games.rules.options import Rules
from tests.benchmarks.bench import Connection, cpu_seconds, deployment
from tests.support.service import MANY_ADDRESSES

CONNECTIONS, ROUNDS, SECONDS = 8, 5, 4

# A move's statements. The match is one of `matches`, which the benchmark has just played.
PGBENCH = r"""
\set ply random(1000000, 2000000000)
SELECT * FROM players_token t JOIN players_player p ON p.id = t.player_id WHERE t.digest = 'none';
SELECT id AS match FROM bench_matches WHERE client = :client_id \gset
BEGIN;
SELECT * FROM games_match WHERE id = :match FOR NO KEY UPDATE;
SELECT * FROM games_seat s LEFT JOIN players_player p ON p.id = s.player_id WHERE s.match_id = :match;
SELECT h.*, (SELECT string_agg(m.ply || ' ' || m.card || m.capture, ',') FROM games_move m
  WHERE m.match_id = h.match_id AND m.ply >= h.first_ply AND m.ply < h.first_ply + 36)
  FROM games_hand h WHERE h.match_id = :match;
INSERT INTO games_move (match_id, ply, seat, card, capture, auto, made_at)
  VALUES (:match, :ply, 0, '7D', '', false, now()) ON CONFLICT DO NOTHING;
UPDATE games_match SET version = version + 1, due_at = now() + interval '1 day' WHERE id = :match;
COMMIT;
"""


async def real_moves(connection, database):
    tokens = [await connection.guest(), await connection.guest()]
    while True:
        view = await connection.seat(tokens)
        while view["status"] == "playing":
            query = "SELECT dealer, deck FROM games_hand WHERE match_id = %s AND number = %s"
            dealer, deck = database.execute(query, [view["id"], view["hand"]["number"]]).fetchone()
            state = HandState.deal(Rules(), dealer, re.findall("..", deck))
            while not state.is_over:
                move = state.legal_moves()[0]
                view = await connection.move(tokens[state.turn], view | {"legal": [move.to_dict()]})
                state = state.replay([move])
                yield


async def bare_moves(connection):
    match = await connection.call("POST", "/matches", await connection.guest(), {"seats": ["me", "open"]})
    for ply in itertools.count():
        await connection.call("POST", f"/bare/{match['id']}", body={"ply": ply, "card": "7D", "capture": []})
        yield


async def measure(server, players, seconds):
    """Moves per second, and the web process's CPU milliseconds per move."""
    started, cpu = time.monotonic(), cpu_seconds(server)

    async def play(player):
        for made in itertools.count(1):
            await anext(player)
            if time.monotonic() > started + seconds:
                return made

    made = sum(await asyncio.gather(*map(play, players)))
    return made / (time.monotonic() - started), (cpu_seconds(server) - cpu) / made * 1000


def pgbench(url, database):
    database.execute(
        "CREATE TABLE bench_matches AS SELECT row_number() OVER (ORDER BY ply DESC) - 1 AS client, id "
        f"FROM games_match ORDER BY ply DESC LIMIT {CONNECTIONS}"
    )
    command = ["pgbench", "-n", "-M", "prepared", "-c", str(CONNECTIONS), "-T", str(SECONDS), "-f", "-", url]
    report = subprocess.run(command, input=PGBENCH, capture_output=True, text=True, check=True).stdout
    return float(re.search(r"tps = ([\d.]+)", report)[1])


async def main(server, database):
    real = [real_moves(await Connection.open(server), database) for _ in range(CONNECTIONS)]
    bare = [bare_moves(await Connection.open(server)) for _ in range(CONNECTIONS)]
    await measure(server, real + bare, 2)
    rounds = [[await measure(server, players, SECONDS) for players in (real, bare)] for _ in range(ROUNDS)]
    for name, figures in zip(("real moves", "bare view"), zip(*rounds, strict=True), strict=True):
        rate, cpu = map(statistics.median, zip(*figures, strict=True))
        print(f"{name}: {rate:.0f}/s, {cpu:.2f} ms of web CPU each")
    ratios = sorted(real[0] / bare[0] for real, bare in rounds)
    print(f"real / bare: {statistics.median(ratios):.2f} (rounds {ratios[0]:.2f} to {ratios[-1]:.2f})")
    print(f"pgbench on a move's SQL: {pgbench(server.env['DATABASE_URL'], database):.0f}/s")


if __name__ == "__main__":
    with (
        deployment(DJANGO_SETTINGS_MODULE="tests.benchmarks.bare_settings", **MANY_ADDRESSES) as server,
        psycopg.connect(server.env["DATABASE_URL"], autocommit=True) as database,
    ):
        asyncio.run(main(server, database))
