"""Taking names out of competitions, and removing whole ones."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import timedelta
from itertools import count

from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone

from games.accounts.models import Player
from games.accounts.names import name_key
from games.core.versions import update
from games.models import Match
from tournaments.competitions import matches, problems, rounds
from tournaments.competitions.models import ENTRY_NAME_LENGTH, Competition, Entry, FormerMember, Member, Table
from tournaments.competitions.store import locked

UNPLAYED_KEPT = timedelta(days=30)


def erase_entry_name(entry: Entry, person: str = "") -> None:
    """All of it, or one person's part, in every competition that it was copied to or from."""
    if not is_named(entry, person):
        raise problems.NOT_IN_NAME()
    part, erased = _part(person), person or entry.name
    with _with_copies(entry) as entries:
        stand_in = _stand_in(entries, (entry.source or entry).position)
        for each in entries:
            if person and part.search(each.name) and not part.fullmatch(each.name):
                update(each, name=part.sub(stand_in, each.name)[:ENTRY_NAME_LENGTH])
            else:
                update(each, name="" if each.competition.is_online else stand_in)
            erase_notes_about(each, erased)


def erase_notes_about(entry: Entry, person: str) -> None:
    """Those on its tables, since they may call its players anything, and any with a word of the name."""
    at_table = Q(home=entry) | Q(away=entry) | Q(home_partner=entry) | Q(away_partner=entry)
    _erase_notes(entry.competition, lambda fix: True, at_table)
    _erase_notes(entry.competition, lambda fix: bool(_words(person) & _words(fix["note"])))


def is_named(entry: Entry, person: str) -> bool:
    return not person or bool(_part(person).search(entry.name))


def erase_name(competition_id: str) -> None:
    """Its own, which its knockout may share, its description and every note. It then goes by its date."""
    with locked(competition_id) as competition:
        for knockout in Competition.objects.filter(source=competition):
            if competition.name in knockout.name:
                erase_name(knockout.id)
        competition.name, competition.description = competition.created_at.date().isoformat(), ""
        _erase_notes(competition, lambda fix: True)


def forget(player: Player) -> None:
    """For a deleted account: the names of the entries that it was ever in, and the notes that it wrote."""
    former = FormerMember.objects.filter(player=player)
    for was_in in former, Member.objects.filter(player=player):
        for entry in Entry.objects.filter(id__in=was_in.values("entry")):
            erase_entry_name(entry)
    former.delete()
    if player.kind != Player.Kind.REGISTERED:
        return  # nobody else can have organised
    corrected = Table.objects.filter(corrections__icontains=player.id)
    for competition_id in set(corrected.values_list("competition", flat=True)):
        with locked(competition_id) as competition:
            _erase_notes(competition, lambda fix: fix["by"] == player.id)


def delete(competition: Competition) -> None:
    """With its lock held. The knockout of its leaders stays, as a competition of its own."""
    if competition.is_online and (competition.round or competition.recalled):
        raise problems.PLAYED_ONLINE()
    _delete(competition)


def remove(competition_id: str) -> None:
    """Whatever has been played. Its matches stay with their players, as private ones of no competition."""
    with locked(competition_id) as competition:
        if not competition.is_over:
            rounds.cancel(competition)
        competition.public, competition.unsettled = False, True
    matches.settle(competition_id)
    # Outside the lock, which a match that is ending waits for while it holds its own.
    for latest, earlier in competition.tables.values_list("match", "earlier_matches"):
        Match.objects.filter(id__in=[latest, *earlier]).update(competition="", version=F("version") + 1)
    with locked(competition_id) as competition:
        _delete(competition)


def remove_unplayed() -> None:
    """One that was cancelled with no result, and no match played to an end, is nobody's record."""
    played = Q(done=True) | Q(match__status__in=(Match.Status.PLAYING, Match.Status.FINISHED))
    unplayed = Competition.objects.filter(
        ~Exists(Table.objects.filter(played, competition=OuterRef("pk"))),
        status=Competition.Status.CANCELLED,
        ended_at__lt=timezone.now() - UNPLAYED_KEPT,
    )
    for competition_id in list(unplayed.values_list("id", flat=True)):
        remove(competition_id)


def _delete(competition: Competition) -> None:
    competition.tables.all().delete()  # they protect their entries
    competition.delete()


@contextmanager
def _with_copies(entry: Entry) -> Iterator[list[Entry]]:
    """Holds their competitions. The earliest comes first, so that no knockout is made from it meanwhile."""
    first = entry.source or entry
    with ExitStack() as held:
        held.enter_context(locked(first.competition_id))
        for copy in first.copies.order_by("competition"):
            held.enter_context(locked(copy.competition_id))
        yield list(Entry.objects.filter(Q(id=first.id) | Q(source=first)).select_related("competition"))


def _part(person: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(person)}(?!\w)", re.IGNORECASE)


def _stand_in(copies: list[Entry], position: int) -> str:
    """One number for all of them, which no other entry goes by, so that results still tell who won."""
    others = Entry.objects.filter(competition__in=[each.competition_id for each in copies])
    names = others.exclude(id__in=[each.id for each in copies]).values_list("name", flat=True)
    taken = set(re.findall(r"#\d+", " ".join(names)))
    return next(name for number in count(position) if (name := f"#{number}") not in taken)


def _erase_notes(competition: Competition, chosen: Callable[[dict[str, str]], bool], *where: Q) -> None:
    for table in competition.tables.filter(*where).exclude(corrections=[]):
        update(table, corrections=[fix | {"note": ""} if chosen(fix) else fix for fix in table.corrections])


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", name_key(text)))
