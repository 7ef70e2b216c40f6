"""A web process's part in stopping the clocks: whether moves can be stored, and whom it has refused."""

import asyncio
import logging
from concurrent.futures import Executor
from contextlib import suppress

from django.db import Error as DatabaseError
from django.db import close_old_connections

from games.play import clocks

logger = logging.getLogger(__name__)

SOONEST_SECONDS = 0.2


class PulseKeeper:
    def __init__(self) -> None:
        self._refused: set[str] = set()
        self._in_doubt = False
        self._has_news = asyncio.Event()

    def note_refusal(self, match_id: str | None, *, failed_write: bool = False) -> None:
        """The server's own 503, which must cost nobody a turn."""
        if match_id:
            self._refused.add(match_id)
        self._in_doubt |= failed_write
        if match_id or failed_write:
            self._has_news.set()

    async def run(self, threads: Executor) -> None:
        """On the requests' own threads, so that a process too jammed to take a move has no pulse either."""
        while True:
            self._has_news.clear()
            refused, self._refused = self._refused, set()
            in_doubt, self._in_doubt = self._in_doubt, False
            left = await asyncio.get_running_loop().run_in_executor(threads, _beat, refused, in_doubt)
            self._refused |= left
            await asyncio.sleep(SOONEST_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._has_news.wait(), clocks.PULSE_SECONDS - SOONEST_SECONDS)


def _beat(refused: set[str], in_doubt: bool) -> set[str]:
    """Returns the matches that could not be given time yet."""
    try:
        close_old_connections()
        refused = clocks.give_time(refused)
        clocks.take_pulse(in_doubt=in_doubt)
    except DatabaseError as error:
        logger.warning("Moves cannot be stored, so clocks are paused: %s", error)
    return refused


keeper = PulseKeeper()
