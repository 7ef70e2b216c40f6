"""The web process's CPU for one move, with one process and with four.

    python -m tests.benchmarks.moves [--against COMMIT]

Eight tables play whole matches of Scopa. They read each deck from the database, so that nearly every
request is a move. Rounds alternate, so that noise falls on all.
"""

import asyncio
import itertools
import re
import statistics
import time
from argparse import ArgumentParser
from contextlib import ExitStack

import psycopg
import uvloop

from games.rules.hand import HandState
from games.rules.options import Rules
from tests.benchmarks.bench import Connection, another_web, cpu_seconds, deployment, sources

TABLES = 8
MINIMAL = "Prefer: return=minimal"
NEXT_HAND = """SELECT first_ply, dealer, deck FROM games_hand WHERE match_id = %s AND points IS NULL"""


async def table(servers, headers, database):
    """Yields after each move. `servers` are by seat."""
    connections = [await Connection.of_a_person(server, *headers) for server in servers]
    tokens = [await connection.guest() for connection in connections]
    while True:
        match = (await connections[0].seat(tokens))["id"]
        while hand := database.execute(NEXT_HAND, [match]).fetchone():
            first_ply, dealer, deck = hand
            state = HandState.deal(Rules(), dealer, re.findall("..", deck))
            while not state.is_over:
                move = state.legal_moves()[0]
                view = {"id": match, "ply": first_ply + len(state.log), "legal": [move.to_dict()]}
                await connections[state.turn].move(tokens[state.turn], view)
                state = state.replay([move])
                yield


class Case:
    def __init__(self, servers, *headers, apart=False):
        """With `apart`, a table's two players are on different processes, so every copy is stale."""
        self.servers, self.headers, self.apart = servers, headers, apart
        self.rates, self.costs = [], []

    async def measure(self, seconds):
        async def play(number):
            seats = [self.servers[(number + seat * self.apart) % len(self.servers)] for seat in (0, 1)]
            moves = table(seats, self.headers, database)
            for made in itertools.count(1):
                await anext(moves)
                if time.monotonic() > started + seconds:
                    return made

        with psycopg.connect(self.servers[0].env["DATABASE_URL"], autocommit=True) as database:
            started, cpu = time.monotonic(), sum(map(cpu_seconds, self.servers))
            made = sum(await asyncio.gather(*map(play, range(TABLES))))
        self.rates.append(made / (time.monotonic() - started))
        self.costs.append((sum(map(cpu_seconds, self.servers)) - cpu) / made * 1000)


def start(stack, options):
    cases = {}
    for name, source in sources(stack, options.against).items():
        server = stack.enter_context(deployment(source=source))
        four = [server, *(stack.enter_context(another_web(server)) for _ in range(3))]
        cases[f"{name}, answered with 204"] = Case([server], MINIMAL)
        cases[f"{name}, answered with the view"] = Case([server])
        cases[f"{name}, four processes, a table on one"] = Case(four, MINIMAL)
        cases[f"{name}, four processes, a table on two"] = Case(four, MINIMAL, apart=True)
    return cases


def main(cases, options):
    for seconds in (2, *[options.seconds] * options.rounds):  # the first warms up
        for case in cases.values():
            uvloop.run(case.measure(seconds))
    base = next(iter(cases.values())).costs[1:]
    for name, case in cases.items():
        rate, cost = statistics.median(case.rates[1:]), statistics.median(case.costs[1:])
        ratios = sorted(each / same_round for each, same_round in zip(case.costs[1:], base, strict=True))
        share = f"{statistics.median(ratios):.2f} of the first ({ratios[0]:.2f} to {ratios[-1]:.2f})"
        print(f"{name}: {rate:.0f}/s, {cost:.2f} ms of web CPU each, {share}")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--against", metavar="COMMIT")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=6)
    options = parser.parse_args()
    with ExitStack() as stack:
        main(start(stack, options), options)
