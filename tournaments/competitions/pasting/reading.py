"""Reads the names in a list from a spreadsheet, a word processor or a chat. It enters nothing."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from django.core.exceptions import ValidationError

from games.accounts.names import clean_title
from games.accounts.words import refused_words
from games.core import field_errors as codes
from tournaments.competitions.models import ENTRY_NAME_LENGTH
from tournaments.competitions.pasting.columns import Columns, guess_columns, parts_of
from tournaments.competitions.pasting.details import has_contact, without_details
from tournaments.competitions.pasting.headings import header_of, leave_out_headings
from tournaments.competitions.pasting.markers import take_markers
from tournaments.competitions.pasting.pairs import entry_key, is_like_a_person, is_pair
from tournaments.competitions.pasting.table import Row, rows_of

MAX_COLUMNS = 50


class Named(NamedTuple):
    line: int
    name: str


class Fault(NamedTuple):
    line: int
    code: codes.Code
    text: str


@dataclass
class Reading:
    rows: list[Row]
    columns: Columns = field(default_factory=list)
    names: list[Named] = field(default_factory=list)
    singles: list[int] = field(default_factory=list)  # lines with one name, where pairs are wanted
    faults: list[Fault] = field(default_factory=list)


def read_pasted(
    text: str,
    *,
    header: bool = False,
    columns: Columns | None = None,
    lines: Collection[int] | None = None,
    pairs: bool = False,
    singles: Literal["pair", "keep"] | None = None,
) -> Reading:
    """What is not given is worked out from the text. Wherever that is in doubt, the reading has a fault."""
    reading = Reading(_rows(text))
    leave_out_headings(reading.rows, first_is_header=header)
    heading = header_of(reading.rows)
    if lines is not None:
        chosen = set(lines)
        for row in reading.rows:
            row.left_out = "" if row.line in chosen else "not_chosen"
    for row in reading.rows:
        if row.left_out == "unclear":
            message = "This may be a heading or a remark. Delete it, or say which `lines` hold names."
            reading.faults.append(Fault(row.line, codes.UNCLEAR_LINE(line=row.line), message))
    _choose_columns(reading, columns, heading)
    _read_names(reading)
    if pairs:
        _settle_singles(reading, singles)
    return reading


def _rows(text: str) -> list[Row]:
    rows = list(rows_of(text))
    for row in rows:
        if any(row.cells[MAX_COLUMNS:]):
            message = f"Line {row.line}: It has more than {MAX_COLUMNS} cells. Give an entry on each line."
            raise ValidationError(message, codes.BAD_LINE(line=row.line))
        del row.cells[MAX_COLUMNS:], row.texts[MAX_COLUMNS:]
    take_markers(rows)
    for row in rows:
        row.texts = [text and without_details(text) for text in row.texts]
    return rows


def _choose_columns(reading: Reading, chosen: Columns | None, header: Row | None) -> None:
    if chosen:
        reading.columns = chosen
        return
    reading.columns, row = guess_columns([row for row in reading.rows if not row.left_out], header)
    if row:
        message = "It is unclear which cells are names. Say which `columns` hold them, such as [[1], [2]]."
        reading.faults.append(Fault(row.line, codes.UNCLEAR_COLUMNS(line=row.line), message))


def _read_names(reading: Reading) -> None:
    names = []
    for row in reading.rows:
        if row.left_out:
            continue
        if parts := parts_of(row, reading.columns):
            names.append(Named(row.line, " & ".join(parts)))
        elif any(map(has_contact, row.cells)):
            message = "It has a phone number or an address, and no name. Add one, or delete the line."
            reading.faults.append(Fault(row.line, codes.NO_NAME(line=row.line), message))
        else:
            row.left_out = "empty"
    _accept(reading, names)


def _accept(reading: Reading, names: Iterable[Named]) -> None:
    words = refused_words()
    accepted: dict[tuple[str, ...], Named] = {}
    for line, text in names:
        try:
            name = words.check(clean_title(text, ENTRY_NAME_LENGTH))
        except ValidationError as error:
            reading.faults.append(Fault(line, codes.code_for(None, error.code), error.messages[0]))
            continue
        first = accepted.setdefault(entry_key(name), Named(line, name))
        if first.line != line:
            message = f"{name} is named twice, first on line {first.line}. Delete one, or tell them apart."
            reading.faults.append(Fault(line, codes.REPEATED(value=name), message))
    reading.names = list(accepted.values())


def _settle_singles(reading: Reading, choice: str | None) -> None:
    singles = [each for each in reading.names if not is_pair(each.name)]
    reading.singles = [each.line for each in singles]
    if choice == "pair":
        if len(singles) % 2:
            line = singles[-1].line
            message = "No partner is left for this name. Add one, or delete the line."
            reading.faults.append(Fault(line, codes.NO_PARTNER(line=line), message))
        couples = zip(singles[::2], singles[1::2], strict=False)
        made = [Named(one.line, f"{one.name} & {other.name}") for one, other in couples]
        _accept(reading, sorted(made + [each for each in reading.names if is_pair(each.name)]))
    elif not choice and (line := _first_person(reading)):
        message = (
            "The rules need pairs, and this reads as one person. Put both names on the line, or set "
            '`singles` to "pair" to join such lines two by two, or to "keep" if they are the names of teams.'
        )
        reading.faults.append(Fault(line, codes.SINGLE_NAME(line=line), message))


def _first_person(reading: Reading) -> int:
    """The odd single name is a team's, unless its partner's cell is empty. 0 if there is nothing to ask."""
    people = [each.line for each in reading.names if is_like_a_person(each.name)]
    if 2 * len(people) > max(2, len(reading.names)):
        return people[0]
    partners = reading.columns[1][0] if len(reading.columns) > 1 else MAX_COLUMNS + 1
    with_room = {row.line for row in reading.rows if len(row.cells) >= partners}
    return next((line for line in people if line in with_room), 0)
