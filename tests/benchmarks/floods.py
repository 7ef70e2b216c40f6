"""The floods of `shares`. Each comes from one address, and keeps to the documented limits.

Each function sets one up, from other addresses or in the shell where that would take too long, and yields it.
"""

import asyncio
import itertools
import os
import time
from collections.abc import Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import NamedTuple

from tests.benchmarks.bystanders import Bystander, timed
from tests.benchmarks.flooder import repeat
from tests.benchmarks.visitors import Visitor, in_shell, new_address, request

FLOODS = {}
PLAYER_REQUESTS, ANONYMOUS_REQUESTS, NEW_GUESTS = 3000, 6000, 150
ENTRIES, STREAMS, MATCHES, QUEUED = 256, 5000, 3000, 240
NAME = "Flooder"


class Flood(NamedTuple):
    work: Callable  # for the flooder's process
    piles_up: bool = False  # the errands wait until all of it has been sent
    errand: Callable | None = None  # one that only this flood can hold up; it gives a line to print


class Source:
    """One flood's address. What a limit allows is spread over `seconds`, for which the flood should last."""

    def __init__(self, server, seconds):
        self.server, self.seconds, self.address = server, seconds, new_address()
        self.request = partial(request, self.address)

    async def guests(self, count):
        """Their tokens. Those that one address may not make are made at others."""
        tokens = []
        for number in range(count):
            if number % NEW_GUESTS == 0:
                visitor = await Visitor.open(self.server, None if number else self.address)
            tokens.append((await visitor.call("POST", "/guests", body={"name": NAME}))["token"])
        return tokens

    def repeating(self, requests, *, most, connections=8):
        return partial(repeat, requests, connections=connections, rate=most / self.seconds, most=most)

    async def clear_up(self):
        await in_shell(self.server, CLEAR_UP)


CLEAR_UP = f"""
from django.db import IntegrityError
from games.models import Match
for _ in range(20):
    try:
        Match.objects.filter(seats__player__name="{NAME}", competition="").exclude(status="finished").delete()
        break
    except IntegrityError:  # a worker has just noted a notification of one
        pass
"""


def flood(function):
    FLOODS[function.__name__] = asynccontextmanager(function)


@flood
async def marks(source):
    """A guest's name of 32,000 combining marks, in the order that is slowest to normalise."""
    name = "a" + "\u0301" * 16_000 + "\u0316" * 16_000
    sent = source.request("POST", "/guests", body={"name": name})
    yield Flood(source.repeating([sent], most=ANONYMOUS_REQUESTS, connections=1))


async def _listing(source, token):
    """The path of a page of 100 matches."""
    visitor = await Visitor.open(source.server)
    for _ in range(100):
        await visitor.call("POST", "/matches", token, {"seats": ["me", "open"]})
    return "/matches?limit=200"


@flood
async def spellings(source):
    """One token after one to eight spaces, on 32 connections."""
    [token] = await source.guests(1)
    path = await _listing(source, token)
    sent = [source.request("GET", path, " " * spaces + token) for spaces in range(8)]
    yield Flood(source.repeating(sent, most=PLAYER_REQUESTS - 100, connections=32))
    await source.clear_up()


@flood
async def tokens(source):
    """Sixteen guests on 32 connections, who all read one large competition."""
    path = await _round_robin(source.server)
    sent = [source.request("GET", path, token) for token in await source.guests(16)]
    yield Flood(source.repeating(sent, most=16 * PLAYER_REQUESTS, connections=32))


async def _organise(server, **terms):
    """The organiser's connection and token, and the competition's path."""
    visitor = await Bystander.open(server)
    account = {"username": f"organiser{time.time_ns()}", "password": "seven of coins"}
    token = (await visitor.call("POST", "/players", body=account))["token"]
    made = await visitor.call("POST", "/competitions", token, {"name": "Cup", "public": True, **terms})
    return visitor, token, f"/competitions/{made['id']}"


