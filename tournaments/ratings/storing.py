"""Making derived rows what they should be. Rating, annulling and rebuilding all write this way."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import Model, QuerySet

from tournaments.ratings.models import Standing

M = TypeVar("M", bound=Model)
T = TypeVar("T")

PROVISIONAL_DEPTH = 1_000_000
# SQLite has one writer and no queue: those who wait look again every 100 ms, and must find it free.
PAUSE_SECONDS = 0.12


@contextmanager
def step() -> Iterator[None]:
    """One short transaction of a long job, after which the moves that waited for it get their turn."""
    with transaction.atomic():
        yield
    database = connections[DEFAULT_DB_ALIAS]
    if database.vendor == "sqlite" and not database.in_atomic_block:
        time.sleep(PAUSE_SECONDS)


@contextmanager
def snapshot() -> Iterator[None]:
    """For reading at length: the database as it was at one moment, with no lock that a writer waits for."""
    database: Any = connections[DEFAULT_DB_ALIAS]
    if database.in_atomic_block:
        yield
    elif database.vendor == "sqlite":
        database.ensure_connection()
        usual, database.transaction_mode = database.transaction_mode, "DEFERRED"
        try:
            with transaction.atomic():
                yield
        finally:
            database.transaction_mode = usual
    else:
        with transaction.atomic(), database.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield


def batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch


def reconcile(stored: QuerySet[M], wanted: Iterable[M], *, key: Sequence[str], write: bool = True) -> int:
    """Makes `stored` hold just the `wanted` rows. Returns how many were wrong, missing or left over."""
    fields = [field.attname for field in stored.model._meta.concrete_fields if not field.primary_key]

    def values(row: M, names: Sequence[str]) -> tuple[Any, ...]:
        return tuple(getattr(row, name) for name in names)

    outdated = {values(row, key): row for row in stored}
    new, added = [], 0
    for row in wanted:
        old = outdated.get(values(row, key))
        if old and values(old, fields) == values(row, fields):
            del outdated[values(row, key)]
        else:
            new.append(row)
            added += old is None
    if write:
        table = stored.model._default_manager
        ids = [row.pk for row in outdated.values()]
        for at in range(0, len(ids), 500):
            table.filter(pk__in=ids[at : at + 500]).delete()
        table.bulk_create(new, batch_size=500)
    return len(outdated) + added


def standing(*, rating: int, provisional: bool, **fields: Any) -> Standing:
    depth = PROVISIONAL_DEPTH * provisional - rating
    return Standing(rating=rating, provisional=provisional, depth=depth, **fields)
