"""The tests of counting again, with the counts in Redis."""

import shutil
from functools import cache

import pytest

from games.core import broker, limits
from tests.games.core.test_limits import (  # noqa: F401
    test_only_failures_count_and_many_at_once_do_not_slip_past,
    test_threads_share_one_exact_count,
)
from tests.support.service import Redis


@pytest.fixture
def counts(settings, monkeypatch, tmp_path):
    settings.THROTTLE = True
    limits._windows.clear()
    if not shutil.which("redis-server"):
        pytest.skip("needs redis-server")
    with Redis(tmp_path) as redis:
        settings.REDIS_URL = redis.url
        monkeypatch.setattr(broker, "client", cache(broker.client.__wrapped__))
        yield
