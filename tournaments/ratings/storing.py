"""Making derived rows what they should be. Rating, annulling and rebuilding all write this way."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from django.db.models import Model, QuerySet

from tournaments.ratings.models import Standing

M = TypeVar("M", bound=Model)

PROVISIONAL_DEPTH = 1_000_000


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
