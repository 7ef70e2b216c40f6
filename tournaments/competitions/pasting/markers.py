"""Takes the numbers and bullets off a list."""

import re
import unicodedata
from collections import Counter
from itertools import pairwise
from string import ascii_lowercase

from tournaments.competitions.pasting.table import Row

# These are no part of a name, even on a line by itself.
_MARKER = re.compile(
    r"""(?: \[[\d/.,: ]{8,24}(?:[AP]M)?\]\ [^:]{1,40}:             # a chat's time and sender
          | [(\[]?(?:n[.°º]\ ?)?\d{1,3}\ ?(?:[)\]]|\.(?!\d)|:(?!\d))[.)-]?
          | \d{1,3}\ ?[-\u2013\u2014](?=\ |$)
          | \(?(?:[a-z]|[ivx]{2,6})\)
          | (?:coppia|squadra|pair|team)\ \d{1,3}\ ?[:.)\u2013-](?=\ (?-i:[A-ZÀ-Ý]))
          | (?:\d\ufe0f?\u20e3)+ | [\u2460-\u249b\u2776-\u2793\U0001f51f]
          | [•◦‣\u2043∙·▪▫●○■□◆❖►▶➢➤→☐\uf000-\uf0ff]\ufe0f?
          | (?:[-*>\u2013\u2014§]|\[[ x]?\])(?=\ |$)
        )\ ?""",
    re.VERBOSE | re.IGNORECASE,
)
# These are markers only if they count up, unlike "7 Bello" and "A. Rossi".
_NUMBER = re.compile(r"(?:#|[nN][.°º] ?)?(\d{1,3})(?:[°ºª]? |[°ºª]?$|-(?=\D))")
_LETTERS = re.compile(r"([a-z]|[ivx]{2,6})\.(?: |$)", re.IGNORECASE)
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = ["x" * tens + unit for tens in range(4) for unit in _UNITS][1:]


def take_markers(rows: list[Row]) -> None:
    for row in rows:
        if len(row.cells) > 1 and re.fullmatch(r"[1-9]\d{0,2}", row.cells[0]):
            _take(row, row.cells[0])
        for _ in range(3):  # as in "- [x] 1. Rossi"
            if found := _MARKER.match(_first(row)):
                _take(row, found[0])
    for kind in (_numbers, _letters, _symbols):
        for row, marker in kind([row for row in rows if not row.marker]):
            _take(row, marker)
    for before, row in pairwise(rows):  # in a chat, each numbers their line in their own way
        found = _NUMBER.match(_first(row))
        if found and not row.marker and int(found[1]) == next_number(before):
            _take(row, found[0])


def next_number(row: Row) -> int | None:
    found = re.fullmatch(r"\D*(\d{1,3})\D*", row.marker)
    return int(found[1]) + 1 if found else None


def _numbers(rows: list[Row]) -> list[tuple[Row, str]]:
    run: list[tuple[Row, str]] = []
    numbers: list[int] = []
    for row in rows:
        if found := _NUMBER.match(_first(row)):
            number = int(found[1])
            if number == 1 and numbers[:1] != [1] and len(run) < 4:
                run, numbers = [], []
            # People repeat a number, or delete a line.
            if not numbers or number == 1 or 0 <= number - numbers[-1] <= 2:
                run.append((row, found[0]))
                numbers.append(number)
    counts_up = len(set(numbers)) >= (2 if numbers[:1] == [1] else 4)
    return run if counts_up and any(row.filled != [marker] for row, marker in run) else []


def _letters(rows: list[Row]) -> list[tuple[Row, str]]:
    run = [(row, found[0]) for row in rows if (found := _LETTERS.match(_first(row)))]
    labels = [marker.rstrip(". ") for _, marker in run]
    counts_up = [label.lower() for label in labels] in (list(ascii_lowercase[: len(run)]), _ROMAN[: len(run)])
    # Capitals in the name's own cell may be initials, and those are worse to lose.
    are_initials = (
        all(len(each) == 1 and each.isupper() for each in labels) and run and run[0][1].endswith(" ")
    )
    return run if counts_up and len(run) > 1 and not are_initials else []


def _symbols(rows: list[Row]) -> list[tuple[Row, str]]:
    """Any dash or emoji with which most lines begin."""
    starts = [(row, re.match(r".?\ufe0f? ?", _first(row))) for row in rows]
    run = [(row, found[0]) for row, found in starts if found and _is_symbol(found[0][:1])]
    counts = Counter(marker[0] for _, marker in run)
    return [(row, marker) for row, marker in run if 2 * counts[marker[0]] > max(2, len(rows))]


def _is_symbol(char: str) -> bool:
    return bool(char) and unicodedata.category(char) in ("Pd", "So")


def _first(row: Row) -> str:
    return next(filter(None, row.texts), "")


def _take(row: Row, marker: str) -> None:
    at = row.texts.index(_first(row))
    row.texts[at] = row.texts[at].removeprefix(marker)
    row.marker = marker.strip()
