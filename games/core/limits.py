"""Rate limits: shared through Redis, and kept per process where there is no Redis or while it is away."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from ipaddress import IPv6Address, ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest
from limits import parse

from games.core import broker
from games.core.problems import RATE_LIMITED, Problem, ProblemType


class Limit:
    """`Limit("logins", "30/5 minutes").spend(who)` counts one, and raises a 429 past the rate."""

    def __init__(self, what: str, rate: str) -> None:
        self.what = what
        self.rate = parse(rate)

    def spend(self, who: str) -> None:
        if (allowed := self._allowed(who)) < math.inf and (wait := self._count(who, 1, allowed)):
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
        return self.rate.amount * allowance(who) if settings.THROTTLE else math.inf

    def _count(self, who: str, amount: int, allowed: float) -> int:
        """The seconds to wait, or 0."""
        key = self.rate.key_for(sha256(f"{self.what}:{who}".encode()).hexdigest()[:32])

        def count(counts: _SharedCounts | _Counts) -> int:
            total = counts.incr(key, self.rate.get_expiry(), amount)
            if total < 0:  # given back after its window ended
                counts.incr(key, self.rate.get_expiry(), -amount)
            return max(1, math.ceil(counts.get_expiry(key) - time.time())) if total > allowed else 0

        wait = broker.attempt(lambda: count(_shared)) if settings.REDIS_URL else None
        return count(_in_process) if wait is None else wait

    def _refusal(self, allowed: float, wait: int) -> Problem:
        rate = f"{allowed:.0f} in {self.rate.get_expiry()} s"
        return RATE_LIMITED(
            f"Too many {self.what}: the limit is {rate}. Try again in {wait} s.", retry_after=wait
        )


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


class _Counts:
    """One process's stand-in for Redis. The library's own is not safe to share between threads."""

    SWEEP_SECONDS = 60

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._windows: dict[str, tuple[int, float]] = {}  # the count, and when it ends
        self._swept_at = 0.0

    def incr(self, key: str, expiry: int, amount: int) -> int:
        with self._lock:
            now = time.time()
            if now > self._swept_at + self.SWEEP_SECONDS:
                self._windows = {each: window for each, window in self._windows.items() if window[1] > now}
                self._swept_at = now
            count, ends = self._windows.get(key, (0, now))
            if not count or ends <= now:
                count, ends = 0, now + expiry
            self._windows[key] = count + amount, ends
            return count + amount

    def get_expiry(self, key: str) -> float:
        return self._windows.get(key, (0, 0.0))[1]


class _SharedCounts:
    """Under the keys of the library's own storage, which release 1.0 counts in, at a third of its CPU."""

    _INCR = """local total = redis.call('incrby', KEYS[1], ARGV[2])
    if total == tonumber(ARGV[2]) then redis.call('expire', KEYS[1], ARGV[1]) end
    return total"""

    def incr(self, key: str, expiry: int, amount: int) -> int:
        return int(broker.run(("EVAL", self._INCR, 1, f"LIMITS:{key}", expiry, amount))[0])

    def get_expiry(self, key: str) -> float:
        return time.time() + max(0, int(broker.run(("TTL", f"LIMITS:{key}"))[0]))


_in_process, _shared = _Counts(), _SharedCounts()
