"""All that is held about a player, as one JSON document. Each app adds its own parts.

Every field that refers to a player must be named by a `part` or by `withhold`, and a test holds that. Both
take names such as "games.Seat.player", and are called in a module that the app's `ready` imports.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import QuerySet

from games.accounts.models import Player

Row = Mapping[str, Any]
Part = Callable[[Player], Row | Iterable[Row] | None]

PARTS: dict[str, Part] = {}
COVERED: set[str] = set()
WITHHELD: dict[str, str] = {}  # with the reason
BATCH = 500


def part(name: str, *covers: str) -> Callable[[Part], Part]:
    """Adds a key to the document. It must hold no secret, no hidden card and nothing of who blocked whom."""

    def add(read: Part) -> Part:
        if PARTS.setdefault(name, read) is not read:
            raise ValueError(f"the part {name} is declared twice")
        COVERED.update(covers)
        return read

    return add


def withhold(*fields: str, why: str) -> None:
    WITHHELD.update(dict.fromkeys(fields, why))


def rows(found: QuerySet[Any], *fields: str, **renamed: Any) -> Iterator[dict[str, Any]]:
    """As `values`, but in batches, so that a slow reader keeps no query open and little in memory."""
    rest = ordered = found.order_by("pk").values("pk", *fields, **renamed)
    while batch := list(rest[:BATCH]):
        rest = ordered.filter(pk__gt=batch[-1]["pk"])
        yield from ({name: value for name, value in row.items() if name != "pk"} for row in batch)


def document(player: Player) -> Iterator[bytes]:
    """A row to a line, so that a person can read it too."""
    for number, name in enumerate(sorted(PARTS)):
        yield (b",\n" if number else b"{\n") + _json(name) + b": "
        content = PARTS[name](player)
        if content is None or isinstance(content, Mapping):
            yield _json(content)
            continue
        yield b"["
        for index, row in enumerate(content):
            yield (b",\n  " if index else b"\n  ") + _json(row)
        yield b"]"
    yield b"\n}\n"


def _json(value: object) -> bytes:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False).encode()
