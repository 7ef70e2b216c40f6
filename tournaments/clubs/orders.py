"""The places in a pasted final order."""

import re
from bisect import bisect_left

from games.core.field_errors import NO_PLACE
from tournaments.competitions.pasting.reading import Fault, Reading

_MEDALS = {"🥇": 1, "🥈": 2, "🥉": 3}
_PLACE = re.compile(
    r"""^[^\S\t]*+"?
        (?: (?P<medal>[🥇🥈🥉])(?:\ ?[123][°º.)]?)?
          | [=T]?\ ?(?P<number>\d{1,3})(?!\d|[./:-]\d|\ [a-z]+\ (?:19|20)\d\d)   # and not a date
            (?:st|nd|rd|th|\ ?[°ºª^])?)
        (?:\ (?:posto|place|classificat[aeio]))?
        (?:\ ?=|\ \(?(?:ex.aequo|(?:a\ )?pari\ merito)\)?)?
        (?:\ ?[.):\u2013-])?"?""",
    re.VERBOSE | re.IGNORECASE,
)
_UNIT = r"(?:punti|punto|points?|pts?|p\.ti|p)\b\.?"
_SCORE = re.compile(
    rf"(?:[:,]| ?[-\u2013.]{{1,40}})? \(?(?:{_UNIT}:? ?)?[+-]?\d{{1,4}}(?:[.,]\d\d?)? ?(?:{_UNIT})?\)?$", re.I
)


def tidied(text: str) -> str:
    """Makes "2." of "2nd", "=2", "2° posto" and a silver medal, and drops the points after a name.

    Only what most lines have is taken for either, since "7 Bello" and "Marco 2" are names. So is a
    number without which two lines would be the same.
    """
    lines = [line.rstrip(" ") for line in text.removeprefix("\ufeff").splitlines()]
    if _on_most(_PLACE, lines):
        lines = [_PLACE.sub(lambda it: f"{it['number'] or _MEDALS[it['medal']]}. ", line) for line in lines]
    names = {_PLACE.sub("", line) for line in lines}
    if _on_most(_SCORE, lines) and len({_SCORE.sub("", name) for name in names}) == len(names):
        lines = [_SCORE.sub("", line) for line in lines]
    return "\n".join(lines)


def _on_most(pattern: re.Pattern[str], lines: list[str]) -> bool:
    return 2 * sum(bool(pattern.search(line)) for line in lines) > sum(bool(line.strip()) for line in lines)


def ranks_of(reading: Reading) -> list[int]:
    """By the lines' numbers, of which equal ones are ties. Without any, by the order of the lines."""
    markers = {row.line: re.fullmatch(r"\D*(\d{1,3})\D*", row.marker) for row in reading.rows}
    numbers = [int(found[1]) for each in reading.names if (found := markers[each.line])]
    if len(numbers) == len(reading.names):
        in_order = sorted(numbers)
        return [bisect_left(in_order, number) + 1 for number in numbers]
    if numbers:
        line = next(each.line for each in reading.names if not markers[each.line])
        message = "It has no place, though other lines do. Number it, with the same number for a tie."
        reading.faults.append(Fault(line, NO_PLACE(line=line), message))
    return list(range(1, len(reading.names) + 1))
