"""Sharing out the work for streams: a slice at a time, with a rest after each, least used first.

Time is charged to a stream's network address, and within an address its players take turns.
"""

import asyncio
import heapq
import time
from collections import Counter, OrderedDict, deque
from collections.abc import Awaitable, Callable, Iterable, Iterator
from itertools import count, islice

from games.core.limits import allowance
from games.live.streams import Stream

SLICE_SECONDS = 0.0003
# Yielding to the loop is not enough: it would keep the interpreter from the threads that store moves.
REST_PER_WORK = 3
_LARGEST_SHARE = 100  # even an address with no limits leaves the others something


class Line:
    def __init__(
        self,
        work: Callable[[Iterable[Stream]], Awaitable[None]],
        at_once: int,
        *,
        longest_rest: float,
        weigh: Callable[[Stream], int] = lambda stream: 1,
    ) -> None:
        """`work` draws a slice's streams one by one, until they weigh `at_once` or the slice's time is up.

        A slice may be long only because the process is busy, so the rest after it has a limit.
        """
        self._work, self._at_once, self._longest_rest, self._weigh = work, at_once, longest_rest, weigh
        self._first: dict[Stream, None] = {}
        self._waiting: set[Stream] = set()
        self._by_origin: dict[str, OrderedDict[str | None, deque[Stream]]] = {}
        self._order: list[tuple[float, int, str]] = []  # a heap of the origins, by the seconds they have used
        self._arrivals = count()
        self._level = 0.0  # an even share of the time so far, from which an origin that arrives starts
        self._shares = 0.0  # of all the origins in line
        self._is_resting = False
        self._has_work = asyncio.Event()

    def add(self, stream: Stream, *, first: bool = False) -> None:
        """Those that go `first` wait for no rest and are not charged, so they must be few."""
        if first:
            self._first[stream] = None
        elif stream not in self._waiting:
            self._waiting.add(stream)
            if stream.origin not in self._by_origin:
                self._by_origin[stream.origin] = OrderedDict()
                self._shares += _share(stream.origin)
                heapq.heappush(self._order, (self._level, next(self._arrivals), stream.origin))
            players = self._by_origin[stream.origin]
            if stream.holder not in players:
                players[stream.holder] = deque()
            players[stream.holder].append(stream)
        if first or not self._is_resting:
            self._has_work.set()

    async def run(self) -> None:
        while True:
            self._has_work.clear()
            if self._first:
                streams = list(islice(self._first, self._at_once))
                for stream in streams:
                    del self._first[stream]
                await self._work(streams)
            if self._order and not self._is_resting:
                await self._serve_slice()
            elif not self._first:
                await self._has_work.wait()

    async def _serve_slice(self) -> None:
        began, shares = time.perf_counter(), self._shares
        used: dict[str, float] = {}
        served = Counter[str]()

        def streams() -> Iterator[Stream]:
            room = self._at_once
            while self._order:
                before, _, origin = heapq.heappop(self._order)
                used[origin], self._level = before, max(self._level, before)
                while self._by_origin[origin]:
                    weight = self._weigh(stream := self._next_of(origin))
                    served[origin] += weight
                    room -= weight
                    yield stream
                    if room <= 0 or time.perf_counter() > began + SLICE_SECONDS:
                        return

        try:
            await self._work(streams())
            await asyncio.sleep(0)  # in which the streams that it has woken are written
        finally:
            seconds = time.perf_counter() - began
            self._level += seconds / shares
            for origin, before in used.items():
                self._put_back(origin, before, seconds * served[origin] / served.total())
        self._is_resting = True
        asyncio.get_running_loop().call_later(min(seconds * REST_PER_WORK, self._longest_rest), self._resume)

    def _put_back(self, origin: str, used: float, charge: float) -> None:
        if self._by_origin[origin]:
            used += charge / _share(origin)
            heapq.heappush(self._order, (used, next(self._arrivals), origin))
        else:
            del self._by_origin[origin]
            self._shares -= _share(origin)

    def _next_of(self, origin: str) -> Stream:
        players = self._by_origin[origin]
        player, streams = players.popitem(last=False)
        stream = streams.popleft()
        if streams:
            players[player] = streams  # at the back
        self._waiting.remove(stream)
        return stream

    def _resume(self) -> None:
        self._is_resting = False
        if self._order:
            self._has_work.set()


def _share(origin: str) -> float:
    return min(allowance(origin), _LARGEST_SHARE)
