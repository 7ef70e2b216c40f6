"""The order in which waiting requests get a thread, and which are refused."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from ipaddress import ip_network
from types import SimpleNamespace

import pytest

from games.core.shares import Caller
from scopa_service.server import pools
from scopa_service.server.pools import Overloaded, Pool, Tables


def on_a_loop(test):
    @wraps(test)
    def run(*arguments, **named):
        with ThreadPoolExecutor(1) as thread:  # a browser test may have left a loop running in this one
            thread.submit(asyncio.run, test(*arguments, **named)).result()

    return run


def caller(name):
    """`a` is a player at an address of their own, and `a@x` one at the address x."""
    player, _, address = name.partition("@")
    return Caller(player or None, address or player)


def enter(pool, name, *, hang_up=None, **kind):
    return asyncio.create_task(pool.enter(caller(name), (hang_up or asyncio.Event()).wait, **kind))


async def use(pool, name, seconds, **kind):
    ticket = await enter(pool, name, **kind)
    ticket.unpaid = seconds
    pool.leave(ticket)


async def begun(*tasks):
    for _ in range(5):
        await asyncio.sleep(0)
    return [task.done() for task in tasks]


class Queue:
    """A pool of one thread, which is busy."""

    async def begin(self, patience=600, **used):
        self.pool, self.served, self.tasks = Pool("test", 1, patience=patience), [], []
        for name, seconds in used.items():
            await use(self.pool, name, seconds)
        self.first = await enter(self.pool, "first")
        return self

    async def join(self, name, **kind):
        """The name is the caller's, and then a number."""

        async def request():
            ticket = await self.pool.enter(
                caller(name.rstrip("123")), kind.pop("hang_up", asyncio.Event()).wait, **kind
            )
            self.served.append(name)
            self.pool.leave(ticket)

        self.tasks.append(asyncio.create_task(request()))
        await asyncio.sleep(0)

    async def finish(self):
        self.pool.leave(self.first)
        outcomes = await asyncio.gather(*self.tasks, return_exceptions=True)
        assert self.pool.waiting == 0
        await asyncio.wait_for(enter(self.pool, "last"), 30)
        return [type(outcome) for outcome in outcomes if outcome]


@pytest.fixture(autouse=True)
def nothing_fades(monkeypatch):
    monkeypatch.setattr("games.core.shares.time", SimpleNamespace(monotonic=lambda: 0))


@on_a_loop
async def test_moves_go_first_and_then_those_who_have_used_least():
    queue = await Queue().begin(a=0.3, b=0.2, c=0.1)
    for name in ("a1", "b1", "c1", "d1"):
        await queue.join(name)
    for name in ("a2", "c2"):
        await queue.join(name, is_move=True)

    assert await queue.finish() == []
    assert queue.served == ["c2", "a2", "d1", "c1", "b1", "a1"]


@on_a_loop
async def test_use_fades_in_the_line_so_newcomers_keep_nobody_waiting_for_ever(monkeypatch):
    queue = await Queue().begin(a=0.01, b=5)
    await queue.join("a")
    await queue.join("b")
    for name, seconds in [("c", 0), ("d", 1), ("e", 10)]:
        monkeypatch.setattr("games.core.shares.time.monotonic", lambda now=seconds: now)
        await queue.join(name)

    await queue.finish()

    assert queue.served == ["c", "a", "d", "b", "e"]


@on_a_loop
async def test_a_new_token_or_a_new_address_does_not_make_a_new_caller():
    queue = await Queue().begin(**{"a@x": 1, "b@y": 0.01})
    for name in ("a@z", "c@x", "b@y"):
        await queue.join(name)

    await queue.finish()

    assert queue.served == ["b@y", "c@x", "a@z"]


@pytest.mark.parametrize(
    ("names", "allowed", "threads"),
    [
        (["a@x", "a@y", "a@z"] * 2, [], 2),
        (["@x"] * 6, [], 2),
        ([f"{player}@192.0.2.1" for player in "abcdef"], [], 4),
        ([f"{player}@192.0.2.1" for player in "abcdef"], [(ip_network("192.0.2.1"), 10)], 6),
    ],
)
@on_a_loop
async def test_a_player_has_a_quarter_of_the_threads_and_an_address_half(settings, names, allowed, threads):
    settings.ADDRESS_LIMITS, pool = allowed, Pool("test", 8, patience=600)
    entering = [enter(pool, name) for name in names]
    assert sum(await begun(*entering)) == threads

    pool.leave(await enter(pool, "another"))
    assert sum(await begun(*entering)) == threads

    pool.leave(entering[0].result())
    assert sum(await begun(*entering)) == min(6, threads + 1)


@on_a_loop
async def test_a_flood_is_refused_at_once_and_another_caller_is_not():
    queue = await Queue().begin(patience=10.005)  # a thousand requests, at the pace that a pool first assumes
    for _ in range(1100):
        await queue.join("a")
    await queue.join("b")

    assert sum(await begun(*queue.tasks)) == 100
    assert await queue.finish() == [Overloaded] * 100
    assert queue.served.index("b") <= 1


