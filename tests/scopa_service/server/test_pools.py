"""The order in which waiting requests get a thread, and which are refused."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from functools import wraps

import pytest
from django.urls import resolve

from scopa_service.server import pools
from scopa_service.server.pools import Overloaded, Pool


def on_a_loop(test):
    @wraps(test)
    def run(*arguments, **named):
        with ThreadPoolExecutor(1) as thread:  # a browser test may have left a loop running in this one
            thread.submit(asyncio.run, test(*arguments, **named)).result()

    return run


class Queue:
    """A pool of one thread, which is busy."""

    async def begin(self, patience=600):
        self.pool, self.served, self.tasks = Pool("test", 1, patience=patience), [], []
        await self.pool.enter("first", asyncio.Event().wait, is_move=False)
        return self

    async def join(self, name, *, is_move=False, hang_up=None):
        """The name's first letter is the caller."""

        async def request():
            await self.pool.enter(name[0], (hang_up or asyncio.Event()).wait, is_move=is_move)
            self.served.append(name)
            self.pool.leave(name[0], time.monotonic())

        self.tasks.append(asyncio.create_task(request()))
        await asyncio.sleep(0)

    async def finish(self):
        self.pool.leave("first", time.monotonic())
        outcomes = await asyncio.gather(*self.tasks, return_exceptions=True)
        assert self.pool.waiting == 0
        await asyncio.wait_for(self.pool.enter("last", asyncio.Event().wait, is_move=False), 30)
        return [type(outcome) for outcome in outcomes if outcome]


@on_a_loop
async def test_callers_take_turns_and_a_move_goes_first_unless_it_is_part_of_a_flood():
    queue = await Queue().begin()
    for name in ("a1", "a2", "a3", "b1"):
        await queue.join(name)
    for name in ("c1", "c2", "c3", "b2"):
        await queue.join(name, is_move=True)

    assert await queue.finish() == []
    assert queue.served == ["c1", "b2", "a1", "b1", "c2", "a2", "c3", "a3"]


@on_a_loop
async def test_one_caller_has_a_quarter_of_the_threads_at_most():
    pool = Pool("test", 8, patience=600)
    entering = [
        asyncio.create_task(pool.enter(each, asyncio.Event().wait, is_move=True)) for each in "aaaaab"
    ]
    await entering[-1]
    assert [task.done() for task in entering] == [True, True, False, False, False, True]

    for caller in "ba":
        pool.leave(caller, time.monotonic())

    await entering[2]
    assert pool.waiting == 2


@on_a_loop
async def test_a_flood_is_refused_at_once_and_another_caller_is_not():
    queue = await Queue().begin(patience=10.005)  # a thousand requests, at the pace that a pool first assumes
    for _ in range(1100):
        await queue.join("a")
    await queue.join("b")

    assert sum(task.done() for task in queue.tasks) == 99
    assert await queue.finish() == [Overloaded] * 99
    assert queue.served.index("b") == 1


@on_a_loop
async def test_a_move_is_let_in_when_a_crowd_of_other_requests_is_not():
    queue = await Queue().begin(patience=10.005)
    for number in range(1002):
        await queue.join(chr(256 + number))
    await queue.join("m", is_move=True)

    assert await queue.finish() == [Overloaded]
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


@pytest.mark.parametrize(
    ("method", "path", "pool"),
    [
        ("POST", "/api/v1/tokens", "passwords"),
        ("POST", "/api/v1/players/", "passwords"),
        ("POST", "/api/v1/me/password", "passwords"),
        ("POST", "/admin/login/", "passwords"),
        ("POST", "/admin/password_change/", "passwords"),
        ("PUT", "/api/v1/me/email", "passwords"),
        ("GET", "/api/v1/tokens", "django"),
        ("GET", "/admin/login/", "django"),
        ("HEAD", "/api/v1/me/export/", "exports"),
        ("POST", "/api/v1/guests", "django"),
        ("POST", "/api/v1/nowhere", "django"),
        ("POST", "/api/v1/matches/abc/moves", "django"),
        ("GET", "/static/web/js/main.js", "files"),
        ("GET", "/api/v1/players/abc/matches/export", "exports"),
    ],
)
def test_slow_work_has_threads_of_its_own(method, path, pool):
    assert pools.route_of({"method": method, "path": path}).pool.name == pool


def test_a_view_declares_its_pool(monkeypatch):
    monkeypatch.setattr(resolve("/api/v1/guests").func.view_class, "pools", {"POST": "passwords"})
    assert pools.route_of({"method": "POST", "path": "/api/v1/guests/"}).pool is pools.PASSWORDS


@pytest.mark.parametrize(
    ("method", "path", "is_move", "match"),
    [
        ("POST", "/api/v1/matches/abc/moves/", True, "abc"),
        ("OPTIONS", "/api/v1/matches/abc/moves", False, "abc"),
        ("GET", "/api/v1/matches/abc", False, "abc"),
        ("GET", "/api/v1/matches/abc/events", False, "abc"),
        ("POST", "/api/v1/matches/abc/resign", False, None),
        ("POST", "/api/v1/matches", False, None),
    ],
)
def test_a_move_and_what_it_needs_are_known_before_django_is_asked(method, path, is_move, match):
    assert pools.route_of({"method": method, "path": path})[1:] == (is_move, match)
