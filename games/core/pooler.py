"""Whether PostgreSQL is reached through a pooler, which lends each transaction whichever session is free.

Nothing may then be left in a session: no setting, prepared statement or cursor.
"""

from typing import Any

from django.conf import settings
from django.db.backends.signals import connection_created
from django.dispatch import receiver


def is_pooled(database: Any) -> bool:
    """Of a connection that is open."""
    return bool(database.settings_dict.get("POOLED"))


@receiver(connection_created)
def _find_out(connection: Any, **_: Any) -> None:
    if connection.vendor != "postgresql":
        return
    pooled = settings.DATABASE_POOLER == "on"
    if settings.DATABASE_POOLER == "auto":
        # A pooler greets its clients with a process id of its own making.
        with connection.wrap_database_errors:
            (serving,) = connection.connection.execute("SELECT pg_backend_pid()").fetchone()
        pooled = serving != connection.connection.info.backend_pid
    connection.settings_dict.update(POOLED=pooled, DISABLE_SERVER_SIDE_CURSORS=pooled)
