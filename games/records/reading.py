"""The JSON values in a file: one, an array of them or one after another."""

import json
import re
from collections.abc import Iterator
from io import BufferedReader, TextIOWrapper
from typing import Any

from games.records.record import Unreadable

_ARCHIVES = (b"\x1f\x8b", b"PK\x03\x04", b"BZh", b"\xfd7zX", b"\x28\xb5\x2f\xfd")
_NOT_BLANK = re.compile(r"[^\s\ufeff]")  # files that were joined keep their byte order marks


class _Truncated(Unreadable):
    """The text ends in the middle of a value."""


def as_text(file: BufferedReader, newline: str | None = None) -> TextIOWrapper:
    """Only players' names go beyond ASCII, and nothing rests on them: an old code page does no harm."""
    return TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors="replace", newline=newline)


def read_values(file: BufferedReader) -> Iterator[object]:
    """Raises Unreadable where the file stops making sense.

    An export has a record on each line, and is read in flat memory. Any other layout is read whole.
    """
    if file.peek(5).startswith(_ARCHIVES):
        raise Unreadable("this is a compressed file, not a match record. Unpack it first.")
    with as_text(file) as text:
        for number, line in enumerate(text, 1):
            try:
                yield from list(_values(line, number))
            except _Truncated:
                yield from _values(line + text.read(), number)


def _values(text: str, line: int) -> Iterator[object]:
    """`text` begins at that line of the file."""
    start = end = 0
    while found := _NOT_BLANK.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        if found[0] not in "{[":
            raise Unreadable(f"not a Scopa match record: line {line} starts no JSON object.")
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            if error.msg.startswith("Unterminated") or not re.search(r"[]}]", text[error.pos :]):
                raise _Truncated(
                    f"the file is truncated: the JSON from line {line} has no end. Download it again."
                ) from None
            line += text.count("\n", start, error.pos)
            raise Unreadable(f"not valid JSON at line {line}: {error.msg.removesuffix(' at')}.") from None
        except Unreadable as error:
            raise Unreadable(f"in the JSON from line {line}, {error}") from None
        except (RecursionError, ValueError):
            raise Unreadable(
                f"the JSON from line {line} is too deeply nested, or a number is too long."
            ) from None
        yield from value if isinstance(value, list) else [value]


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """With a key given twice, a reader could believe one value while the other was checked."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        for name, value in pairs:
            if fields[name] != value:
                raise Unreadable(f"the key {name!r:.40} is given twice, with different values.")
    return fields


def _number(text: str) -> float:
    """JSON has one kind of number, and some tools write 3 as 3.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


_DECODER = json.JSONDecoder(object_pairs_hook=_unique, parse_float=_number, strict=False)
