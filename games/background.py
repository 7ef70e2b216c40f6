"""Loops that must last as long as their process. One that fails is logged, and started again."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from threading import Thread

logger = logging.getLogger(__name__)

RESTART_SECONDS = 1.0


async def keep_running(loop: Callable[[], Awaitable[None]]) -> None:
    """Until it is cancelled. Asyncio itself says nothing of a failed task that something still refers to."""
    while True:
        try:
            await loop()
        except Exception:
            logger.exception("%s failed, and starts again.", loop.__qualname__)
        await asyncio.sleep(RESTART_SECONDS)


def keep_running_in_thread(loop: Callable[[], None], name: str) -> None:
    def run() -> None:
        while True:
            try:
                loop()
            except Exception:
                logger.exception("The %s thread failed, and starts again.", name)
            time.sleep(RESTART_SECONDS)

    Thread(target=run, name=name, daemon=True).start()