PLAY_ROUNDS = """
from tournaments.competitions import rounds, store
for _ in range({count}):
    rounds.start_next("{id}")
    with store.locked("{id}") as competition:
        tables = competition.tables.filter(round=competition.round)
        tables.update(done=True, by_hand=True, home_score=11, away_score=7, home_points=1)
        rounds.end_if_played(competition)
"""


async def _round_robin(server):
    """The path of one with 256 entries and all but its last round played. It is made once."""
    if not hasattr(server, "round_robin"):
        visitor, token, path = await _organise(server, play="cards", system="round_robin")
        names = map("".join, itertools.product("bcdfglmnprstvzhk", repeat=2))
        text = "\n".join(f"Ross{name}" for name in names)
        await visitor.call("POST", f"{path}/entries/paste", token, {"text": text})
        await in_shell(server, PLAY_ROUNDS.format(id=path.rpartition("/")[2], count=ENTRIES - 2))
        server.round_robin = path
    return server.round_robin


async def _reading(source, part, most=ANONYMOUS_REQUESTS):
    sent = source.request("GET", await _round_robin(source.server) + part)
    return Flood(source.repeating([sent], most=most))


@flood
async def rounds(source):
    """The largest page of that round robin's rounds, with no token."""
    yield await _reading(source, "/rounds?limit=200")


@flood
async def competition(source):
    yield await _reading(source, "")


@flood
async def csv(source):
    yield await _reading(source, "/results.csv", most=300)


async def _watch_and_play(watching, players, view, flow):
    """The streams are emptied once a second, which costs far less than waking for each event."""
    streams, received = [], 0

    async def watch():
        while watching:
            sent, visitor = watching.pop(), await flow.connect()
            if (reply := await flow.send(visitor, sent)) and reply.is_stream:
                visitor.writer.transport.pause_reading()
                streams.append(visitor.writer)
            else:
                visitor.writer.close()

    async def empty():
        nonlocal received
        while flow.is_on:
            await asyncio.sleep(1)
            for stream in streams:
                with suppress(BlockingIOError, ConnectionError):
                    received += len(os.read(stream.get_extra_info("socket").fileno(), 2**16))

    await asyncio.gather(*(watch() for _ in range(4)))
    visitor, emptying, moves = await flow.connect(), asyncio.create_task(empty()), 0
    flow.begin()
    while flow.is_on and not view["ending"]:
        with suppress(AssertionError):  # a refusal
            view, _ = await asyncio.gather(visitor.turn(players, view), asyncio.sleep(1 / 40))
            moves += 1
    await emptying
    flow.note = f"; {moves} moves sent them {received / 2**20:.1f} MB"
    for stream in streams:
        stream.close()


