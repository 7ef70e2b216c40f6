"""One per web process: hands messages to its open streams, on one Redis and one database connection.

The seats' streams are attended to at once. Any other work for a stream waits in one of three lines, so that
no audience, however large, holds up a move.
"""

import asyncio
import logging
import time
from collections import ChainMap, Counter, OrderedDict, defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import chain, islice
from typing import Any, TypeVar, cast

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import close_old_connections

from games.accounts.tokens import valid_tokens
from games.core.background import keep_running
from games.live.audience import Audience
from games.live.lines import Line
from games.live.listener import Listener
from games.live.messages import EVERY_PROCESS, Address, MatchNotice, Message, Revocation
from games.live.notices import read_accounts, read_matches, read_rounds
from games.live.streams import AccountStream, Stream
from games.live.views import Scene, ViewStream, read_views
from games.play.game import Game

logger = logging.getLogger(__name__)
T = TypeVar("T")
Wanted = TypeVar("Wanted")
S = TypeVar("S", bound=Stream)

HEARTBEAT_SECONDS = 5  # half the time for which OkHttp, on Android, waits for a byte
_BEATS_PER_CHECK = 2  # a check against the database costs more, so it comes less often
# So many at a time, since a move's event waits for whatever the loop or the hub's thread is doing.
_STREAMS_AT_ONCE, _VIEWS_AT_ONCE, _TURNS_AT_ONCE = 100, 20, 10


