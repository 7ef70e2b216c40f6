"""Rate limits: shared through Redis, and kept per process where there is no Redis or while it is away."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import lru_cache
from hashlib import sha256
from ipaddress import IPv6Address, ip_address, ip_network

from cachetools import TLRUCache
from django.conf import settings
from django.http import HttpRequest

from games.core import broker
from games.core.problems import RATE_LIMITED, Problem, ProblemType

# Of a limit so high, a process keeps this part back from Redis, which spares most requests the round trip.
HIGH, BATCH = 1000, 0.01


class Limit:
    """`Limit("logins", 30, minutes=5).spend(who)` counts one, and raises a 429 past the rate."""

    def __init__(self, what: str, most: int, **window: int) -> None:
        self.what, self.most, self.seconds = what, most, int(timedelta(**window).total_seconds())

    def spend(self, who: str) -> None:
        batch = int(self.most * BATCH) if self.most >= HIGH else 0
        if (allowed := self._allowed(who)) < math.inf and (wait := self._count(who, 1, allowed, batch)):
            raise self._refusal(allowed, wait)

    @contextmanager
    def counting(self, who: str, failure: ProblemType) -> Iterator[None]:
        """Like `spend`, but counts only an attempt that ends in this failure. Past the rate all are refused.

        Each is counted first and given back afterwards, so that many at once cannot slip past together.
        """
        if (allowed := self._allowed(who)) == math.inf:
            yield
            return
        wait, failed = self._count(who, 1, allowed), False
        try:
            if wait:
                raise self._refusal(allowed, wait)
            yield
        except Problem as problem:
            failed = problem.type == failure
            raise
        finally:
            if not failed:
                self._count(who, -1, math.inf)

    def _allowed(self, who: str) -> float:
        return self.most * allowance(who) if settings.THROTTLE else math.inf

    def _count(self, who: str, amount: int, allowed: float, batch: int = 0) -> int:
        """The seconds to wait, or 0."""
        key = (
            "scopa:limit:" + sha256(f"{self.what}:{self.most}:{self.seconds}:{who}".encode()).hexdigest()[:32]
        )
        shared = _count_shared(key, self.seconds, amount, allowed, batch) if settings.REDIS_URL else None
        total, seconds_left = shared or _count_here(key, self.seconds, amount)
        return max(1, math.ceil(seconds_left)) if total > allowed else 0

    def _refusal(self, allowed: float, wait: int) -> Problem:
        rate = f"{allowed:.0f} in {self.seconds} s"
        return RATE_LIMITED(
            f"Too many {self.what}: the limit is {rate}. Try again in {wait} s.", retry_after=wait
        )


def address(request: HttpRequest) -> str:
    """The caller's address. The server has applied a trusted proxy's X-Forwarded-For, and no other."""
    return address_of(request.META.get("REMOTE_ADDR", ""))


@lru_cache(maxsize=4096)
def address_of(remote: str) -> str:
    try:
        ip = ip_address(remote)
    except ValueError:
        return remote
    if isinstance(ip, IPv6Address):
        # One household has a whole /64 to choose from.
        return str(ip.ipv4_mapped or ip_network((int(ip), 64), strict=False))
    return remote


def allowance(who: str) -> float:
    """How many times a limit the operator allows an `address`: 1 unless it is listed, and for anyone else."""
    if not settings.ADDRESS_LIMITS:
        return 1
    try:
        here = ip_network(who)
    except ValueError:
        return 1
    listed = [
        (network.prefixlen, times) for network, times in settings.ADDRESS_LIMITS if network.overlaps(here)
    ]
    return float(max(listed, default=(0, 1))[1])


# The `limits` library costs two to three times this CPU for each request in Redis. In memory it walks all its
# keys a hundred times a second, which with 10,000 of them cost 1.4 ms a request.
# A window begins with its first count, and is gone when it ends or when all of it has been given back.

_COUNT = """local total = redis.call('incrby', KEYS[1], ARGV[2])
if total <= 0 then redis.call('del', KEYS[1])
elseif total == tonumber(ARGV[2]) then redis.call('expire', KEYS[1], ARGV[1]) end
return {total, redis.call('ttl', KEYS[1])}"""

# The count in each window, and when that ends.
_windows: TLRUCache[str, tuple[int, float]] = TLRUCache(math.inf, lambda _, window, now: window[1], time.time)
# The count that Redis last gave, when its window ends, and what has been counted here since.
_told: TLRUCache[str, tuple[int, float, int]] = TLRUCache(math.inf, lambda _, told, now: told[1], time.time)
_lock = threading.Lock()


def _count_shared(
    key: str, seconds: int, amount: int, allowed: float, batch: int
) -> tuple[int, float] | None:
    """None while Redis is away. Close to the limit nothing is kept back."""
    with _lock, _told.timer as now:
        told, ends, untold = _told.pop(key, (0, 0.0, 0))
        untold += amount
        if ends and untold < batch and told + untold + batch < allowed:
            _told[key] = told, ends, untold
            return told + untold, ends - now
    if not (replies := broker.attempt(lambda: broker.run(("EVAL", _COUNT, 1, key, seconds, untold)))):
        return None
    total, seconds_left = replies[0]
    if batch:
        with _lock, _told.timer as now:  # it ends early, since Redis rounds, and the next window is another
            _told.setdefault(key, (total, now + seconds_left - 1, 0))
    return total, seconds_left


def _count_here(key: str, seconds: int, amount: int) -> tuple[int, float]:
    with _lock, _windows.timer as now:
        total, ends = _windows.pop(key, (0, now + seconds))
        if total + amount > 0:
            _windows[key] = total + amount, ends
        return total + amount, ends - now
