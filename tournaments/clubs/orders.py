"""The places and the people in a pasted final order."""

import re
from bisect import bisect_left
from itertools import pairwise

from games.accounts.names import name_key
from games.core.field_errors import NO_PLACE, REPEATED, UNCLEAR_NAME
from tournaments.clubs.names import Roster
from tournaments.competitions.pasting.headings import Heading, header_of, heading_of
from tournaments.competitions.pasting.reading import Fault, Reading

_MEDALS = {"🥇": 1, "🥈": 2, "🥉": 3}
_PLACE = re.compile(
    r"""^[^\S\t]*+"?
        (?: (?P<medal>[🥇🥈🥉])(?:\ ?[123][°º.)]?)?
          | [=T]?\ ?(?P<number>\d{1,3})(?:\.0)?(?!\d|[./:-]\d|\ [a-z]+\ (?:19|20)\d\d)   # and not a date
            (?:st|nd|rd|th|\ ?[°ºª^])?)
        (?:\ (?:posto|place|classificat[aeio]))?
        (?:\ ?=|\ \(?(?:ex.aequo|(?:a\ )?pari\ merito)\)?)?
        (?:\ ?[.):\u2013-]|,(?=\ ))?"?""",
    re.VERBOSE | re.IGNORECASE,
)
_UNIT = r"(?:punti|punto|points?|pts?|p\.ti|p)\b\.?"
_FIGURE = rf"(?:[:,]| ?[-\u2013.]{{1,40}})? \(?(?:{_UNIT}:? ?)?[+-]?\d{{1,4}}(?:[.,]\d\d?)?(?: ?{_UNIT})?\)?"
_SCORE = re.compile(rf"(?:{_FIGURE}){{1,8}}$", re.IGNORECASE)
_WITH_UNIT = re.compile(rf"\d ?{_UNIT}\)?$", re.IGNORECASE)
_PLACES = re.compile(
    r"(?:pos(?:izione|ition|to)?|rank(?:ing)?|place|classifica|piazzamento)\b", re.IGNORECASE
)
_LEFT_OVER = re.compile(r"[\d½]|ex.aequo|pari merito", re.IGNORECASE)  # of a place or a score
_NUMBERING = re.compile(r"(?:n|no|nr|num|numero|number)?\W*", re.IGNORECASE)


def tidied(text: str) -> str:
    """Makes "2." of "2nd", "=2", "2° posto" and a silver medal, and drops the points after a name.

    Only what most lines have is taken for either, since "7 Bello" and "Marco 2" are names. So is a
    number without which two lines would be the same.
    """
    lines = [line.rstrip(" ") for line in text.removeprefix("\ufeff").splitlines()]
    if _on_most(_PLACE, lines) or any(line[:1] in _MEDALS for line in lines):
        lines = [_PLACE.sub(lambda it: f"{it['number'] or _MEDALS[it['medal']]}. ", line) for line in lines]
    names = {_PLACE.sub("", line) for line in lines}
    if _on_most(_SCORE, lines) and len({_SCORE.sub("", name) for name in names}) == len(names):
        lines = [_SCORE.sub("", line) for line in lines]
    return "\n".join(_SCORE.sub("", line) if _WITH_UNIT.search(line) else line for line in lines)


def _on_most(pattern: re.Pattern[str], lines: list[str]) -> bool:
    return 2 * sum(bool(pattern.search(line)) for line in lines) > sum(bool(line.strip()) for line in lines)


def ranks_of(reading: Reading, text: str) -> list[int]:
    """By the lines' places, of which equal ones are ties. Without any, by the order of the lines."""
    rows, header = {row.line: row for row in reading.rows}, header_of(reading.rows)
    titles = header.cells if header and len(header.cells) > 1 else [""]
    column = next((at for at, title in enumerate(titles, 1) if _PLACES.match(title)), None)
    # A first column may be of points, or of membership cards.
    is_numbered = heading_of(titles[0]) != Heading.OTHER or _NUMBERING.fullmatch(titles[0])
    texts = [
        rows[each.line].cell(column) if column else rows[each.line].marker if is_numbered else ""
        for each in reading.names
    ]
    numbers = [int(found[1]) if (found := re.match(r"\D*(\d{1,3})", text)) else 0 for text in texts]
    # With no heading to say so, numbers are places only if they count up from 1.
    doubtful = [
        each.line
        for each, before, number in zip(reading.names, [0, *numbers], numbers, strict=False)
        if not number or not (column or (before <= number if before else number == 1))
    ]
    if not any(numbers):
        numbers, doubtful = list(range(1, len(numbers) + 1)), _out_of_order(reading, text.splitlines())
    for line in doubtful[:1]:
        message = "Number every line with its place, from 1 up, with the same number for a tie."
        reading.faults.append(Fault(line, NO_PLACE(line=line), message))
    in_order = sorted(numbers)
    return [bisect_left(in_order, number) + 1 for number in numbers]


def _out_of_order(reading: Reading, lines: list[str]) -> list[int]:
    """Those that seem to have more points than the line above, as in a list by the alphabet."""
    figures = {each.line: re.search(r"\d{1,9}(?:[.,]\d\d?)?", lines[each.line - 1]) for each in reading.names}
    points = [(line, float(found[0].replace(",", "."))) for line, found in figures.items() if found]
    return [line for (_, above), (line, own) in pairwise(points) if own > above]


def sides_of(reading: Reading, roster: Roster) -> list[list[str]]:
    """Each line's people, as the roster spells them."""
    sides, placed = [], set[str]()
    for line, name in reading.names:
        side = []
        for person in roster.people_in(name):
            meant = roster.meant_by(person)
            if len(meant) > 1 or (not meant and _LEFT_OVER.search(person)):
                message = f"Who is {person}? Write the name as it is on the roster, or add it there first."
                reading.faults.append(Fault(line, UNCLEAR_NAME(line=line, name=person), message))
            side.append(person := meant[0].name if len(meant) == 1 else person)
            if name_key(person) in placed:
                reading.faults.append(Fault(line, REPEATED(value=person), f"{person} is named twice."))
            placed.add(name_key(person))
        sides.append(side)
    return sides
