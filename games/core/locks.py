"""Bounds what one stuck transaction can cost live play. Long commands and background workers are spared."""

from collections.abc import Callable
from typing import Any

from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from psycopg.pq import TransactionStatus

from games.core.pooler import is_pooled

# Without it, the retries of one locked match would take every thread. A request gets a 503 instead.
LOCK_WAIT_SECONDS = 2
# A process that freezes in a transaction loses it, and its locks with it.
IDLE_SECONDS = 10


def limit_waiting(*, idling: bool = True) -> None:
    """For this process's connections from now on. Neither way of doing it costs a request a round trip."""
    limits = [f"lock_timeout = '{LOCK_WAIT_SECONDS}s'"]
    if idling:
        limits.append(f"idle_in_transaction_session_timeout = '{IDLE_SECONDS}s'")
    for_session = "".join(f"SET {each}; " for each in limits)
    for_transaction = "".join(f"SET LOCAL {each}; " for each in limits)

    def limit_transaction(
        execute: Callable[..., Any], sql: str, values: Any, many: bool, context: Any
    ) -> Any:
        """Sends the limits with a transaction's first statement, or with one that stands alone."""
        if many or context["connection"].connection.info.transaction_status != TransactionStatus.IDLE:
            return execute(sql, values, many, context)
        result = execute(for_transaction + sql, values, many, context)
        for _ in limits:
            context["cursor"].nextset()
        return result

    def limit(connection: BaseDatabaseWrapper, **_: Any) -> None:
        if is_pooled(connection):
            if limit_transaction not in connection.execute_wrappers:
                connection.execute_wrappers.insert(0, limit_transaction)
        elif connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute(for_session)

    connection_created.connect(limit, weak=False)
    connections.close_all()
