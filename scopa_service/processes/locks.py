"""Bounds what one stuck transaction can cost live play. Long commands and background workers are spared."""

from typing import Any

from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created

# Without it, the retries of one locked match would take every thread. A request gets a 503 instead.
LOCK_WAIT_SECONDS = 2
# A process that freezes in a transaction loses it, and its locks with it.
IDLE_SECONDS = 10


def limit_waiting(*, idling: bool = True) -> None:
    """For this process's connections from now on."""
    limits = f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'"
    if idling:
        limits += f"; SET idle_in_transaction_session_timeout = '{IDLE_SECONDS}s'"

    def limit(connection: BaseDatabaseWrapper, **_: Any) -> None:
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute(limits)

    connection_created.connect(limit, weak=False)
    connections.close_all()