@on_a_loop
async def test_a_move_is_let_in_when_a_crowd_of_other_requests_is_not():
    queue = await Queue().begin(patience=10.005)
    for number in range(1002):
        await queue.join(chr(256 + number))
    await queue.join("m", is_move=True)

    assert await queue.finish() == [Overloaded] * 2
    assert queue.served[0] == "m"


@pytest.mark.parametrize("is_move", [False, True])
@on_a_loop
async def test_nothing_is_done_for_a_caller_who_has_gone_or_waited_too_long(is_move):
    queue, hang_up = await Queue().begin(), asyncio.Event()
    await queue.join("a", is_move=is_move, hang_up=hang_up)
    await queue.join("b", is_move=is_move)
    queue.pool.patience = 0.05
    await queue.join("c", is_move=is_move)
    hang_up.set()
    await asyncio.wait([queue.tasks[0], queue.tasks[2]])

    assert await queue.finish() == [ConnectionError, Overloaded]
    assert queue.served == ["b"]


@on_a_loop
async def test_work_costs_its_cpu_time_and_waiting_only_a_threads_part(monkeypatch):
    wall, cpu = iter([0, 0, 9]), iter([0, 1])
    monkeypatch.setattr(pools, "time", SimpleNamespace(monotonic=wall.__next__, thread_time=cpu.__next__))
    pool = Pool("test", 8, patience=600)
    ticket = await enter(pool, "a")

    assert pool.submit(ticket, lambda: "reply").result() == "reply"
    assert ticket.unpaid == 1 + 8 / 8


@on_a_loop
async def test_garbage_is_collected_by_the_last_request_out(monkeypatch):
    collected, pool = [], Pool("test", 8, patience=600)
    monkeypatch.setattr(pools, "gc", SimpleNamespace(get_count=lambda: (0, 1, 0), collect=collected.append))
    tickets = [await enter(pool, name) for name in ("a@x", "b@y")]

    for ticket, expected in zip(tickets, [[], [1]], strict=True):
        pool.submit(ticket, dict).result()
        pool.leave(ticket)
        assert collected == expected


@pytest.fixture
def pool(settings):
    settings.THROTTLE = True
    return Pool("test", 8, patience=600, tables=Tables())


@pytest.mark.parametrize("names", [["a@x"] * 4, ["@x"] * 4, ["a@x", "b@x", "c@x", "d@x"]])
@on_a_loop
async def test_heavy_callers_share_a_thread_that_rests_while_another_address_plays(pool, names):
    for name in names:
        await use(pool, name, 0.12)
    await use(pool, "other", 0.002, is_play=True)

    first, *later = (enter(pool, name) for name in names)
    assert await begun(first, *later) == [True, False, False, False]
    first.result().unpaid = 100
    pool.leave(first.result())

    light, playing = enter(pool, "other"), enter(pool, names[0], is_play=True)
    assert await begun(light, playing, *later) == [True, True, False, False, False]


@on_a_loop
async def test_the_rest_of_a_burst_is_held_back_once_its_caller_is_heavy(pool):
    await use(pool, "other", 0.002, is_play=True)
    first, second, *later = (enter(pool, "a@x") for _ in range(6))
    assert await begun(first, second, *later) == [True, True, False, False, False, False]

    for each in (first, second, later[0]):
        (await each).unpaid = 100
        pool.leave(each.result())

    assert await begun(*later[1:]) == [False, False, False]


@on_a_loop
async def test_a_heavy_caller_is_served_after_the_rest_and_the_lightest_of_them_first(pool):
    await use(pool, "a@x", 5)
    await use(pool, "other", 0.002, is_play=True)
    first, again, neighbour = enter(pool, "a@x"), enter(pool, "a@x"), enter(pool, "b@x")

    pool.leave(await first)
    ticket = await neighbour
    assert await begun(again) == [False]
    pool.leave(ticket)
    await again


@pytest.mark.parametrize("why", ["alone", "limits off", "allowed", "long ago"])
@on_a_loop
async def test_nobody_is_held_back_for_nothing(pool, settings, monkeypatch, why):
    if why == "long ago":
        monkeypatch.setattr(pools, "PLAYING_SECONDS", 0)
    settings.THROTTLE = why != "limits off"
    settings.ADDRESS_LIMITS = [(ip_network("192.0.2.1"), 10)] * (why == "allowed")
    await use(pool, "z@192.0.2.1" if why == "alone" else "other", 0.002, is_play=True)
    for player in "abcd":
        await use(pool, f"{player}@192.0.2.1", 0.15)

    assert all(await begun(*(enter(pool, f"{player}@192.0.2.1") for player in "abcd")))


@on_a_loop
async def test_a_long_reply_is_paid_for_as_it_goes(pool):
    await use(pool, "other", 0.002, is_play=True)
    pool.leave(ticket := await enter(pool, "a"))
    ticket.unpaid = 0.1
    assert await begun(asyncio.create_task(pool.between_parts(ticket))) == [True]
    ticket.unpaid = 100
    assert await begun(asyncio.create_task(pool.between_parts(ticket))) == [False]
