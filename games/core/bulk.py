"""Writing many rows under a lock. Django's own ways spend most of their time building the statement."""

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
    _each(f"UPDATE {quoted(meta.db_table)} SET {', '.join(settings)} WHERE {chosen}", rows, fields)


def insert_all(rows: Sequence[Model]) -> None:
    """New rows of one model, whose keys the database chooses and does not tell."""
    if not rows:
        return
    meta, quoted = rows[0]._meta, connection.ops.quote_name
    fields: list[Any] = [each for each in meta.concrete_fields if not each.primary_key]
    columns, values = ", ".join(quoted(each.column) for each in fields), ", ".join(["%s"] * len(fields))
    _each(f"INSERT INTO {quoted(meta.db_table)} ({columns}) VALUES ({values})", rows, fields)


def _each(sql: str, rows: Sequence[Model], fields: Sequence[Any]) -> None:
    with connection.cursor() as cursor:
        database = cursor.db
        cursor.executemany(
            sql, [[it.get_db_prep_save(getattr(row, it.attname), database) for it in fields] for row in rows]
        )
