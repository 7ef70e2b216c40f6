"""The operator's list of words that no new name may hold."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from django.core.exceptions import ValidationError

from games.accounts.lookalikes import outline
from games.accounts.names import visible
from games.accounts.policy.models import Policy
from games.core.field_errors import REFUSED_WORD

_STAND_INS = str.maketrans("013457@$", "oieastas")
_ACCENTS = re.compile("[\u0300-\u036f]")
_SEPARATORS = re.compile(r"[\r\n,;\t]+")


class _Letter(NamedTuple):
    shape: str
    typed: str
    begins_word: bool


class WordList:
    """A word is found whatever its case, accents or look-alike letters, and through punctuation."""

    def __init__(self, text: str) -> None:
        self._allowed: set[str] = set()
        # Each word, with whether it may begin inside another word and whether it may end inside one.
        self._refused: set[tuple[str, bool, bool]] = set()
        self._beginnings: set[str] = set()
        for entry in (each.strip().strip("\"'") for each in _SEPARATORS.split(text.replace("\ufeff", ""))):
            if not (letters := _letters(entry, fold=True)):
                continue
            self._beginnings.update(accumulate(letter.shape for letter in letters))
            if entry.startswith("!"):
                self._allowed.add(_word(letters))
            else:
                self._refused.add((_word(letters), entry.startswith("*"), entry.endswith("*")))

    def refuses(self, name: str) -> bool:
        # A capital and its small letter may each look like a different one, so both are tried.
        return bool(self._refused) and any(self._is_in(_letters(name, fold=fold)) for fold in (False, True))

    def check(self, name: str) -> str:
        if self.refuses(name):
            raise ValidationError("That name is not allowed here. Choose another.", REFUSED_WORD())
        return name

    def _is_in(self, letters: list[_Letter]) -> bool:
        edges = {at for at, letter in enumerate(letters) if letter.begins_word} | {len(letters)}
        spans = list(self._spans(letters))
        innocent = [
            (start, end) for word, start, end in spans if word in self._allowed and {start, end} <= edges
        ]
        return any(
            (word, open_start, open_end) in self._refused
            and not any(first <= start and end <= last for first, last in innocent)
            for word, start, end in spans
            for open_start in {True, start not in edges}
            for open_end in {True, end not in edges}
        )

    def _spans(self, letters: list[_Letter]) -> Iterator[tuple[str, int, int]]:
        """Each run of letters that could be a word of the list."""
        for start in range(len(letters)):
            run = ""
            for end in range(start + 1, len(letters) + 1):
                run += letters[end - 1].shape
                if run not in self._beginnings:
                    break
                yield _word(letters[start:end]), start, end


def refused_words() -> WordList:
    return _read(Policy.current("refused_words").refused_words)


def check_allowed(name: str) -> str:
    """Returns the name, or raises a ValidationError."""
    return refused_words().check(name)


_read = lru_cache(maxsize=1)(WordList)


def _word(letters: list[_Letter]) -> str:
    """A number is only itself. Among letters a digit may stand for one."""
    typed = "".join(letter.typed for letter in letters)
    return typed if typed.isdecimal() else "".join(letter.shape for letter in letters)


def _letters(text: str, *, fold: bool) -> list[_Letter]:
    """A word begins after a space or punctuation, at camel case's capitals, and where digits meet letters."""
    plain = f" {_ACCENTS.sub('', unicodedata.normalize('NFKD', visible(text)))} "
    letters = []
    for before, char, after in zip(plain, plain[1:], plain[2:], strict=False):
        if kind := _kind(char):
            is_hump = char.isupper() and (before.islower() or after.islower())
            letters.append(_letter(char, fold, is_hump or kind != _kind(before)))
    return letters


@lru_cache(maxsize=4096)
def _letter(char: str, fold: bool, begins_word: bool) -> _Letter:
    return _Letter(outline((char.casefold() if fold else char).translate(_STAND_INS)), char, begins_word)


@lru_cache(maxsize=4096)
def _kind(char: str) -> str:
    """Empty for what only separates words."""
    return "$" if char in "@$" else {"L": "L", "M": "L", "N": "N"}.get(unicodedata.category(char)[0], "")
