"""Rows whose `version` rises when they, or anything that belongs to them, change, and only then.

A restored database can reach the same number by another past, so each version also has a random `mark`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

from django.db import connection, models

from games.core.ids import ID_LENGTH, new_id


class Versioned(models.Model):
    version = models.PositiveIntegerField(default=0)
    mark = models.CharField(max_length=ID_LENGTH, default="", db_default="", editable=False)

    class Meta:
        abstract = True

    @property
    def edition(self) -> tuple[object, ...]:
        """What is made from one edition holds until the next."""
        return self.version, self.mark

    @contextmanager
    def changing(self) -> Iterator[None]:
        """With its row held. Saves it as the next version if a field was changed, or any row written."""
        before, writes = deepcopy(self._values()), _Writes()
        with connection.execute_wrapper(writes):
            yield
        if self.pk and (writes.any or self._values() != before):  # without a key it has been deleted
            self.version, self.mark = self.version + 1, new_id()
            self.save()

    def _values(self) -> list[Any]:
        return [getattr(self, field.attname) for field in self._meta.concrete_fields]


def touch(rows: models.QuerySet[Any]) -> None:
    """Holds them, and gives each its next version, for a change that is made elsewhere."""
    rows.update(version=models.F("version") + 1, mark=new_id())


def update(row: models.Model, **values: Any) -> None:
    """Writes only what differs, so that a request which changes nothing raises no version."""
    if changed := [name for name, value in values.items() if getattr(row, name) != value]:
        for name in changed:
            setattr(row, name, values[name])
        row.save(update_fields=changed)


class _Writes:
    any = False

    def __call__(self, execute: Callable[..., Any], sql: str, params: Any, many: bool, context: Any) -> Any:
        result = execute(sql, params, many, context)
        if sql.startswith(("UPDATE", "DELETE")):
            self.any |= context["cursor"].rowcount != 0
        else:
            self.any |= not sql.startswith(("SELECT", "(SELECT", "SAVEPOINT", "RELEASE", "ROLLBACK"))
        return result
