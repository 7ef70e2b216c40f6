"""The few statements that every move and view runs, with their SQL built and planned once.

The ORM builds a query anew each time, which would double a move's CPU. Everything else uses the ORM.
"""

import math
import sys
import threading
import time
from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any, Generic, TypeVar

import psycopg
from django.db import DEFAULT_DB_ALIAS, NotSupportedError, OperationalError, connections, transaction
from django.db.models import JSONField, Model

from games.core.database import is_pooled

M = TypeVar("M", bound=Model)

TRUSTED_SECONDS = 1  # a connection that answered so lately is spared the round trip that checks it


class _Prepared(threading.local):
    """A cursor for each statement on this thread's PostgreSQL connection, which keeps its converters."""

    def __init__(self) -> None:
        self.cursors: dict[str, psycopg.Cursor] = {}
        self.answered_at = -math.inf

    def cursor(self, database: Any, sql: str) -> Any:
        if time.monotonic() < self.answered_at + TRUSTED_SECONDS:
            database.health_check_done = True
        cursor = self.cursors.get(sql)
        if not (database.health_check_done and cursor and cursor.connection is database.connection):
            usual = database.cursor()  # which checks the connection, or opens one
            if is_pooled(database):
                return usual
            if not cursor or cursor.connection is not database.connection:
                cursor = self.cursors[sql] = psycopg.Cursor(database.connection)
        # Django's wrapper turns errors into its own. Its cursor would write the values into the text.
        return database.make_debug_cursor(cursor) if database.queries_logged else database.make_cursor(cursor)


_prepared = _Prepared()


def run(sql: str, values: Sequence[Any]) -> list[tuple[Any, ...]]:
    """The rows that the statement returns, if it is of a kind that does."""
    database, sql = connections[DEFAULT_DB_ALIAS], sys.intern(sql)  # psycopg knows a statement by identity
    try:
        return _run(database, sql, values)
    except NotSupportedError as error:
        # PostgreSQL refuses a prepared statement for good once a column that it returns has changed type.
        if database.in_atomic_block:  # the rollback forgets the statements, and the caller tries again
            raise OperationalError("a column's type has changed") from error
        database.close()
        return _run(database, sql, values)


def _run(database: Any, sql: str, values: Sequence[Any]) -> list[tuple[Any, ...]]:
    cursor = _prepared.cursor(database, sql) if database.vendor == "postgresql" else database.cursor()
    cursor.execute(sql, values)
    _prepared.answered_at = time.monotonic()
    return cursor.fetchall() if sql.startswith("SELECT") or " RETURNING " in sql else []


class Select(Generic[M]):
    """`Select(Seat, "match_id", related=["player"])(id)` stands for a `filter` with `select_related`."""

    def __init__(self, model: type[M], by: str, *, related: Sequence[str] = (), lock: bool = False) -> None:
        self.model, self.by, self.lock = model, by, lock
        self.links: list[Any] = [model._meta.get_field(name) for name in related]
        self.models = [model, *(link.related_model for link in self.links)]
        self.columns = [field.cached_col for each in self.models for field in _fields(each)]

    def __call__(self, value: str) -> list[M]:
        database = connections[DEFAULT_DB_ALIAS]
        rows = [list(row) for row in run(self._sql, [value])]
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
        return [(at, convert) for at, column in enumerate(self.columns) for convert in _converters(column)]


def assign(row: Model, names: Sequence[str], values: Sequence[Any]) -> None:
    """Sets fields from the values that `run` returned for them."""
    for name, value in zip(names, values, strict=True):
        column = _field(type(row), name).cached_col
        for convert in _converters(column):
            value = convert(value, column, connections[DEFAULT_DB_ALIAS])  # noqa: PLW2901
        setattr(row, name, value)


def prepare(row: Model, name: str) -> Any:
    """A field's value, for a statement."""
    return _values(row, [_field(type(row), name)])[0]


def insert(row: Model) -> None:
    """For a model whose primary key is not generated."""
    run(_insert(type(row)), _values(row, _fields(type(row))))


def update(row: Model, names: Sequence[str]) -> None:
    sql, fields = _update(type(row), *names)
    run(sql, _values(row, fields))


def update_and_insert(
    row: Model, names: Sequence[str], new: Model, condition: str, values: Sequence[Any], *, asking: str
) -> list[tuple[Any, ...]]:
    """Does both, or neither if `row` does not meet the condition. On PostgreSQL it is one statement.

    Having done them it returns the one value that `asking` selects, given the row's key, and else no row.
    """
    sql, fields = _update(type(row), *names)
    sql, values = f"{sql} AND {condition}", [*_values(row, fields), *values]
    database = connections[DEFAULT_DB_ALIAS]
    if database.vendor == "postgresql":
        sql = f"WITH updated AS ({sql} RETURNING 1) {_insert(type(new))} FROM updated RETURNING ({asking})"
        return run(sql, [*values, *_values(new, _fields(type(new))), row.pk])
    with transaction.atomic(), database.cursor() as cursor:  # SQLite's WITH cannot write
        cursor.execute(sql, values)
        if not cursor.rowcount:
            return []
        insert(new)
        return run(asking, [row.pk])


@cache
def _insert(model: type[Model]) -> str:
    fields = _fields(model)
    columns, marks = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {model._meta.db_table} ({columns}) SELECT {marks}"


@cache
def _update(model: type[Model], *names: str) -> tuple[str, list[Any]]:
    """The statement, and the fields whose values it takes."""
    fields, key = [_field(model, name) for name in names], model._meta.pk
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f"UPDATE {model._meta.db_table} SET {changes} WHERE {key.column} = %s", [*fields, key]


def _values(row: Model, fields: Sequence[Any]) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]
    return [
        value
        if type(value) in (str, int, bool) and not isinstance(field, JSONField)
        else field.get_db_prep_save(value, database)
        for field in fields
        for value in [getattr(row, field.attname)]
    ]


@cache
def _converters(column: Any) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]
    return [*database.ops.get_db_converters(column), *column.get_db_converters(database)]


def _field(model: type[Model], name: str) -> Any:
    return model._meta.get_field(name)


def _fields(model: type[Model]) -> Sequence[Any]:
    return model._meta.concrete_fields


@cache
def _names(model: type[Model]) -> list[str]:
    return [field.attname for field in _fields(model)]
