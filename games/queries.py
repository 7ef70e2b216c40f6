"""The few statements that every move and view runs, with their SQL built once.

The ORM builds a query anew each time, and that was half of a move's CPU. Everything else uses the ORM.
"""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model

M = TypeVar("M", bound=Model)


class Select(Generic[M]):
    """`Select(Seat, "match_id", related=["player"])(id)` stands for a `filter` with `select_related`."""

    def __init__(self, model: type[M], by: str, *, related: Sequence[str] = (), lock: bool = False) -> None:
        self.model, self.by, self.lock = model, by, lock
        self.links: list[Any] = [model._meta.get_field(name) for name in related]
        self.models = [model, *(link.related_model for link in self.links)]
        self.columns = [field.cached_col for each in self.models for field in _fields(each)]

    def __call__(self, value: str) -> list[M]:
        database = connections[DEFAULT_DB_ALIAS]
        with database.cursor() as cursor:
            cursor.execute(self._sql, [value])
            rows = [list(row) for row in cursor.fetchall()]
        for row in rows:
            for at, convert in self._converters:
                row[at] = convert(row[at], self.columns[at], database)
        return [self._instance(row) for row in rows]

    def _instance(self, row: list[Any]) -> M:
        instances: list[Any] = []
        for model in self.models:
            names = _names(model)
            values, row = row[: len(names)], row[len(names) :]
            missing = values[names.index(model._meta.pk.attname)] is None
            instances.append(None if missing else model.from_db(DEFAULT_DB_ALIAS, names, values))
        found: M = instances[0]
        for link, related in zip(self.links, instances[1:], strict=True):
            link.set_cached_value(found, related)
        return found

    @cached_property
    def _sql(self) -> str:
        table = self.model._meta.db_table
        columns = ", ".join(f'{column.alias}."{column.target.column}"' for column in self.columns)
        joins = "".join(
            f" LEFT JOIN {other} ON {other}.{link.target_field.column} = {table}.{link.column}"
            for link in self.links
            for other in [link.related_model._meta.db_table]
        )
        # SQLite has no row locks: there the transaction already holds the whole database.
        lock = (
            " FOR NO KEY UPDATE" if self.lock and connections[DEFAULT_DB_ALIAS].vendor == "postgresql" else ""
        )
        return f"SELECT {columns} FROM {table}{joins} WHERE {table}.{self.by} = %s{lock}"

    @cached_property
    def _converters(self) -> list[tuple[int, Any]]:
        database = connections[DEFAULT_DB_ALIAS]
        return [
            (at, convert)
            for at, column in enumerate(self.columns)
            for convert in database.ops.get_db_converters(column) + column.get_db_converters(database)
        ]


def insert(row: Model) -> None:
    """For a model whose primary key is not generated."""
    fields = _fields(type(row))
    columns, marks = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    _write(f"INSERT INTO {row._meta.db_table} ({columns}) VALUES ({marks})", row, fields)


def update(row: Model, names: Sequence[str]) -> None:
    fields: list[Any] = [row._meta.get_field(name) for name in names]
    changes, key = ", ".join(f'"{field.column}" = %s' for field in fields), row._meta.pk
    _write(f"UPDATE {row._meta.db_table} SET {changes} WHERE {key.column} = %s", row, [*fields, key])


def _write(sql: str, row: Model, fields: Sequence[Any]) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        cursor.execute(
            sql, [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]
        )


def _fields(model: type[Model]) -> Sequence[Any]:
    return model._meta.concrete_fields


@cache
def _names(model: type[Model]) -> list[str]:
    return [field.attname for field in _fields(model)]
