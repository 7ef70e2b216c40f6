"""Pasted text as rows of cells."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from games.accounts.names import visible

_FILLERS = str.maketrans(dict.fromkeys("\u115f\u1160\u2800\u3164\uffa0\ufffc", " "))
# Only emoji and the scripts from Arabic on are written with joiners.
_STRAY_JOINERS = re.compile("(?<![\u0600-\u1fff\u2190-\U0010ffff])[\u200c\u200d]+")
# What most lines must hold to show each separator. A comma with a space is typed, as in "Rossi, Mario".
_SEPARATORS = {";": r";", r"\|": r"\|", ",": r"(?<!\d),\S|,[^\s\d]", " {2,}+": r"\S {3,}+\S"}


@dataclass
class Row:
    line: int
    cells: list[str]
    texts: list[str]  # the cells, without numbering or anything else that is no part of a name
    marker: str = ""  # its number or bullet
    left_out: str = ""  # why

    @property
    def filled(self) -> list[str]:
        return [text for text in self.texts if text]

    def cell(self, column: int) -> str:
        return self.cells[column - 1] if column <= len(self.cells) else ""

    def text(self, column: int) -> str:
        return self.texts[column - 1] if column <= len(self.texts) else ""


def rows_of(text: str) -> Iterator[Row]:
    """Those that are not blank."""
    hidden = {
        ord(char): None for char in set(text) - set("\u200c\u200d") if unicodedata.category(char) == "Cf"
    }
    lines = _STRAY_JOINERS.sub("", text.translate(hidden | _FILLERS)).splitlines()
    gap = _separator([line.strip() for line in lines if line.strip()])
    # A spreadsheet quotes a whole cell. Any other quotation mark is part of a typed name, which `csv` loses.
    cell = re.compile(rf'(?:"((?:[^"]|"")*+)"|([^\n]*?))({gap}|\n)')
    line, breaks, cells = 1, 0, []
    for found in cell.finditer(unicodedata.normalize("NFC", "\n".join(lines)) + "\n"):
        quoted, plain, end = found.groups()
        words = " ".join((plain if quoted is None else quoted.replace('""', '"')).split())
        cells.append(words if visible(words).strip() else "")
        breaks += found[0].count("\n")
        if end == "\n":
            if any(cells):
                yield Row(line, cells, list(cells))
            line, breaks, cells = line + breaks, 0, []


def _separator(lines: list[str]) -> str:
    if len(lines) > 1 and not any("\t" in line for line in lines):
        for gap, sign in _SEPARATORS.items():
            if 2 * sum(bool(re.search(sign, line)) for line in lines) > len(lines):
                return gap
    return r"\t"
