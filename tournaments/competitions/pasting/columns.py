"""Which columns of a list hold names."""

import re

from tournaments.competitions.pasting.details import has_contact, is_value
from tournaments.competitions.pasting.headings import Heading, heading_of
from tournaments.competitions.pasting.pairs import is_pair
from tournaments.competitions.pasting.table import Row

# For each player the columns of their name, counted from 1: [[2, 3]] is a first name and a surname.
Columns = list[list[int]]

_NUMBERED = re.compile(r"(?:coppia|squadra|tavolo|pair|team|table) \d+", re.IGNORECASE)
_PARTNER = re.compile(r"compagn|partner|teammate", re.IGNORECASE)


def guess_columns(rows: list[Row], header: Row | None) -> tuple[Columns, Row | None]:
    """Also gives the first row that puts the guess in doubt."""
    width = max((len(row.cells) for row in rows), default=0)
    titles = {at: header.text(at) if header and len(header.filled) > 1 else "" for at in range(1, width + 1)}
    headings = {at: heading_of(title) for at, title in titles.items()}
    filled = [at for at in titles if headings[at] != Heading.OTHER and any(row.text(at) for row in rows)]
    is_mixed = width > 1 and not all(len(text) == 1 and text.isalpha() for row in rows for text in row.filled)
    values = [at for at in filled if is_mixed and not headings[at] and not _holds_names(rows, at)]
    named = [at for at in filled if at not in values]
    named = [at for at in named if not all(_NUMBERED.fullmatch(text) for text in _texts(rows, at))] or named
    if not named and len(filled) == 1 and not any(has_contact(cell) for row in rows for cell in row.cells):
        named = filled
    if len(known := _players([at for at in named if headings[at]], titles)) == 2:
        named = [at for player in known for at in player]
    players = _players(named, titles)

    is_unclear = any(
        (headings[at] == Heading.TEAM and len(known) > 1 and len({headings[each] for each in named}) > 1)
        or (not headings[at] and ((known and titles[at]) or _repeats(_texts(rows, at))))
        for at in named
    )
    for row in rows:
        parts = parts_of(row, players)
        count, has_number = len(parts), any(re.fullmatch(r"[1-9][\d.,]*", part) for part in parts)
        has_stray_name = any(not titles[at] and not is_value(row.text(at)) for at in values)
        is_two_entries = all(map(is_pair, parts)) or (not header and _is_numbered_again(row, named))
        if (
            count > 2
            or ((is_unclear or has_number or is_two_entries) and count == 2)
            or (has_stray_name and count < 2)
        ):
            return players, row
    return players, None


def parts_of(row: Row, columns: Columns) -> list[str]:
    names = (" ".join(filter(None, map(row.text, player))) for player in columns)
    return list(filter(None, (name.strip(",; ") for name in names)))


def _is_numbered_again(row: Row, named: list[int]) -> bool:
    """As where a list is set in two halves, side by side."""
    return bool(row.marker) and any(row.text(at - 1).rstrip(".)").isdecimal() for at in named[1:])


def _texts(rows: list[Row], column: int) -> list[str]:
    return [text for row in rows if (text := row.text(column))]


def _holds_names(rows: list[Row], column: int) -> bool:
    names = sum(not is_value(text) for text in _texts(rows, column))
    others = sum(
        is_value(row.text(column)) for row in rows if row.text(column) or has_contact(row.cell(column))
    )
    return names >= others


def _repeats(texts: list[str]) -> bool:
    """As a town or a club does."""
    return 3 * len(set(texts)) <= len(texts)


def _players(columns: list[int], titles: dict[int, str]) -> Columns:
    """A surname goes with the name beside it, unless that begins the partner's."""
    players: Columns = []
    for at in columns:
        together = [titles[each] for each in (*players[-1], at)] if players else []
        is_whole = len(together) == 2 and set(map(heading_of, together)) == {Heading.NAME, Heading.SURNAME}
        if is_whole and (_PARTNER.search(together[0]) or not _PARTNER.search(together[1])):
            players[-1].append(at)
        else:
            players.append([at])
    return players
