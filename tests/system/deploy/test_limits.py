import shutil
from functools import cache

import pytest

from tests.support.callers import Caller
from tests.support.service import Redis, Server


@pytest.mark.skipif(not shutil.which("redis-server"), reason="needs redis-server")
def test_limits_hold_across_processes_and_trust_only_the_configured_proxy(tmp_path):
    def bad_token(server, forwarded):
        return caller(server).get("/me", headers={"X-Forwarded-For": forwarded}).status_code

    caller = cache(lambda server: Caller(server.url, "bad"))

    with Redis(tmp_path) as redis:
        shared = {"REDIS_URL": redis.url}
        with (
            Server(tmp_path, **shared) as first,
            Server(tmp_path, "web", **shared) as second,
            Server(tmp_path, "web", SCOPA_TRUSTED_PROXIES="127.0.0.1", **shared) as proxied,
        ):
            answers = [
                bad_token((first, second)[number % 2], f"192.0.2.{number % 250}") for number in range(602)
            ]

            assert answers == [401] * 600 + [429] * 2
            assert bad_token(proxied, "192.0.2.1") == 401
            assert bad_token(proxied, "127.0.0.1") == 429
