"""Which members an entry stands for.

With real cards that is stored in `Entry.roster`, from its name. Online it follows from who has claimed which
name, and is stored only when a claim ends.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from django.db.models import Q, QuerySet

from games.accounts.names import name_key
from tournaments.clubs import store
from tournaments.clubs.models import Club, Member
from tournaments.competitions.hosting import MEMBER_ENTERED
from tournaments.competitions.models import Competition, Entry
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

    def people_in(self, name: str) -> list[str]:
        """A name that reads as a pair's may be one member's, as "Mario & Rossi" from two columns is."""
        parts = people_in(name)
        is_one = name_key(name) in self.by_name or (self.find(name) and not all(map(self.find, parts)))
        return [name] if is_one else parts

    def members_in(self, name: str) -> list[str]:
        return list(dict.fromkeys(each.id for each in map(self.find, self.people_in(name)) if each))


def link(competition: Competition, entries: Sequence[Entry]) -> None:
    """One that is given a team's name keeps its members."""
    roster, others = Roster.of(competition.club), competition.entries.exclude(id__in=[e.id for e in entries])
    entered = {member for members in others.values_list("roster", flat=True) for member in members}
    for entry in entries:
        entry.roster = roster.members_in(entry.name) or entry.roster
        if twice := entered.intersection(entry.roster):
            raise MEMBER_ENTERED(
                f"{roster.by_id[twice.pop()].name} is in another entry. Take them out first."
            )
        entered.update(entry.roster)
    Entry.objects.bulk_update(entries, ["roster"])


def link_the_rest(club_id: str, evenings: QuerySet[Competition]) -> None:
    """For names that were entered before they were on the roster, or before their evening was the club's."""
    evenings = evenings.filter(play=Competition.Play.CARDS)
    of_pairs = [each.id for each in evenings.only("options", "partners") if each.entry_size > 1]
    short = Q(roster__0__isnull=True) | Q(competition__in=of_pairs, roster__1__isnull=True)
    roster, entries = Roster.of(club_id), Entry.objects.filter(short, competition__in=evenings)
    found = {
        entry: new
        for entry in entries.only("competition", "name", "roster")
        if (new := [each for each in roster.members_in(entry.name) if each not in entry.roster])
    }
    changed = Competition.objects.filter(id__in={entry.competition_id for entry in found})
    store.touch(changed)
    rosters = Entry.objects.filter(competition__in=changed).values_list("competition", "roster")
    entered = {(competition, member) for competition, members in rosters for member in members}
    for entry, new in found.items():
        entry.roster += [each for each in new if (entry.competition_id, each) not in entered]
        entered.update((entry.competition_id, each) for each in new)
    Entry.objects.bulk_update(list(found), ["roster"], batch_size=500)


def still_open(club: Club) -> QuerySet[Competition]:
    """A new name changes no finished season."""
    return club.competitions.exclude(season__in=club.seasons.exclude(finished_at=None).values("id"))


def entries_of(member: Member) -> QuerySet[Entry]:
    is_theirs = Q(roster__icontains=f'"{member.id}"')
    if member.player_id:
        is_theirs |= Q(id__in=Entry.objects.filter(members__player=member.player_id).values("id"))
    return Entry.objects.filter(is_theirs, competition__club=member.club_id)


def held_entries_of(member: Member) -> list[Entry]:
    """With their competitions held. Those played online now keep the member, even if the claim ends."""
    store.touch(Competition.objects.filter(id__in=entries_of(member).values("competition")))
    entries = list(entries_of(member).select_related("competition"))
    played = [each for each in entries if each.seed and member.id not in each.roster]
    for entry in played:
        entry.roster.append(member.id)
    Entry.objects.bulk_update(played, ["roster"], batch_size=500)
    return entries


def _words(name: str) -> tuple[str, ...]:
    return tuple(sorted(re.findall(r"\w+", name_key(name))))
