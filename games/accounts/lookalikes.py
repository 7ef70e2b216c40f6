"""Usernames that differ, but that a reader would take for one another."""

import unicodedata
from functools import lru_cache

from confusable_homoglyphs.confusables import confusables_data

from games.accounts.names import visible

_STROKES = {"I", "l"}  # the same in a sans-serif font
_PALOCHKA = "\u04cf"  # a stroke too, though Unicode lists it with the dotted i
_DIRECTION_MARK = "\u200e"  # the table wraps right-to-left letters in these


def outline(name: str) -> str:
    """Equal for all names that look alike, and for a few that don't. It is stored, for finding the former."""
    return "".join(_shapes(name)).casefold().replace("l", "i")


def look_alike(name: str, other: str) -> bool:
    ours, theirs = _shapes(name), _shapes(other)
    return len(ours) == len(theirs) and all(
        a.casefold() == b.casefold() or {a, b} == _STROKES for a, b in zip(ours, theirs, strict=True)
    )


def _shapes(name: str) -> list[str]:
    return [_shape(char) for char in unicodedata.normalize("NFKD", visible(name))]


@lru_cache(maxsize=4096)
def _shape(char: str) -> str:
    """The one character that stands for all those drawn like this one: a plain letter, if any is."""
    if char.isascii():
        return char
    alike = {char, *_confusables(char)}
    alike |= {other for each in alike for other in _confusables(each)}
    if "l" in alike or char == _PALOCHKA:
        return "I"
    single = (each for each in alike if len(each) == 1)
    return min(single, key=lambda each: (not (each.isascii() and each.isalpha()), each))


def _confusables(char: str) -> list[str]:
    found = confusables_data.get(char) or confusables_data.get(
        f"{_DIRECTION_MARK}{char}{_DIRECTION_MARK}", ()
    )
    return [other["c"].strip(_DIRECTION_MARK) for other in found]
