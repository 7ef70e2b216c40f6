"""When a request gets a thread, and when it is refused instead.

Each request is charged the time that it took, and those who have used least are served first. Requests wait
here on the event loop, where waiting costs nothing and can be cut short.
"""

import asyncio
import gc
import math
import time
from bisect import insort
from collections import Counter
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, TypeVar

from django.conf import settings

from games.core.limits import allowance
from games.core.shares import Caller, Shares
from games.core.threads import Threads

T = TypeVar("T")

# For the event loop's part. It is charged on arrival, so that the tail of a burst sorts behind other callers.
FEE_SECONDS = 0.0005
# A move may wait this many times as long as another request, so it is the last to be refused. So may a
# heavy caller, who has rests to wait out.
MOVES_PATIENCE = 2
# A request that was let in on too hopeful a guess is refused after this many times its patience.
OVERRUN = 2

# Threads share one interpreter, so a busy one slows the rest even if others are free. Callers who use more
# than these parts of the time are heavy: while others are playing they share a thread, which rests.
HEAVY_PLAYER, HEAVY_ADDRESS = 0.2, 0.25
REST_PER_WORK = 2  # which leaves them more than those parts, so that a flood stays heavy
FADES_IN = 1.5  # seconds; a flood slows the others until it has used those parts of them
PLAYING_SECONDS = 60


class Overloaded(Exception):
    """The request was not begun."""


@dataclass(eq=False)
class Line:
    threads: int
    rests: bool = False
    busy: int = 0
    tickets: list["Ticket"] = field(default_factory=list)  # in the order in which they will be served


@dataclass(eq=False, slots=True)
class Ticket:
    """A request's place in a pool, and its bill."""

    caller: Caller
    line: Line
    is_move: bool
    is_play: bool
    rank: tuple[bool, float] = (False, 0)
    called: asyncio.Future[bool] | None = None  # true for a thread, false for a refusal
    began: float = 0
    unpaid: float = 0  # seconds


class Tables:
    """The last two addresses from which a light caller has played, which is enough to know of another."""

    def __init__(self) -> None:
        self._until: dict[str, float] = {}

    def note(self, address: str) -> None:
        if not self._until.pop(address, None) and len(self._until) == 2:
            del self._until[next(iter(self._until))]
        self._until[address] = time.monotonic() + PLAYING_SECONDS

    def beside(self, address: str) -> bool:
        return any(other != address and until > time.monotonic() for other, until in self._until.items())


