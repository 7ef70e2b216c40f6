"""The broker of `scopa serve`. Kombu's own has its workers poll, which is either slow or never idle."""

from threading import Condition
from typing import Any

from kombu.transport import memory

_arrival = Condition()


class Channel(memory.Channel):
    def _put(self, queue: str, message: Any, **options: Any) -> None:
        with _arrival:
            super()._put(queue, message, **options)
            _arrival.notify_all()

    def has_message(self) -> bool:
        return any(map(self._size, self._active_queues))


class Transport(memory.Transport):
    Channel = Channel
    channels: Any

    def drain_events(self, connection: Any, timeout: float | None = None, **_: Any) -> None:
        with _arrival:
            if not _arrival.wait_for(lambda: any(each.has_message() for each in self.channels), timeout):
                raise TimeoutError
        super().drain_events(connection, timeout)
