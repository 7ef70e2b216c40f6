"""The roster: adding, renaming, merging, claiming and erasing names. Callers hold the club's lock."""

from collections.abc import Sequence
from itertools import count

from games.accounts.models import Player
from games.accounts.names import clean_title, name_key
from games.core.bulk import save_all
from games.core.problems import FORBIDDEN, NOT_FOUND
from tournaments.clubs import claims, linking, problems, store
from tournaments.clubs.models import MEMBER_NAME_LENGTH, Club, Member, new_code
from tournaments.clubs.names import Roster
from tournaments.competitions import erasing
from tournaments.competitions.hosting import CLUB_FULL
from tournaments.competitions.models import ENTRY_NAME_LENGTH, Entry, Table
from tournaments.competitions.store import plain

NO_SUCH_CODE = "No name or invitation has that code, or it has been used. Ask the club for a new one."


def add(club: Club, names: Sequence[str]) -> list[Member]:
    if not names:
        return []
    roster = Roster.of(club.id)
    require_room(roster, len(names))
    added = [Member(club=club, name=name) for name in names]
    for member in added:
        _require_free(roster, member.name)
        roster.add(member)
    Member.objects.bulk_create(added)
    linking.link_the_rest(club.id, linking.still_open(club))
    return added


def require_room(roster: Roster, more: int) -> None:
    if len(roster.by_id) + more > problems.MAX_MEMBERS:
        raise CLUB_FULL(
            f"A roster has {problems.MAX_MEMBERS} names at most, with erased ones that have results."
        )


def newcomers(roster: Roster, name: str) -> list[str]:
    """The people in an entry's name who were not on the roster. They are on this copy of it afterwards."""
    new = []
    for person in roster.people_in(name):
        if not roster.find(person):
            new.append(clean_title(person, MEMBER_NAME_LENGTH))
            roster.add(Member(name=new[-1]))
    return new


def rename(club: Club, member: Member, name: str) -> None:
    if name == member.name:
        return
    roster = Roster.of(club.id)
    if name_key(name) != name_key(member.name):
        _require_free(roster, name)
    _replace(roster, linking.held_entries_of(member), member, Member(id=member.id, name=name))
    member.name = name
    member.save()
    linking.link_the_rest(club.id, linking.still_open(club))


def merge(club: Club, member: Member, into: Member) -> None:
    if member == into:
        return
    entries, theirs = linking.held_entries_of(member), linking.entries_of(into)
    met = theirs.filter(competition__in=[each.competition_id for each in entries]).exists()
    if met or (member.player_id and into.player_id):
        raise problems.CANNOT_MERGE()
    _replace(Roster.of(club.id), entries, member, into)
    member.delete()
    into.player_id = into.player_id or member.player_id
    into.past_claims |= member.past_claims
    into.save()


def erase(club: Club, member: Member) -> None:
    """Their results stay, under a number, so that nobody else's place changes."""
    if member.erased:
        return
    roster, entries = Roster.of(club.id), linking.held_entries_of(member)
    if not entries:
        member.delete()
        return
    number = next(name for each in count(1) if (name := f"#{each}") not in roster.by_name)
    claims.end_claim(member)
    erased = Member(id=member.id, club=club, name=number, erased=True, past_claims=member.past_claims)
    noted = Table.objects.filter(competition__club=club.id).exclude(corrections=[])
    with_notes = set(noted.values_list("competition", flat=True))
    for entry in entries:
        if entry.competition_id in with_notes:
            erasing.erase_notes_about(entry, member.name)
        if not entry.competition.is_online and member.id not in roster.members_in(entry.name):
            # A team's name may be made of theirs.
            entry.name = " & ".join(roster.by_id[each].name for each in entry.roster if each in roster.by_id)
    _replace(roster, entries, member, erased)
    erased.save(force_update=True)


def look_up(typed: str, caller: Player | None) -> tuple[Club, Member | None]:
    """Without a member, the code is for the staff. A used one still works for whoever used it."""
    member = Member.objects.select_related("club").filter(code=plain(typed), erased=False).first()
    if member and member.player_id in (None, caller and caller.id):
        return member.club, member
    if club := Club.objects.filter(staff_code=plain(typed)).first():
        return club, None
    raise NOT_FOUND(NO_SUCH_CODE)


def claim(club: Club, member: Member, player: Player) -> None:
    if player.kind == Player.Kind.ENGINE:
        raise FORBIDDEN("A club's members are people.")
    if member.player_id == player.id:
        return
    if store.member_of(club.id, player):
        raise problems.ALREADY_MEMBER()
    # What it played under another name was a mistake, and comes with it.
    for other in club.members.filter(past_claims__has_key=player.id):
        del other.past_claims[player.id]
        other.save(update_fields=["past_claims"])
    member.past_claims.pop(player.id, None)
    member.player = player
    member.save()


def release(member: Member) -> None:
    """The name keeps its results. Its code changes, so that whoever had it cannot take it back."""
    claims.end_claim(member)
    member.code = new_code()
    member.save()


def _require_free(roster: Roster, name: str) -> None:
    if "&" in name:
        raise problems.NOT_ONE_PERSON()
    if name_key(name) in roster.by_name:
        raise problems.NAME_TAKEN(f"Another member is called {name}. Add something to one of the names.")


def _replace(roster: Roster, entries: Sequence[Entry], old: Member, new: Member) -> None:
    """In the entries' members, and in their names where they are named."""
    for entry in entries:
        if entry.competition.is_online:
            continue  # it goes by its players' own names
        entry.roster = [new.id if each == old.id else each for each in entry.roster]
        people = roster.people_in(entry.name)
        if old in map(roster.find, people):
            people = [new.name if roster.find(each) == old else each for each in people]
            entry.name = " & ".join(people)[:ENTRY_NAME_LENGTH]
    save_all(entries, "name", "roster")
