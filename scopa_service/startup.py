"""The three kinds of process: web, worker and beat. `scopa serve` runs them all in one."""

import logging

from django.conf import settings
from django.core.management import CommandError

from scopa_service.monitoring.logs import log_uncaught_errors
from scopa_service.settings import environment

logger = logging.getLogger(__name__)


def begin() -> None:
    """What every long-running process does first."""
    log_uncaught_errors()
    for name, meant in environment.misspelt().items():
        logger.warning("%s is not a setting, and is ignored. Did you mean %s?", name, meant)


def begin_separately() -> None:
    if not settings.REDIS_URL:
        raise CommandError("Separate processes talk through Redis: set REDIS_URL, or use `scopa serve`.")
    begin()