class Pool:
    """A few threads, and the lines for them. Without `tables` to stand aside for, nobody counts as heavy."""

    def __init__(self, name: str, threads: int, *, patience: float, tables: Tables | None = None) -> None:
        self.name, self.patience, self._size, self._tables = name, patience, threads, tables
        self.threads = Threads(threads, name)
        self._shares = Shares(FADES_IN)
        self._light = Line(threads)
        # Two, so that play at a busy address does not wait for some long request.
        self._heavy_play, self._heavy = Line(1, rests=True), Line(1, rests=True)
        self._lines = self._light, self._heavy_play, self._heavy
        self._running = 0
        self._held: Counter[str | Caller] = Counter()  # threads, for each player and each address
        self._pace = 0.01  # seconds for which a light request has lately held a thread

    @property
    def waiting(self) -> int:
        return sum(len(line.tickets) for line in self._lines)

    @property
    def retry_after(self) -> int:
        return math.ceil(self.patience)

    async def enter(
        self,
        caller: Caller,
        hang_up: Callable[[], Awaitable[None]],
        *,
        is_move: bool = False,
        is_play: bool = False,
    ) -> Ticket:
        """Returns with a thread reserved. Raises Overloaded, or ConnectionError if `hang_up` ends first."""
        self._shares.charge(caller, FEE_SECONDS)
        ticket = Ticket(caller, self._line_for(caller, is_play), is_move, is_play)
        if self._is_free(ticket.line) and self._has_room(caller):
            self._begin(ticket)
            return ticket
        called = self._join(ticket)
        gone: asyncio.Future[Any] = asyncio.ensure_future(hang_up())
        try:
            seconds = OVERRUN * self._patience_of(ticket)
            await asyncio.wait([called, gone], timeout=seconds, return_when="FIRST_COMPLETED")
            if gone.done():
                raise ConnectionError
            if not (called.done() and called.result()):
                raise Overloaded
        except BaseException:
            if not called.done():
                ticket.line.tickets.remove(ticket)
            elif called.result():
                self.leave(ticket)
            raise
        finally:
            gone.cancel()
        return ticket

    def submit(self, ticket: Ticket, work: Callable[[], T]) -> Future[T]:
        """Work costs its CPU time. Waiting, as for the database, holds only one of the threads."""

        def timed() -> T:
            began, cpu = time.monotonic(), time.thread_time()
            try:
                return work()
            finally:
                # What a large request held has outlived a collection. Ten such lots at once would stop all.
                # It is left to the last one out, or what the others hold would outlive this one too.
                if gc.get_count()[1] and self._running <= 1:
                    gc.collect(1)
                cpu = time.thread_time() - cpu
                ticket.unpaid += cpu + (time.monotonic() - began - cpu) / self._size

        return self.threads.submit(timed)

    def leave(self, ticket: Ticket) -> None:
        """Gives back the thread that was reserved."""
        self._running -= 1
        for holder in _holders(ticket.caller):
            self._held[holder] -= 1
            if not self._held[holder]:
                del self._held[holder]
        rest = self._settle(ticket)
        if ticket.line.rests:
            asyncio.get_running_loop().call_later(rest, self._free, ticket.line)
            self._serve()
        else:
            self._pace += (time.monotonic() - ticket.began - self._pace) / 16
            self._free(ticket.line)

    async def between_parts(self, ticket: Ticket) -> None:
        """A long reply goes on after `leave`, and is paid for as it goes."""
        rest = self._settle(ticket)
        if self._line_for(ticket.caller, is_play=False).rests:
            await asyncio.sleep(rest)

    def _settle(self, ticket: Ticket) -> float:
        """Returns the rest that so much work calls for."""
        seconds, ticket.unpaid = ticket.unpaid, 0
        self._shares.charge(ticket.caller, seconds)
        return min(self.patience, REST_PER_WORK * (FEE_SECONDS + seconds))

    def _line_for(self, caller: Caller, is_play: bool) -> Line:
        if not (self._tables and settings.THROTTLE):
            return self._light
        own, address = self._shares.parts(caller)
        if own < HEAVY_PLAYER and address < HEAVY_ADDRESS:
            if is_play:
                self._tables.note(caller.address)
        elif self._tables.beside(caller.address):
            return self._heavy_play if is_play else self._heavy
        return self._light

    def _join(self, ticket: Ticket) -> asyncio.Future[bool]:
        """A full line refuses its last, whoever has just come.

        A heavy caller is left to wait instead, since a flood that is refused at once comes back at once.
        """
        ticket.called = asyncio.get_running_loop().create_future()
        self._place(ticket)
        tickets = ticket.line.tickets
        wait = (len(tickets) - 1) * self._pace / self._size
        if not ticket.line.rests and wait > self._patience_of(tickets[-1]):
            _call(tickets.pop(), False)
        return ticket.called

    def _place(self, ticket: Ticket) -> None:
        ticket.rank = not ticket.is_move, self._shares.turn(ticket.caller)
        insort(ticket.line.tickets, ticket, key=attrgetter("rank"))

    def _patience_of(self, ticket: Ticket) -> float:
        return self.patience * (MOVES_PATIENCE if ticket.is_move or ticket.line.rests else 1)

    def _is_free(self, line: Line) -> bool:
        return self._running < self._size and line.busy < line.threads

    def _has_room(self, caller: Caller) -> bool:
        """A quarter of the threads for a player and half for an address, since a charge comes afterwards."""
        own, address = (self._held[holder] for holder in _holders(caller))
        most = max(2, self._size // 2)
        return own < max(2, self._size // 4) and (
            address < most or address < most * allowance(caller.address)
        )

    def _begin(self, ticket: Ticket) -> None:
        self._running += 1
        ticket.line.busy += 1
        ticket.began = time.monotonic()
        for holder in _holders(ticket.caller):
            self._held[holder] += 1

    def _free(self, line: Line) -> None:
        line.busy -= 1
        self._serve()

    def _serve(self) -> None:
        for line in self._lines:
            while self._is_free(line) and (
                ticket := next((each for each in line.tickets if self._has_room(each.caller)), None)
            ):
                line.tickets.remove(ticket)
                if not line.rests:  # a burst joins the line before the first of it has been charged
                    ticket.line = self._line_for(ticket.caller, ticket.is_play)
                if ticket.line is line:
                    self._begin(ticket)
                    _call(ticket, True)
                else:
                    self._place(ticket)


def _holders(caller: Caller) -> tuple[str | Caller, str]:
    return caller.player or caller, caller.address


def _call(ticket: Ticket, has_thread: bool) -> None:
    assert ticket.called
    ticket.called.set_result(has_thread)


_tables = Tables()
DJANGO = Pool("django", settings.WEB_THREADS, patience=1.5, tables=_tables)
# A hash takes a hundred times as long as a move, and a roomful of people may log in together. It does not
# hold the interpreter.
PASSWORDS = Pool("passwords", 2, patience=14)
# A browser does not ask again for a script that it was refused.
FILES = Pool("files", 2, patience=14, tables=_tables)
# However many are running, together they get one thread's share of the process.
EXPORTS = Pool("exports", 1, patience=5, tables=_tables)

POOLS = {pool.name: pool for pool in (DJANGO, PASSWORDS, FILES, EXPORTS)}
