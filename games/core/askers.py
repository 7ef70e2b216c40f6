"""Who asked for a piece of work, and whose turn it is.

An asker is written `address:player`. Both are short keyed digests, so a row that holds one names nobody.
"""

from base64 import urlsafe_b64encode
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from itertools import islice
from threading import Lock
from typing import TypeVar
from zlib import crc32

from django.db.models import CharField
from django.utils.crypto import salted_hmac

from games.core.limits import allowance
from games.core.shares import Caller, Shares

T = TypeVar("T")

SERVICE = ""  # asks for what no request did
_MOST_ALLOWED = 1000

# Gives who is calling during a request to the API. It is asked only when a job is made.
ASKING: ContextVar[Callable[[], Caller] | None] = ContextVar("asking", default=None)


def asker_now() -> str:
    return asker_for(caller()) if (caller := ASKING.get()) else SERVICE


def asker_for(caller: Caller) -> str:
    """An address that the operator allows five times the limits counts as five addresses."""
    player = caller.player or ""
    part = crc32(player.encode()) % max(1, int(min(allowance(caller.address), _MOST_ALLOWED)))
    return f"{digest(f'{caller.address} {part}')}:{digest(player)}"


def digest(text: str) -> str:
    """Of 24 bits: enough to tell callers apart, while hundreds of addresses have each."""
    return urlsafe_b64encode(salted_hmac("asker", text, algorithm="sha256").digest()[:3]).decode()


def address_in(asker: str) -> str:
    return asker.partition(":")[0]


def asker_field() -> "CharField[str, str]":
    """For a job's model. It fills itself in, and `Jobs.update` empties it when the job is over."""
    return CharField(max_length=9, blank=True, default=asker_now, db_default=SERVICE)


class Rota:
    """Turns go between addresses, and then between an address's players. Who has lately had least begins."""

    def __init__(self) -> None:
        self._shares, self._lock = Shares(fades_in=5), Lock()

    def charge(self, asker: str, seconds: float) -> None:
        with self._lock:
            self._shares.charge(Caller(asker, address_in(asker)), seconds)

    def in_turn(self, line: Iterable[tuple[str, T]], *, each: int | None = None) -> Iterator[T]:
        """Takes askers with their jobs, whose order decides what is left open. `each` caps one address."""
        addresses: dict[str, dict[str, list[T]]] = defaultdict(lambda: defaultdict(list))
        for asker, job in line:
            addresses[address_in(asker)][asker].append(job)

        def of_address(address: str) -> Iterator[T]:
            askers = addresses[address]
            in_order = sorted(askers, key=lambda asker: self._parts(asker)[0])
            yield from islice(_by_turns(askers[asker] for asker in in_order), each)

        return _by_turns(map(of_address, sorted(addresses, key=lambda address: self._parts(address)[1])))

    def _parts(self, asker: str) -> tuple[float, float]:
        with self._lock:
            return self._shares.parts(Caller(asker, address_in(asker)))


def _by_turns(lines: Iterable[Iterable[T]]) -> Iterator[T]:
    left = deque(map(iter, lines))
    while left:
        line = left.popleft()
        for job in islice(line, 1):
            yield job
            left.append(line)
