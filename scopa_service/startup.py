"""The three kinds of process: web, worker and beat. `scopa serve` runs them all in one."""

import logging
import os
import time
from contextlib import suppress

from django.conf import settings
from django.core.management import CommandError
from django.db import OperationalError, connection

from scopa_service.monitoring.logs import log_uncaught_errors
from scopa_service.settings import environment

logger = logging.getLogger(__name__)


def begin() -> None:
    """What every long-running process does first."""
    log_uncaught_errors()
    for name, meant in environment.misspelt().items():
        logger.warning("%s is not a setting, and is ignored. Did you mean %s?", name, meant)
    _let_threads_finish()


def _let_threads_finish() -> None:
    """On Linux, a thread that wakes then waits for the CPU, and so do all the threads started later.

    It would otherwise push aside the one that holds the interpreter, only to wait for that one.
    """
    with suppress(AttributeError, OSError):
        if os.sched_getscheduler(0) == os.SCHED_OTHER:  # any other is the operator's choice
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def begin_separately() -> None:
    if not settings.REDIS_URL:
        raise CommandError("Separate processes talk through Redis: set REDIS_URL, or use `scopa serve`.")
    begin()


def await_database() -> None:
    """No task can run without it, and reaching it shows whether it is a newer release's."""
    while True:
        try:
            connection.ensure_connection()
        except OperationalError as error:
            logger.warning("The database is unavailable, so this process waits: %s", error)
            time.sleep(1)
        else:
            connection.close()
            return
