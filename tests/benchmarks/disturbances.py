"""The part of `shares` in which searches, logins, stalled readers and background work go on beside a player.

They make twenty moves a second against Easy, whose answer is timed from sending the move to its event.
"""

import asyncio
import itertools
import random
import socket
import time
from collections import Counter
from contextlib import asynccontextmanager
from datetime import datetime

from tests.benchmarks.bench import percentile, spread
from tests.benchmarks.visitors import Visitor, in_shell, new_address

PACE, CLOCKS = 0.05, 5
BUNDLE = "/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js"


@asynccontextmanager
async def quiet(server):
    yield


@asynccontextmanager
async def scientifico(server, level, count):
    """A guest's matches against three bots, which are resigned afterwards."""
    visitor = await Visitor.open(server)
    token, terms = await visitor.guest(), {"rules": {"format": "scientifico"}, "seats": ["me", *[level] * 3]}
    views = [await visitor.call("POST", "/matches", token, terms) for _ in range(count)]
    yield visitor, token, views
    for view in views:
        await visitor.call("POST", f"/matches/{view['id']}/resign", token)


@asynccontextmanager
async def masters(server):
    async with scientifico(server, "master", 100) as (visitor, token, views):
        for view in views:
            if view["legal"]:
                await visitor.move(token, view)
        yield
        after = [await visitor.call("GET", f"/matches/{view['id']}", token) for view in views]
        print(f"  {sum(not view['legal'] for view in after)} of its matches still waited for a Master")


@asynccontextmanager
async def hints(server):
    async def ask(token, view):
        return (await (await Visitor.open(server)).ask("POST", f"/matches/{view['id']}/hint", token))[0]

    async with scientifico(server, "easy", 60) as (visitor, token, views):
        for view in views:
            while not (await visitor.call("GET", f"/matches/{view['id']}", token))["legal"]:
                await asyncio.sleep(0.05)
        asking = asyncio.gather(*(ask(token, view) for view in views))
        yield
        print(f"  the hints were answered {dict(Counter(await asking))}")


@asynccontextmanager
async def logins(server):
    """Thirty at once, and the next thirty from another address as soon as those are answered."""
    statuses, going = Counter(), True

    async def log_in(address):
        visitor = await Visitor.open(server)
        visitor.address, body = (
            address,
            {"username": f"nobody{random.getrandbits(32)}", "password": "a guess"},
        )
        statuses[(await visitor.ask("POST", "/tokens", body=body))[0]] += 1
        visitor.writer.close()

    async def keep_guessing():
        while going:
            await asyncio.gather(*map(log_in, [new_address()] * 30))

    guessing = asyncio.create_task(keep_guessing())
    yield
    going = False
    await guessing
    print(f"  the logins were answered {dict(statuses)}")


@asynccontextmanager
async def stalled(server):
    """Each asks for the bundle four times over, which is more than the sockets' buffers hold."""
    readers = [socket.socket() for _ in range(16)]
    for reader in readers:
        reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        reader.connect(("127.0.0.1", server.port))
        reader.sendall(f"GET {BUNDLE} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode() * 4)
    yield
    for reader in readers:
        with reader:
            assert reader.recv(12) == b"HTTP/1.1 200"


@asynccontextmanager
async def mining(server):
    """A player waits for puzzles on every theme in every format, which keeps the miner at its fastest."""
    visitor, models = await Visitor.open(server), "from bots.coach.puzzles.models import Order, Puzzle"
    token = await visitor.guest()
    for format, theme in itertools.product(
        ("scopa", "scopone", "scientifico"), ("", "coins", "last_capture")
    ):
        await visitor.ask("GET", f"/puzzles/next?format={format}&theme={theme}", token)
    yield
    stop = "Order.objects.filter(wanted__gt=0).update(wanted=0, urgent=0)"
    found, open_orders = (await in_shell(server, f"{models}; print(Puzzle.objects.count(), {stop})")).split()
    print(f"  {found} puzzles were found, and {open_orders} orders were still being mined")


PAST_DEALS = """
from datetime import date, timedelta
from games.accounts.builtin import BOTS
from games.play.deals import share_deals
from tournaments.daily.models import Deal, rules_for
for day in range(60):
    cards = share_deals(rules_for("scientifico"), salted=True)
    when = date(2020, 1, 1) + timedelta(day)
    Deal.objects.create(format="scientifico", date=when, bot=BOTS["expert"], shared_deals=cards)
"""


@asynccontextmanager
async def par(server):
    """A day has three deals. Here sixty wait for their par, and the worker is called for each."""
    call = "from tournaments.daily.tasks import find_par; [find_par.delay() for _ in range(60)]"
    await in_shell(server, PAST_DEALS + call)
    yield
    stop = "Deal.objects.filter(par__isnull=True).update(due_at=None)"
    left = await in_shell(server, f"from tournaments.daily.models import Deal; print({stop})")
    print(f"  {60 - int(left)} pars were found, and {left} were left")


async def play_easy(server, seconds):
    """How long each move took, and each of Easy's answers."""
    visitor, moves, answers = await Visitor.open(server), [], []
    token, until = await visitor.guest(), time.monotonic() + seconds
    while time.monotonic() < until:
        match = await visitor.call("POST", "/matches", token, {"seats": ["me", "easy"]})
        stream, sent, seen = await (await Visitor.open(server)).follow(match), None, 0
        while time.monotonic() < until and (event := await stream.event())["status"] == "playing":
            if event["turn"] != 0 or event["version"] < seen:
                continue
            if sent:
                answers.append(time.monotonic() - sent)
            view = await visitor.call("GET", f"/matches/{match['id']}", token)
            await asyncio.sleep((sent or 0) + PACE - time.monotonic())
            sent = time.monotonic()
            after = await visitor.move(token, view)
            moves.append(time.monotonic() - sent)
            seen, sent = after["version"], sent if after["turn"] == 1 else None
        stream.writer.close()
    return moves, answers


async def let_a_clock_run_out(server, after):
    """How long after its deadline the server moved."""
    await asyncio.sleep(after)
    visitor = await Visitor.open(server)
    tokens = [await visitor.guest(), await visitor.guest()]
    view = await visitor.seat(tokens, turn_seconds=5)
    stream = await (await Visitor.open(server)).follow(view)
    while (await stream.event())["turn"] == view["turn"]:
        pass
    late = time.time() - datetime.fromisoformat(view["deadline"]).timestamp()
    await visitor.call("POST", f"/matches/{view['id']}/resign", tokens[0])
    stream.writer.close()
    return late


async def beside(disturbance, server, seconds):
    print(f"{disturbance.__name__}:")
    async with disturbance(server):
        clocks = [let_a_clock_run_out(server, 0.7 * number) for number in range(CLOCKS)]
        (moves, answers), *late = await asyncio.gather(play_easy(server, seconds), *clocks)
    print(f"  move {spread(moves)}; Easy {spread(answers)}; clocks {max(late):.2f} s late at worst")
    await asyncio.sleep(1)
    return percentile(moves, 99), percentile(answers, 99)


DISTURBANCES = {each.__name__: each for each in (masters, hints, mining, par, logins, stalled)}


async def disturb(server, seconds, names):
    usual = await beside(quiet, server, seconds)
    for name in names:
        move, answer = await beside(DISTURBANCES[name], server, seconds)
        print(f"  p99 against quiet: move {move / usual[0]:.1f}, Easy {answer / usual[1]:.1f}")
