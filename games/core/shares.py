"""Who has lately had how much of something that all share, so that those who had least can go first."""

import math
import time
from typing import NamedTuple

from cachetools import LRUCache

from games.core.limits import allowance

# An address may be a club, or one person with many tokens. It gets as much as this many people.
ROOM = 10
LITTLE = 0.02  # a part of the time: a few ordinary requests
_REMEMBERED = 50_000


class Caller(NamedTuple):
    """All those at an address who have no known token are one caller."""

    player: str | None
    address: str  # as `limits.address` gives it


class Shares:
    """Only one thread at a time may use it. Use is given as a part of all the time there has lately been."""

    def __init__(self, fades_in: float) -> None:
        """After so many seconds, about a third of a charge is left."""
        self._fades_in = fades_in
        self._charged: LRUCache[tuple[str, str], tuple[float, float]] = LRUCache(_REMEMBERED)

    def charge(self, caller: Caller, seconds: float) -> None:
        now = time.monotonic()
        for key in _keys(caller):
            self._charged[key] = self._left(key, now) + seconds / self._fades_in, now

    def parts(self, caller: Caller) -> tuple[float, float]:
        """The caller's own, and that of their whole address. An operator's allowance shrinks them."""
        now, times = time.monotonic(), allowance(caller.address)
        own, address = (self._left(key, now) for key in _keys(caller))
        return own if caller.player else own / times, address / times

    def turn(self, caller: Caller) -> float:
        """What to sort a line by: the time at which the caller's use will have faded to little.

        So use goes on fading in the line, and newcomers cannot keep anyone waiting for ever.
        """
        own, address = self.parts(caller)
        return time.monotonic() + self._fades_in * math.log1p((own + address / ROOM) / LITTLE)

    def _left(self, key: tuple[str, str], now: float) -> float:
        part, at = self._charged.get(key, (0.0, now))
        return part * math.exp((at - now) / self._fades_in)


def _keys(caller: Caller) -> tuple[tuple[str, str], tuple[str, str]]:
    own = ("player", caller.player) if caller.player else ("nobody", caller.address)
    return own, ("address", caller.address)
