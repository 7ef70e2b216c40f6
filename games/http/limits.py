"""Rate limits: shared through Redis, and kept per process where there is no Redis or while it is away."""

import math
import time
from functools import cache
from hashlib import sha256
from ipaddress import IPv6Address, ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest
from limits import parse
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter

from games import broker
from games.http.problems import RATE_LIMITED

_in_process = FixedWindowRateLimiter(MemoryStorage())


class Limit:
    """`Limit("logins", "30/5 minutes").spend(who)` counts one, and raises a 429 past the rate."""

    def __init__(self, what: str, rate: str) -> None:
        self.what = what
        self.rate = parse(rate)

    def spend(self, who: str) -> None:
        if not settings.THROTTLE:
            return
        key = sha256(f"{self.what}:{who}".encode()).hexdigest()[:32]
        wait = broker.attempt(lambda: self._wait(_shared(), key)) if settings.REDIS_URL else None
        if wait is None:
            wait = self._wait(_in_process, key)
        if wait:
            detail = f"Too many {self.what}: the limit is {self.rate}. Try again in {wait} s."
            raise RATE_LIMITED(detail, retry_after=wait)

    def _wait(self, limiter: FixedWindowRateLimiter, key: str) -> int:
        if limiter.hit(self.rate, key):
            return 0
        return max(1, math.ceil(limiter.get_window_stats(self.rate, key).reset_time - time.time()))


def address(request: HttpRequest) -> str:
    """The caller's address. The server has applied a trusted proxy's X-Forwarded-For, and no other."""
    remote = str(request.META.get("REMOTE_ADDR", ""))
    try:
        ip = ip_address(remote)
    except ValueError:
        return remote
    if isinstance(ip, IPv6Address):
        # One household has a whole /64 to choose from.
        return str(ip.ipv4_mapped or ip_network((int(ip), 64), strict=False))
    return remote


@cache
def _shared() -> FixedWindowRateLimiter:
    return FixedWindowRateLimiter(
        RedisStorage(settings.REDIS_URL, connection_pool=broker.client().connection_pool)
    )
