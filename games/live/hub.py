"""One per web process: hands messages to its open streams, on one Redis and one database connection."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

import redis.asyncio
from django.conf import settings
from django.db import Error as DatabaseError
from django.db import close_old_connections

from games.background import keep_running
from games.live.messages import Address, Message, channels, decode
from games.live.notices import read_accounts, read_matches
from games.live.streams import AccountStream, MatchStream, Stream
from games.players.models import Token

logger = logging.getLogger(__name__)
T = TypeVar("T")

HEARTBEAT_SECONDS = 10
_BATCH = 500  # streams per query


class Hub:
    def __init__(self) -> None:
        self._by_address: dict[Address, set[Stream]] = defaultdict(set)
        self.streams: set[Stream] = set()
        self._new: set[Stream] = set()
        self._has_new = asyncio.Event()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._database = ThreadPoolExecutor(1, thread_name_prefix="hub")

    async def run(self) -> None:
        self._loop = asyncio.get_running_loop()
        loops = [self._greet, self._beat, *([self._listen] if settings.REDIS_URL else [])]
        try:
            await asyncio.gather(*map(keep_running, loops))
        finally:
            self._loop = None

    @contextmanager
    def holding(self, stream: Stream) -> Iterator[None]:
        self._by_address[stream.address].add(stream)
        self.streams.add(stream)
        # Its first event is read only now that it is listening, so no change can fall in between.
        self._new.add(stream)
        self._has_new.set()
        try:
            yield
        finally:
            self.streams.discard(stream)
            self._by_address[stream.address].discard(stream)
            if not self._by_address[stream.address]:
                del self._by_address[stream.address]

    def close_streams(self) -> None:
        for stream in self.streams:
            stream.close()

    def deliver_from_thread(self, message: Message) -> None:
        if self._loop:
            self._loop.call_soon_threadsafe(self._deliver, message)

    def _deliver(self, message: Message) -> None:
        for address in message.addresses():
            for stream in self._by_address.get(address, ()):
                stream.tell(message)

    def _hear(self, data: bytes) -> None:
        try:
            if message := decode(data):
                self._deliver(message)
        except Exception:
            logger.exception("A message from Redis could not be delivered, and is dropped.")

    async def _greet(self) -> None:
        while await self._has_new.wait():
            self._has_new.clear()
            new, self._new = self._new, set()
            await self._catch_up(new)

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            for stream in self.streams:
                stream.beat()
            await self._catch_up(self.streams)

    async def _listen(self) -> None:
        """While Redis is away this falls back to reading the database about once a second."""
        while True:
            try:
                client = redis.asyncio.Redis.from_url(
                    settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=2
                )
                async with client, client.pubsub() as notices:
                    await notices.subscribe(*channels())
                    await self._relay(notices)
            except (redis.RedisError, OSError) as error:
                logger.warning("Redis is unavailable, so streams follow the database: %r", error)
            await self._catch_up(self.streams)
            await asyncio.sleep(1)

    async def _relay(self, notices: redis.asyncio.client.PubSub) -> None:
        pinged = False
        while True:
            message = await notices.get_message(timeout=1)
            if message is None:
                # A frozen Redis keeps the connection open, so silence has to be tested.
                if pinged:
                    raise TimeoutError("no answer to a ping")
                await notices.ping()
            elif message["type"] == "message":
                self._hear(message["data"])
            elif message["type"] == "subscribe":
                await self._catch_up(self.streams)
            pinged = message is None

    async def _catch_up(self, streams: Collection[Stream]) -> None:
        """Tell the streams what the database says, which heals any notice that was lost."""
        matches = [stream for stream in streams if isinstance(stream, MatchStream)]
        accounts = [stream for stream in streams if isinstance(stream, AccountStream)]
        try:
            for at in range(0, len(matches), _BATCH):
                for notice in await self._query(
                    read_matches, {each.match for each in matches[at : at + _BATCH]}
                ):
                    self._deliver(notice)
            for at in range(0, len(accounts), _BATCH):
                await self._catch_up_accounts(accounts[at : at + _BATCH])
        except DatabaseError as error:
            logger.warning("Streams could not catch up with the database: %s", error)

    async def _catch_up_accounts(self, streams: list[AccountStream]) -> None:
        as_of, since = time.time(), min(stream.since for stream in streams)
        valid = await self._query(_valid_tokens, {stream.token for stream in streams})
        players = {stream.player for stream in streams}
        for notice in await self._query(lambda ids: read_accounts(ids, ended_since=since), players):
            self._deliver(notice)
        for stream in streams:
            stream.caught_up(as_of)
            if stream.token not in valid:
                stream.close()

    async def _query(self, read: Callable[[set[str]], T], ids: set[str]) -> T:
        def query() -> T:
            close_old_connections()
            return read(ids)

        return await asyncio.get_running_loop().run_in_executor(self._database, query)


def _valid_tokens(ids: set[str]) -> set[str]:
    return set(Token.objects.filter(id__in=ids, player__is_active=True).values_list("id", flat=True))


hub = Hub()
