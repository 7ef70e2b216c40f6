"""The three kinds of process: web, worker and beat. `scopa serve` runs them all in one."""

from django.conf import settings
from django.core.management import CommandError


def require_redis() -> None:
    if not settings.REDIS_URL:
        raise CommandError("Separate processes talk through Redis: set REDIS_URL, or use `scopa serve`.")
