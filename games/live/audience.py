"""Whether anyone has a stream open at an address, in any web process."""

from collections.abc import Collection

from django.conf import settings

from games.core import broker
from games.live.hub import hub
from games.live.messages import Address, channel


def streamed(addresses: Collection[Address]) -> set[Address]:
    """A process subscribes to an address for just as long as it streams it, so Redis already knows.

    Without Redis, or while it is away, only this process's streams are known.
    """
    if settings.REDIS_URL and addresses:
        asked = ("PUBSUB", "NUMSUB", *map(channel, addresses))
        if reply := broker.attempt(lambda: broker.run(asked)[0]):
            return {address for address, count in zip(addresses, reply[1::2], strict=True) if count}
    return set(filter(hub.is_streaming, addresses))
