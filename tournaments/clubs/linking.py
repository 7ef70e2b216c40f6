"""Which members an entry stands for.

With real cards that is stored in `Entry.roster`, from its name. Online it follows from who has claimed which
name, or had claimed it then.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import cycle

from django.db.models import Q, QuerySet

from games.accounts.models import Player
from games.accounts.names import name_key
from tournaments.clubs import store
from tournaments.clubs.models import Club, Member
from tournaments.competitions.hosting import MEMBER_ENTERED
from tournaments.competitions.models import Competition, Entry, FormerMember, Table
from tournaments.competitions.models import Member as Entrant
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

    def spell_out(self, name: str) -> str:
        """A whole name for a surname, with or without an initial, if only one member can be meant."""
        if member := self.find(name):
            return member.name
        words = {word for word in _words(name) if len(word) > 1}
        initials = set(_words(name)) - words
        meant = [
            member.name
            for theirs, members in self._by_words.items()
            if words and words.issubset(theirs) and initials <= {each[0] for each in set(theirs) - words}
            for member in members
        ]
        return meant[0] if len(meant) == 1 else name

    def people_in(self, name: str) -> list[str]:
        """A name that reads as a pair's may be one member's, as "Mario & Rossi" from two columns is."""
        parts = people_in(name)
        is_one = name_key(name) in self.by_name or (self.find(name) and not all(map(self.find, parts)))
        return [name] if is_one else parts

    def members_in(self, name: str) -> list[str]:
        return list(dict.fromkeys(each.id for each in map(self.find, self.people_in(name)) if each))


def link(competition: Competition, entries: Sequence[Entry]) -> None:
    """By their names. A team's name says nothing of who is in it, so a pair that takes one stays as it is."""
    roster = Roster.of(competition.club)
    for entry in entries:
        people = roster.people_in(entry.name)
        if len(people) >= competition.entry_size or not entry.roster:
            had = [roster.by_id[each] for each in entry.roster if each in roster.by_id]
            found = (roster.find(person) or _still_named(had, person) for person in people)
            entry.roster = list(dict.fromkeys(each.id for each in found if each))
    store_members(competition, entries)


def _still_named(members: Iterable[Member], name: str) -> Member | None:
    """As Rossi is by "Rossi (late)"."""
    return next((each for each in members if set(_words(name)) >= set(_words(each.name) or [""])), None)


def store_members(competition: Competition, entries: Sequence[Entry]) -> None:
    others = competition.entries.exclude(id__in=[each.id for each in entries])
    entered = {member for members in others.values_list("roster", flat=True) for member in members}
    for entry in entries:
        if twice := Member.objects.filter(id__in=entered.intersection(entry.roster)).first():
            raise MEMBER_ENTERED(f"{twice.name} is in another entry. Take them out of it first.")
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
    return club.competitions.exclude(season__in=club.seasons.filter(finished=True).values("id"))


def entries_of(member: Member) -> QuerySet[Entry]:
    is_theirs = Q(roster__icontains=f'"{member.id}"')
    if member.player_id:
        is_theirs |= _was_in(member.player_id)
    for account, competitions in member.past_claims.items():
        is_theirs |= _was_in(account) & Q(competition__in=competitions)
    return Entry.objects.filter(is_theirs, competition__club=member.club_id)


def held_entries_of(member: Member) -> list[Entry]:
    """With their competitions held."""
    store.touch(Competition.objects.filter(id__in=entries_of(member).values("competition")))
    return list(entries_of(member).select_related("competition"))


def played_online(club: Club, competitions: Collection[str]) -> Iterator[tuple[str, str | None, str]]:
    """Each account's entry, the member that it was, and its own name.

    An account counts for the first entry that it sat down for, so that joining a winner earns nothing.
    """
    entry_of: dict[tuple[str, str], str] = {}
    tables = Table.objects.filter(competition__in=competitions, match__isnull=False).order_by(
        "match__started_at"
    )
    columns = ("competition", "players", "home", "away", "home_partner", "away_partner")
    for competition, accounts, *entries in tables.values_list(*columns):
        for account, entry in zip(accounts, cycle(filter(None, entries))):
            entry_of.setdefault((competition, account), entry)
    played, entrants = set(entry_of.values()), Entrant.objects.filter(competition__in=competitions)
    for competition, account, entry in entrants.values_list("competition", "player", "entry"):
        if entry not in played:  # it had only byes, or results that an organiser entered
            entry_of.setdefault((competition, account), entry)
    if not entry_of:
        return
    claims = list(club.members.values_list("id", "player", "past_claims"))
    now = {account: member for member, account, _ in claims}
    then = {
        (each, account): member for member, _, past in claims for account in past for each in past[account]
    }
    names = dict(Player.objects.filter(id__in={account for _, account in entry_of}).values_list("id", "name"))
    for (competition, account), entry in entry_of.items():
        yield entry, then.get((competition, account), now.get(account)), names[account]


def end_claim(member: Member) -> None:
    """The name keeps what has been played under it. The caller saves it."""
    if account := member.player_id:
        played = Entry.objects.filter(_was_in(account), competition__club=member.club_id, seed__isnull=False)
        if competitions := list(played.values_list("competition", flat=True)):
            member.past_claims[account] = competitions
    member.player = None


def _was_in(account: str) -> Q:
    now, before = (each.objects.filter(player=account).values("entry") for each in (Entrant, FormerMember))
    return Q(id__in=now) | Q(id__in=before)


def _words(name: str) -> tuple[str, ...]:
    """Without accents, which people leave off."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name_key(name)))
    return tuple(sorted(re.findall(r"\w+", plain)))