class Hub:
    def __init__(self) -> None:
        self._by_address: dict[Address, Audience] = {}
        self.streams: OrderedDict[Stream, float] = OrderedDict()  # by when the next heartbeat is due
        self._checks_due: OrderedDict[Stream, float] = OrderedDict()  # by when each next meets the database
        self._beating: set[Stream] = set()  # those whose next turn brings a heartbeat
        self._turns = Line(self._take_turns, _TURNS_AT_ONCE, longest_rest=0.003)
        self._reads = Line(self._show, _VIEWS_AT_ONCE, longest_rest=0.01)
        self._checks = Line(
            self._catch_up, _STREAMS_AT_ONCE, longest_rest=0.05, weigh=lambda each: each.weight()
        )
        self._seats: Counter[Address] = Counter()  # how many streams each player has of each match
        self._heard = ChainMap[Address, Any](self._by_address, self._seats, {EVERY_PROCESS: None})
        self._listener = Listener(self._heard, self._deliver, self._check_all_at)
        self._loop: asyncio.AbstractEventLoop | None = None
        self._database = ThreadPoolExecutor(1, thread_name_prefix="hub")

    async def run(self) -> None:
        self._loop = asyncio.get_running_loop()
        loops = [self._call_beats, self._call_checks, self._turns.run, self._reads.run, self._checks.run]
        if settings.REDIS_URL:
            loops.append(self._listener.run)
        try:
            await asyncio.gather(*map(keep_running, loops))
        finally:
            self._loop = None

    @contextmanager
    def holding(self, stream: Stream) -> Iterator[None]:
        address = stream.address
        if address not in self._by_address:
            self._by_address[address] = Audience()
            self._listener.follow(address)
        audience = self._by_address[address]
        audience.add(stream)
        self.streams[stream] = time.monotonic() + HEARTBEAT_SECONDS
        self._checks_due[stream] = time.monotonic() + HEARTBEAT_SECONDS * _BEATS_PER_CHECK
        # Its first event is read only once its address is heard, so no change can fall in between.
        if not self._listener.is_subscribing(address):
            self._checks.add(stream)
        try:
            yield
        finally:
            del self.streams[stream], self._checks_due[stream]
            self._beating.discard(stream)
            audience.remove(stream)
            if not audience:
                del self._by_address[address]
                self._listener.follow(address)

    @contextmanager
    def attending(self, seat: Address) -> Iterator[None]:
        """Shows every process that a player is watching a match."""
        self._seats[seat] += 1
        if self._seats[seat] == 1:
            self._listener.follow(seat)
        try:
            yield
        finally:
            self._seats[seat] -= 1
            if not self._seats[seat]:
                del self._seats[seat]
                self._listener.follow(seat)

    async def listening_for(self, stream: Stream) -> None:
        await self._listener.subscribed(stream.address)

    def is_streaming(self, address: Address) -> bool:
        """Any thread may ask."""
        return address in self._heard

    def is_hearing(self, address: Address) -> bool:
        """Whether Redis counts this process among the address's listeners. Any thread may ask."""
        return address in self._listener.hearing

    def close_streams(self) -> None:
        for stream in self.streams:
            stream.close()

    def deliver_from_thread(
        self, message: Message, addresses: Iterable[Address], game: Game | None = None
    ) -> None:
        """`game` is what the notice tells of, if that will never change."""
        if self._loop and (streamed := [address for address in addresses if address in self._heard]):
            self._loop.call_soon_threadsafe(self._deliver, message, streamed, game)

    def _deliver(self, message: Message, addresses: Iterable[Address], game: Game | None = None) -> None:
        if isinstance(message, Revocation):
            revoked = set(message.tokens)
            for stream in self.streams:
                if stream.token in revoked:
                    stream.close()
            return
        for address in addresses:
            audience = self._by_address.get(address)
            if not audience or not audience.hear(message):
                continue
            if game and address.kind == "match":
                audience.scene = Scene(game)
            seated = audience.of_players(message.players) if isinstance(message, MatchNotice) else []
            waiting = audience.rouse()
            for stream in seated:
                self._attend(stream, is_seated=True)
            for stream in waiting.difference(seated):
                self._turns.add(stream)

    def _attend(self, stream: Stream, *, is_seated: bool = False) -> None:
        """Gives a stream what it has missed, or has it wait for the database."""
        audience = self._by_address[stream.address]
        audience.tell(stream)
        is_behind = isinstance(stream, ViewStream) and stream.is_behind
        if is_behind and not (audience.scene and audience.scene.show(cast(ViewStream, stream))):
            self._reads.add(stream, first=is_seated)
        else:
            audience.settle(stream)

    def _held(self, streams: Iterable[S]) -> Iterator[S]:
        """A stream may have gone while it waited."""
        return (stream for stream in streams if stream in self.streams)

    def _check_all_at(self, addresses: Iterable[Address]) -> None:
        for address in addresses:
            for stream in self._by_address.get(address) or ():
                self._checks.add(stream)

    async def _call_beats(self) -> None:
        """Neither it nor `_take_turns` waits for the database, so a slow one makes no stream look dead."""
        while True:
            for stream in await _next_due(self.streams, HEARTBEAT_SECONDS):
                self._beating.add(stream)
                self._turns.add(stream)

    async def _call_checks(self) -> None:
        while True:
            for stream in await _next_due(self._checks_due, HEARTBEAT_SECONDS * _BEATS_PER_CHECK):
                self._checks.add(stream)

    async def _take_turns(self, streams: Iterable[Stream]) -> None:
        for stream in self._held(streams):
            self._attend(stream)
            if stream in self._beating:
                self._beating.remove(stream)
                stream.beat()

    async def _show(self, waiting: Iterable[Stream]) -> None:
        streams, behind, scenes = list(self._held(waiting)), defaultdict(list), {}
        for stream in streams:
            audience = self._by_address[stream.address]
            audience.tell(stream)
            if isinstance(stream, ViewStream) and stream.is_behind:
                behind[stream.address.id].append(stream)
                if audience.scene:
                    scenes[stream.address.id] = audience.scene
        try:
            events = await self._query(lambda wanted: read_views(wanted, scenes), behind) if behind else {}
        except DatabaseError as error:
            logger.warning("Streams could not read their views: %s", error)
            for stream in streams:
                self._reads.add(stream)
            await asyncio.sleep(1)
            return
        for stream in chain.from_iterable(behind.values()):
            if stream in events:
                stream.show(events[stream])
            else:
                stream.close()
        for stream in self._held(streams):
            audience = self._by_address[stream.address]
            audience.keep(scenes.get(stream.address.id))
            if audience.has_news_for(stream):
                self._turns.add(stream)
            else:
                audience.settle(stream)

    async def _catch_up(self, waiting: Iterable[Stream]) -> None:
        """Tell the streams what the database says, which heals any notice that was lost."""
        streams = list(self._held(waiting))
        try:
            if matches := {stream.address.id for stream in streams if stream.address.kind == "match"}:
                notices = await self._query(read_matches, matches)
                for notice in notices:
                    self._deliver(notice, notice.addresses())
                new = [
                    stream for stream in streams if stream.address.kind == "match" and not stream.announced
                ]
                self._tell(new, notices)
                for stream in new:
                    self._turns.add(stream)
            if tokens := {stream.token for stream in streams if stream.token}:
                valid = await self._query(valid_tokens, tokens)
                for stream in streams:
                    if stream.token and stream.token not in valid:
                        stream.close()
            if accounts := [stream for stream in streams if isinstance(stream, AccountStream)]:
                await self._catch_up_accounts(accounts)
        except DatabaseError as error:
            logger.warning("Streams could not catch up with the database: %s", error)

    async def _catch_up_accounts(self, streams: list[AccountStream]) -> None:
        as_of, since = time.time(), min(stream.since for stream in streams)
        players = {stream.player for stream in streams}
        self._tell(streams, await self._query(lambda ids: read_accounts(ids, ended_since=since), players))
        if players := {stream.player for stream in streams if stream.all_events}:
            self._tell(streams, await self._query(lambda ids: read_rounds(ids, since=since), players))
        for stream in streams:
            stream.caught_up(as_of)

    def _tell(self, streams: Iterable[Stream], messages: Iterable[Message]) -> None:
        """To these streams alone, each after what it has missed."""
        by_address = defaultdict(list)
        for message in messages:
            for address in message.addresses():
                by_address[address].append(message)
        for stream in self._held(streams):
            self._by_address[stream.address].tell(stream)
            for message in by_address[stream.address]:
                stream.tell(message)

    async def _query(self, read: Callable[[Wanted], T], wanted: Wanted) -> T:
        def query() -> T:
            close_old_connections()
            return read(wanted)

        return await asyncio.get_running_loop().run_in_executor(self._database, query)


async def _next_due(rota: OrderedDict[Stream, float], seconds: float) -> list[Stream]:
    """Waits for a stream's turn. Those due soon after it go with it, a little early, to share the work."""
    await asyncio.sleep(next(iter(rota.values()), time.monotonic() + seconds) - time.monotonic())
    now = time.monotonic()
    streams = [stream for stream, due in islice(rota.items(), _STREAMS_AT_ONCE) if due < now + seconds / 2]
    for stream in streams:
        rota[stream] = now + seconds
        rota.move_to_end(stream)
    return streams


hub = Hub()
