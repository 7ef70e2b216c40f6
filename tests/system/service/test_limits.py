"""The tests of counting again, with the counts in Redis."""

import shutil
import time
from functools import cache

import pytest
from cachetools import TLRUCache

from games.core import broker, limits
from tests.games.core.test_limits import (  # noqa: F401
    allowed,
    test_only_failures_count_and_many_at_once_do_not_slip_past,
    test_threads_share_one_exact_count,
)
from tests.support.service import Redis


@pytest.fixture
def counts(settings, monkeypatch, tmp_path):
    settings.THROTTLE = True
    limits._windows.clear()
    limits._told.clear()
    if not shutil.which("redis-server"):
        pytest.skip("needs redis-server")
    with Redis(tmp_path) as redis:
        settings.REDIS_URL = redis.url
        monkeypatch.setattr(broker, "client", cache(broker.client.__wrapped__))
        yield


@pytest.mark.parametrize("processes", [1, 4])
def test_a_high_limit_seldom_asks_redis_and_is_passed_by_a_hundredth_for_each_further_process(
    counts, monkeypatch, processes
):
    limit, asked, run = limits.Limit("requests", 1000, hours=1), [], broker.run
    memories = [TLRUCache(10, limits._told.ttu, time.time) for _ in range(processes)]
    monkeypatch.setattr(broker, "run", lambda *commands: asked.append(commands) or run(*commands))

    def ask(number):
        monkeypatch.setattr(limits, "_told", memories[number % processes])
        return allowed(limit, "ada")

    assert all(map(ask, range(900)))
    assert len(asked) < 100
    assert 100 <= sum(map(ask, range(200))) <= 100 + 10 * (processes - 1)
