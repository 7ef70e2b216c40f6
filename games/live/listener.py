"""A web process's ear on Redis: one connection, subscribed to the addresses that it is streaming."""

import asyncio
import logging
from collections.abc import Callable, Collection, Iterable

import redis.asyncio
from django.conf import settings
from redis.asyncio.client import PubSub

from games.live.messages import Address, Message, address_of, channel, decode

logger = logging.getLogger(__name__)


class Listener:
    def __init__(
        self,
        wanted: Collection[Address],
        deliver: Callable[[Message, Iterable[Address]], None],
        catch_up: Callable[[Iterable[Address]], None],
    ) -> None:
        """`catch_up` is given the addresses whose messages may have been missed until now."""
        self._wanted, self._deliver, self._catch_up = wanted, deliver, catch_up
        self._connected = self._has_heard = False
        self.hearing: set[Address] = set()  # those whose subscriptions Redis has confirmed
        self._changed: set[Address] = set()
        self._has_changes = asyncio.Event()
        self._unconfirmed: dict[Address, asyncio.Event] = {}

    def follow(self, address: Address) -> None:
        """Call it when an address has entered or left `wanted`."""
        if not self._connected:
            return
        self.hearing.discard(address)
        self._changed.add(address)
        self._has_changes.set()
        if address in self._wanted:
            self._unconfirmed.setdefault(address, asyncio.Event())
        else:
            self._unconfirmed.pop(address, None)

    def is_subscribing(self, address: Address) -> bool:
        return address in self._unconfirmed

    async def subscribed(self, address: Address) -> None:
        """Waits until Redis has confirmed the subscription, or has been given up."""
        if confirmed := self._unconfirmed.get(address):
            await confirmed.wait()

    async def run(self) -> None:
        """While Redis is away this falls back to reading the database about once a second."""
        while True:
            try:
                await self._listen()
            except* (redis.RedisError, OSError) as errors:
                logger.warning(
                    "Redis is unavailable, so streams follow the database: %r", errors.exceptions[0]
                )
            finally:
                self._connected = False
                self.hearing.clear()
                while self._unconfirmed:
                    self._unconfirmed.popitem()[1].set()
            self._catch_up(self._wanted)
            await asyncio.sleep(1)

    async def _listen(self) -> None:
        # No timeout on the socket, which would set a timer for each message: see `_test_silence`.
        client = redis.asyncio.Redis.from_url(
            settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=None
        )
        async with client, client.pubsub() as channels, asyncio.TaskGroup() as tasks:
            async with asyncio.timeout(2):
                await channels.connect()
            self._connected, self._changed = True, set(self._wanted)
            self._has_changes.set()
            tasks.create_task(self._subscribe(channels))
            tasks.create_task(self._test_silence(channels))
            await self._relay(channels)

    async def _subscribe(self, channels: PubSub) -> None:
        while await self._has_changes.wait():
            self._has_changes.clear()
            changed, self._changed = self._changed, set()
            if gone := [channel(address) for address in changed if address not in self._wanted]:
                await channels.unsubscribe(*gone)
            if new := [channel(address) for address in changed if address in self._wanted]:
                await channels.subscribe(*new)

    async def _test_silence(self, channels: PubSub) -> None:
        """A frozen Redis keeps the connection open."""
        while True:
            self._has_heard = False
            await asyncio.sleep(1)
            if not self._has_heard:
                async with asyncio.timeout(2):
                    await channels.ping()
                    await asyncio.sleep(1)
                if not self._has_heard:
                    raise TimeoutError("no answer to a ping")

    async def _relay(self, channels: PubSub) -> None:
        while True:
            heard = await channels.get_message(timeout=None)
            self._has_heard = True
            if heard is None:
                continue
            if heard["type"] == "message":
                self._hear(heard["data"], address_of(heard["channel"]))
            elif heard["type"] == "subscribe":
                address = address_of(heard["channel"])
                if confirmed := self._unconfirmed.pop(address, None):
                    confirmed.set()
                if address in self._wanted and address not in self._changed:
                    self.hearing.add(address)
                self._catch_up([address])

    def _hear(self, data: bytes, address: Address) -> None:
        try:
            if message := decode(data):
                self._deliver(message, [address])
        except Exception:
            logger.exception("A message from Redis could not be delivered, and is dropped.")
