"""Reading a competition by its id or a code, and the lock under which it is changed."""

import secrets
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import count

from django.db import transaction
from django.db.models import Q, QuerySet

from games.accounts.models import Player
from games.accounts.names import name_key
from games.core.problems import NOT_FOUND
from games.lobby.codes import ALPHABET, LENGTH
from tournaments.competitions import hosting
from tournaments.competitions.models import Competition, Entry, Member, Organiser
from tournaments.competitions.problems import COMPETITION_OVER, NOT_ORGANISER

NO_SUCH = "No competition has that id."


def find(competition_id: str, among: QuerySet[Competition] | None = None) -> Competition:
    try:
        return (Competition.objects if among is None else among).get(id=competition_id)
    except Competition.DoesNotExist:
        raise NOT_FOUND(NO_SUCH) from None


def is_visible(competition: Competition, viewer: Player | None, keys: Collection[str]) -> bool:
    """Its id opens all of a competition, unless it is a private club's."""
    if not competition.club or hosting.clubs.admits(competition.club, viewer, keys):
        return True
    its_people = competition.members, competition.organisers, competition.invitations
    return viewer is not None and any(each.filter(player=viewer).exists() for each in its_people)


@contextmanager
def locked(competition_id: str) -> Iterator[Competition]:
    """A transaction that holds the row, and saves it as the next version if anything was changed."""
    with transaction.atomic():
        competition = find(competition_id, Competition.objects.select_for_update(no_key=True))
        with competition.changing():
            yield competition


def belonging_to(player: Player) -> Q:
    organised = Organiser.objects.filter(player=player).values("competition")
    return Q(id__in=organised) | Q(id__in=Member.objects.filter(player=player).values("competition"))


def listed_for(viewer: Player | None) -> QuerySet[Competition]:
    """Those that may be named to someone who does not have their link."""
    return Competition.objects.filter(Q(public=True) | belonging_to(viewer) if viewer else Q(public=True))


def is_organiser(competition: Competition, player: Player | None) -> bool:
    return player is not None and competition.organisers.filter(player=player).exists()


def require_organiser(competition: Competition, player: Player) -> None:
    if not is_organiser(competition, player):
        raise NOT_ORGANISER()


def require_open(competition: Competition) -> None:
    if competition.is_over:
        raise COMPETITION_OVER()


class Field:
    """A competition's entries, in the order of seeding, with their players."""

    def __init__(self, competition: Competition) -> None:
        self.competition = competition
        self.size = competition.entry_size if competition.is_online else 0
        self.entries = {entry.id: entry for entry in Entry.objects.filter(competition=competition)}
        # Plain values, since making 512 players into models would be most of a page's time.
        self.players: dict[str, list[dict[str, str]]] = defaultdict(list)
        members = Member.objects.filter(competition=competition)
        for entry, id, name, kind in members.values_list("entry", "player", "player__name", "player__kind"):
            self.players[entry].append({"id": id, "name": name, "kind": kind})

    def name_of(self, entry_id: str) -> str:
        name, number = self._bare_name(entry_id), self.namesakes.get(entry_id)
        return f"{name} ({number})" if number else name

    def _bare_name(self, entry_id: str) -> str:
        return self.entries[entry_id].name or " & ".join(each["name"] for each in self.players[entry_id])

    @cached_property
    def namesakes(self) -> dict[str, int]:
        """Entries of one name are numbered as their players came, and keep that number in a knockout."""
        by_name = defaultdict(list)
        for entry in filter(self.entries.__contains__, list(self.players)):
            by_name[name_key(self._bare_name(entry))].append(entry)
        numbers = {}
        if by_name and (source := self.competition.source):
            before = Field(source).namesakes
            numbers = {
                each.id: before[each.source_id] for each in self.entries.values() if each.source_id in before
            }
        for name, alike in by_name.items():
            taken = [numbers.get(each) for each in alike]
            free = (
                number for number in count(1) if number not in taken and f"{name} ({number})" not in by_name
            )
            numbers |= {each: next(free) for each in alike if len(alike) > 1 and each not in numbers}
        return numbers

    def player_ids(self, entry_id: str) -> list[str]:
        return [each["id"] for each in self.players[entry_id]]

    def is_complete(self, entry: Entry) -> bool:
        return len(self.players[entry.id]) == self.size

    def is_ready(self, entry: Entry) -> bool:
        return not entry.withdrawn and self.is_complete(entry)

    def seeded(self) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.seed]

    def ranked(self) -> list[Entry]:
        """Those who have been in a draw, and those who are ready for the next."""
        is_open = self.competition.entries_open
        return [entry for entry in self.entries.values() if entry.seed or (is_open and self.is_ready(entry))]


def new_code() -> str:
    return new_codes(1)[0]


def new_codes(wanted: int) -> list[str]:
    codes = set[str]()
    while lacking := wanted - len(codes):
        new = {"".join(secrets.choice(ALPHABET) for _ in range(LENGTH)) for _ in range(lacking)}
        invites = Competition.objects.filter(invite__in=new).values_list("invite", flat=True)
        partners = Entry.objects.filter(code__in=new).exclude(code="").values_list("code", flat=True)
        codes |= new.difference(invites, partners)
    return list(codes)


def plain(typed: str) -> str:
    return "".join(char for char in typed.upper() if char.isalnum())


def entry_with(typed: str) -> Entry | None:
    # The exclusion lets both databases use the partial index.
    return Entry.objects.filter(code=plain(typed)).exclude(code="").first()


def look_up(typed: str) -> tuple[Competition, Entry | None]:
    """Once a competition is over its codes lead nowhere, so that old ones do not help a guesser."""
    entry = entry_with(typed)
    competition = entry.competition if entry else Competition.objects.filter(invite=plain(typed)).first()
    if not competition or competition.is_over:
        raise NOT_FOUND("No open competition has that code. Check it with whoever sent it.")
    return competition, entry
