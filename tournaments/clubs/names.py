"""Finding a member by a name as somebody has written it."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from games.accounts.names import name_key
from tournaments.clubs.models import Member
from tournaments.competitions.pasting.pairs import people_in


class Roster:
    """Finds a member by name: as it is written, or else by its words in any order, if only one has them."""

    def __init__(self, members: Iterable[Member]) -> None:
        self.by_id: dict[str, Member] = {}
        self.by_name: dict[str, Member] = {}
        self._by_words: dict[tuple[str, ...], list[Member]] = defaultdict(list)
        for member in members:
            self.add(member)

    @classmethod
    def of(cls, club_id: str | None) -> "Roster":
        return cls(Member.objects.filter(club=club_id or ""))

    def add(self, member: Member) -> None:
        self.by_id[member.id] = self.by_name[name_key(member.name)] = member
        if not member.erased and (words := _words(member.name)):
            self._by_words[words].append(member)

    def find(self, name: str) -> Member | None:
        alike = self._by_words.get(_words(name), [])
        return self.by_name.get(name_key(name)) or (alike[0] if len(alike) == 1 else None)

    def meant_by(self, name: str) -> list[Member]:
        """It may be only a surname, with or without an initial."""
        if member := self.find(name):
            return [member]
        words = {word for word in _words(name) if len(word) > 1}
        initials = set(_words(name)) - words
        return [
            member
            for theirs, members in self._by_words.items()
            if words and words.issubset(theirs) and initials <= {each[0] for each in set(theirs) - words}
            for member in members
        ]

    def people_in(self, name: str) -> list[str]:
        """A name that reads as a pair's may be one member's, as "Mario & Rossi" from two columns is."""
        parts = people_in(name)
        is_one = name_key(name) in self.by_name or (self.find(name) and not all(map(self.find, parts)))
        return [name] if is_one else parts

    def members_in(self, name: str) -> list[str]:
        return list(dict.fromkeys(each.id for each in map(self.find, self.people_in(name)) if each))


def still_named(members: Iterable[Member], name: str) -> Member | None:
    """As Rossi is by "Rossi (late)"."""
    return next((each for each in members if set(_words(name)) >= set(_words(each.name) or [""])), None)


def _words(name: str) -> tuple[str, ...]:
    """Without accents, which people leave off."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name_key(name)))
    return tuple(sorted(re.findall(r"\w+", plain)))
