"""Saving many rows. Django's `bulk_update` spends ten times as long building its statement."""

from collections.abc import Sequence
from typing import Any

from django.db import connection
from django.db.models import Model


def save_all(rows: Sequence[Model], *names: str) -> None:
    """Those fields of stored rows of one model. Call it inside a transaction."""
    if not rows:
        return
    meta, quoted = rows[0]._meta, connection.ops.quote_name
    fields: list[Any] = [*map(meta.get_field, names), meta.pk]
    *settings, chosen = (f"{quoted(field.column)} = %s" for field in fields)
    with connection.cursor() as cursor:
        values = [[it.get_db_prep_save(getattr(row, it.attname), cursor.db) for it in fields] for row in rows]
        cursor.executemany(f"UPDATE {quoted(meta.db_table)} SET {', '.join(settings)} WHERE {chosen}", values)
