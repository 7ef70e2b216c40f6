"""Celery workers and beat."""

import gc
import logging
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from celery import beat
from celery.concurrency import thread
from celery.worker import state
from celery.worker.consumer import Consumer
from kombu import Connection

from games.core.threads import Threads
from scopa_service.celery import app

logger = logging.getLogger(__name__)


class ThreadPool(thread.TaskPool):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.executor = Threads(self.limit, "tasks")


QUIET: dict[str, Any] = {"without_heartbeat": True, "without_mingle": True, "without_gossip": True}
# No prefetch limit: at its limit, a thread pool's consumer sleeps for seconds before it looks again.
THREAD_POOL: dict[str, Any] = {"pool": ThreadPool, "prefetch_multiplier": 0}
# One task at a time, so that long ones spread over all the workers there are.
PROCESS_POOL: dict[str, Any] = {"pool": "prefork", "prefetch_multiplier": 1}


class EagerConsumer(Consumer):
    """Celery waits up to 30 s between tries to reach the broker, and so would every bot after an outage."""

    def ensure_connected(self, conn: Connection) -> Connection:
        def complain(error: Exception, interval: float) -> None:
            logger.warning("Redis is unavailable, so this worker waits: %s", error)

        conn.ensure_connection(
            complain, interval_start=1, interval_step=0, interval_max=1, callback=state.maybe_shutdown
        )
        return conn


def warm() -> None:
    """Load the bots' kernel, compiling it the first time, before any move waits for it."""
    from bots.engine import players

    players.warm()
    gc.freeze()  # the compiler's objects would make each full collection a long pause
    gc.set_threshold(10_000)  # by default nearly every task pays for a collection


class Scheduler(beat.Scheduler):
    """Sends the sweeps. It keeps nothing, so it needs no database and no file."""

    producer: Any = None  # beat's own would wait up to 30 s between tries to connect

    def adjust(self, n: float, drift: float = 0) -> float:
        """Its parent wakes 10 ms before each task is due, and spins until then."""
        return n

    def apply_entry(self, entry: Any, producer: Any = None) -> None:
        try:
            self.apply_async(entry, advance=False)
        except beat.SchedulingError as error:
            logger.warning("%s", error)  # one line, where its parent logs two stacks a second


def run_beat() -> None:
    beat.Service(app, scheduler_cls=Scheduler).start()


LOWEST_PRIORITY = 19


def give_way() -> None:
    """For background work, on a machine that it shares with live play."""
    os.nice(LOWEST_PRIORITY)
    with suppress(AttributeError, OSError):  # only Linux has a class that any other work interrupts at once
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    # Linux shares the CPU between sessions before it looks at niceness. A shell's is not ours to slow.
    if os.getsid(0) == os.getpid():
        with suppress(OSError):
            Path("/proc/self/autogroup").write_text(str(LOWEST_PRIORITY))
