"""Notices that the database has stopped answering, so that no request has to wait to find out.

A frozen server keeps its connections open, and a query on one never returns. The threads in such queries
are lost until it thaws, so the waiting is cut short on the event loop instead.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

from django.db import Error as DatabaseError
from django.db import close_old_connections, connection

from games.live.serving import AsgiMessage, Send

logger = logging.getLogger(__name__)

TICK_SECONDS = 0.25
# Counted in ticks, which stretch when this process is the one that is starved.
SILENT_TICKS = 12


class DatabaseWatch:
    def __init__(self) -> None:
        self.is_down = False
        self._waiting: set[asyncio.Timeout] = set()  # requests in hand, which an outage ends at once

    async def run(self) -> None:
        thread = ThreadPoolExecutor(1, thread_name_prefix="watch")
        while True:
            probe = asyncio.get_running_loop().run_in_executor(thread, _answers)
            for _ in range(SILENT_TICKS):
                await asyncio.wait([probe], timeout=TICK_SECONDS)
            if not probe.done():
                self._note(is_down=True)
            self._note(is_down=not await probe)
            await asyncio.sleep(2 * TICK_SECONDS)

    async def try_to(self, answer: Callable[[Send], Awaitable[None]], send: Send) -> bool:
        """False if an outage came first. The request may yet take effect, as after any lost reply."""
        if self.is_down:
            return False
        patience = asyncio.timeout(None)

        async def send_in_time(message: AsgiMessage) -> None:
            self._waiting.discard(patience)
            if patience.when() is None:
                await send(message)

        try:
            async with patience:
                self._waiting.add(patience)
                await answer(send_in_time)
        except TimeoutError:
            if not patience.expired():
                raise
        finally:
            self._waiting.discard(patience)
        return patience.when() is None

    def _note(self, *, is_down: bool) -> None:
        if is_down != self.is_down:
            logger.warning("The database %s.", "does not answer" if is_down else "answers again")
        self.is_down = is_down
        while is_down and self._waiting:
            self._waiting.pop().reschedule(0)


def _answers() -> bool:
    try:
        close_old_connections()
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return False
    return True