@flood
async def spectators(source):
    """A hundred guests hold 50 compressed streams each, of a match played at up to 40 moves a second."""
    first, second, *others = await source.guests(2 + STREAMS // 50)
    view = await (await Visitor.open(source.server)).seat([first, second], rules={"hands": 20})
    watching = [source.request("GET", f"/matches/{view['id']}/events?view=true", each) for each in others]
    yield Flood(partial(_watch_and_play, watching * 50, [first, second], view))
    await source.clear_up()


@flood
async def lines(source):
    """13,000 lines, pasted into somebody else's competition."""
    [token], (*_, path) = await source.guests(1), await _organise(source.server, play="cards")
    sent = source.request("POST", f"{path}/entries/paste", token, {"text": "a,b\n" * 13_000})
    yield Flood(source.repeating([sent], most=600))


@flood
async def seats(source):
    """A match with 3,000 players to challenge."""
    [token], visitor = await source.guests(1), await Visitor.open(source.server)
    await visitor.ask("POST", "/players", body={"username": "bea", "password": "seven of coins"})
    sent = source.request("POST", "/matches", token, {"seats": ["me", *[{"player": "bea"}] * 2999]})
    yield Flood(source.repeating([sent], most=PLAYER_REQUESTS))


@flood
async def reviews(source):
    """Three guests branch a match of 20 hands at its last move, 24 times, and keep asking for the reviews."""
    visitor, sent = await Visitor.open(source.server), []
    played = await visitor.play(hands=20)
    visitor = await Visitor.open(source.server, source.address)
    for token in await source.guests(3) * 8:
        copy = await visitor.call(
            "POST", f"/matches/{played['id']}/branch", token, {"ply": played["ply"] - 1}
        )
        sent.append(source.request("POST", f"/matches/{copy['id']}/review", token))
    yield Flood(source.repeating(sent, most=150, connections=1))
    await source.clear_up()


async def _begin_matches(pairs, flow):
    async def insist(visitor, *asked):
        sent = request(flow.address, "POST", *asked)
        while not (reply := await flow.send(visitor, sent)) or reply.status == 503:
            await asyncio.sleep(0.1)
        return reply

    async def begin(visitor):
        while pairs and flow.is_on:
            host, guest = pairs.pop()
            if (made := await insist(visitor, "/matches", host, {"seats": ["me", "open"]})).status == 201:
                await insist(visitor, f"/invites/{made.json()['invite']}/accept", guest)

    flow.begin()
    await asyncio.gather(*[begin(await flow.connect()) for _ in range(4)])


@flood
async def matches(source):
    """Sixty guests begin 3,000 matches, and each host is owed a notification."""
    guests = await source.guests(2 * MATCHES // 100)
    pairs = list(zip(guests[::2], guests[1::2], strict=True)) * 100
    yield Flood(partial(_begin_matches, pairs), piles_up=True)
    await source.clear_up()


@flood
async def entries(source):
    """One of a Swiss's 256 entrants enters again and again, while its organiser draws the second round."""
    organiser, token, path = await _organise(source.server, turn_seconds=3600)
    entrants = await source.guests(ENTRIES)
    for entrant in entrants:
        await (visitor := await Visitor.open(source.server)).call("POST", f"{path}/entries", entrant, {})
        visitor.writer.close()
    await in_shell(source.server, PLAY_ROUNDS.format(id=path.rpartition("/")[2], count=1))

    def draw():
        return timed(organiser.call("POST", f"{path}/rounds", token, {"number": 2}))

    async def errand():
        organiser.writer.close()
        took = await draw()
        organiser.writer.close()
        drawn = (await organiser.call("GET", path, token))["round"] == 2
        return f"the round was {'drawn' if drawn else 'NOT drawn'} in {took:.2f} s; {usual:.2f} s when quiet"

    organiser.writer.close()
    usual = await draw()
    await organiser.call("DELETE", f"{path}/rounds/2", token)
    await asyncio.sleep(4)  # while its matches are called off
    sent = source.request("POST", f"{path}/entries", entrants[0], {})
    yield Flood(source.repeating([sent], most=1500 - 1, connections=2), errand=errand)
    await organiser.call("POST", f"{path}/cancel", token)
    await asyncio.sleep(4)


QUEUE_UP = f"""
from django.db import transaction
from games.accounts.models import Player
from games.lobby import tables
from games.rules.options import Rules
from games.social.models import Block
guests = list(Player.objects.filter(name="{NAME}").order_by("-created_at")[:{QUEUED}])
Block.objects.bulk_create(
    Block(player=guest, other=guests[at - back])
    for at, guest in enumerate(guests) for back in range(1, {QUEUED // 2 + 1})
)
with transaction.atomic():
    for guest in guests:
        tables.stay(tables.lay_table(Rules(), [guest, None], kind="quick", public=True, turn_seconds=30), 0)
"""


@flood
async def queue(source):
    """240 guests wait, with a block between every two. By changing their terms they leave and join again."""
    guests = await source.guests(QUEUED)
    await in_shell(source.server, QUEUE_UP)
    terms = [{"format": "scopa", "close_ratings": wanted} for wanted in (True, False)]
    sent = [source.request("POST", "/quick-match", guest, each) for each in terms for guest in guests]
    yield Flood(source.repeating(sent, most=PLAYER_REQUESTS, connections=2))
    await source.clear_up()
