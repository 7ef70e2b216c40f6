"""Loops that must last as long as their process. One that fails is logged, and started again."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from threading import Thread

logger = logging.getLogger(__name__)

RESTART_SECONDS = 1.0
SUSPECT_SECONDS = 10.0  # so that a thread which fails at every start never seems well

_stopped_at: dict[str, float] = {}


async def keep_running(loop: Callable[[], Awaitable[None]]) -> None:
    """Until it is cancelled. Asyncio itself says nothing of a failed task that something still refers to."""
    while True:
        try:
            await loop()
        except Exception:
            logger.exception("%s failed, and starts again.", loop.__qualname__)
        await asyncio.sleep(RESTART_SECONDS)


def keep_running_in_thread(loop: Callable[[], None], name: str, *, vital: bool = False) -> None:
    """The process is not healthy while a `vital` thread is failing."""

    def run() -> None:
        while True:
            try:
                loop()
            except (Exception, SystemExit):  # Celery gives up with the second
                logger.exception("The %s thread failed, and starts again.", name)
            if vital:
                _stopped_at[name] = time.monotonic()
            time.sleep(RESTART_SECONDS)

    Thread(target=run, name=name, daemon=True).start()


def failing_threads() -> list[str]:
    return sorted(name for name, at in _stopped_at.copy().items() if time.monotonic() < at + SUSPECT_SECONDS)
