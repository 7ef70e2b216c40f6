"""The JSON values in a file: one, an array of them or one after another, read in flat memory."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import IO, Any

from games.records.record import Unreadable

# A match to 51, deeply indented, takes about a tenth of this. A file may hold any number of records.
MAX_RECORD_CHARACTERS = 4_000_000

_ARCHIVES = (b"\x1f\x8b", b"PK\x03\x04", b"BZh", b"\xfd7zX", b"\x28\xb5\x2f\xfd")
# What may stand between records: white space, the byte order marks of joined files, DOS's end mark,
# comment lines, and the Markdown fence around a record that was pasted from a chat.
_BLANK = re.compile(r"(?:[\s\ufeff\x1a]+|```\w*|(?://|#).*)*+")
_TRUNCATED = "the file is truncated: it ends in the middle of {}. Download it again."
_OVERSIZED = f"too large: one record may take up to {MAX_RECORD_CHARACTERS:,} characters."


def read_values(file: IO[bytes]) -> Iterator[object]:
    """Raises Unreadable where the file stops making sense."""
    text = _Text(file)
    while following := text.peek():
        if following == "[":
            yield from _array(text)
        else:
            yield text.value()


def _array(text: "_Text") -> Iterator[object]:
    text.skip()
    while (following := text.peek()) != "]":
        if not following:
            raise Unreadable(_TRUNCATED.format("an array"))
        yield text.value()
        if text.peek() == ",":
            text.skip()
    text.skip()


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """With a key given twice, a reader could believe one value while the other was checked."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        for name, value in pairs:
            if fields[name] != value:
                raise Unreadable(f"the key {name!r:.40} is given twice, with different values.")
    return fields


class _Text:
    """A window on a file that always holds the whole of the next record."""

    def __init__(self, file: IO[bytes]) -> None:
        start = file.read(4)
        if start.startswith(_ARCHIVES):
            raise Unreadable("this is a compressed file, not a match record. Unpack it first.")
        # Only players' names go beyond ASCII, and nothing rests on them: an old code page does no harm.
        self._decoder = codecs.getincrementaldecoder(json.detect_encoding(start))(errors="replace")
        self._json = json.JSONDecoder(object_pairs_hook=_unique, strict=False)
        self._file = file
        self._window = self._decoder.decode(start)
        self._position = 0
        self._lines_dropped = 0
        self._ended = False

    def peek(self) -> str:
        """The next character that is not blank, or "" at the end."""
        self._fill()
        blank = _BLANK.match(self._window, self._position)
        assert blank
        self._advance(blank.end())
        self._fill()
        return self._window[self._position : self._position + 1]

    def skip(self) -> None:
        self._position += 1

    def value(self) -> object:
        if self.peek() != "{":
            raise Unreadable(
                f"not a Scopa match record: line {self._line(self._position)} starts no JSON object."
            )
        try:
            value, end = self._json.raw_decode(self._window, self._position)
        except json.JSONDecodeError as error:
            raise Unreadable(self._explain(error)) from None
        except Unreadable:
            raise
        except (RecursionError, ValueError):
            raise Unreadable(
                "not a Scopa match record: too deeply nested, or a number is too long."
            ) from None
        self._advance(end)
        return value

    def _explain(self, error: json.JSONDecodeError) -> str:
        ran_out = error.msg.startswith("Unterminated") or self._window.find("}", error.pos) < 0
        if ran_out and len(self._window) - self._position > MAX_RECORD_CHARACTERS:
            return _OVERSIZED
        if ran_out:
            return _TRUNCATED.format("a record")
        return f"not valid JSON at line {self._line(error.pos)}: {error.msg.removesuffix(' at')}."

    def _advance(self, end: int) -> None:
        if end - self._position > MAX_RECORD_CHARACTERS:
            raise Unreadable(_OVERSIZED)
        self._position = end

    def _line(self, position: int) -> int:
        return self._lines_dropped + self._window.count("\n", 0, position) + 1

    def _fill(self) -> None:
        while not self._ended and len(self._window) - self._position <= MAX_RECORD_CHARACTERS:
            chunk = self._file.read(MAX_RECORD_CHARACTERS // 4)
            self._ended = not chunk
            self._lines_dropped = self._line(self._position) - 1
            self._window = self._window[self._position :] + self._decoder.decode(chunk, self._ended)
            self._position = 0
