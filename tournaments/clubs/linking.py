"""Which members an entry stands for. With real cards that is stored in `Entry.roster`."""

from collections.abc import Sequence
from functools import cache

from django.db.models import Q, QuerySet

from games.core.bulk import save_all
from games.core.versions import touch
from tournaments.clubs.claims import was_in
from tournaments.clubs.models import Club, Member
from tournaments.clubs.names import Roster, still_named
from tournaments.competitions.hosting import MEMBER_ENTERED
from tournaments.competitions.models import Competition, Entry


def link(competition: Competition, entries: Sequence[Entry]) -> None:
    """By their names. A team's name says nothing of who is in it, so a pair that takes one stays as it is."""
    roster = Roster.of(competition.club)
    for entry in entries:
        people = roster.people_in(entry.name)
        if len(people) >= competition.entry_size or not entry.roster:
            had = [roster.by_id[each] for each in entry.roster if each in roster.by_id]
            found = (roster.find(person) or still_named(had, person) for person in people)
            entry.roster = list(dict.fromkeys(each.id for each in found if each))
    store_members(competition, entries)


def store_members(competition: Competition, entries: Sequence[Entry]) -> None:
    others = competition.entries.exclude(id__in=[each.id for each in entries])
    entered = {member for members in others.values_list("roster", flat=True) for member in members}
    for entry in entries:
        again = entered.intersection(entry.roster)
        if again and (twice := Member.objects.filter(id__in=again).first()):
            raise MEMBER_ENTERED(f"{twice.name} is in another entry. Take them out of it first.")
        entered.update(entry.roster)
    save_all(entries, "roster")


def link_the_rest(club_id: str, evenings: QuerySet[Competition]) -> None:
    """For names that were entered before they were on the roster, or before their evening was the club's."""
    evenings = evenings.filter(play=Competition.Play.CARDS)
    of_pairs = [each.id for each in evenings.only("options", "partners") if each.entry_size > 1]
    short = Q(roster__0__isnull=True) | Q(competition__in=of_pairs, roster__1__isnull=True)
    roster, entries = Roster.of(club_id), Entry.objects.filter(short, competition__in=evenings)
    members_in = cache(roster.members_in)  # the same people come week after week
    found = {
        (id, competition): new
        for id, competition, name, had in entries.values_list("id", "competition", "name", "roster")
        if (new := [each for each in members_in(name) if each not in had])
    }
    changed = Competition.objects.filter(id__in={competition for _, competition in found})
    touch(changed)
    theirs = list(Entry.objects.filter(competition__in=changed).values_list("id", "competition", "roster"))
    entered = {(competition, member) for _, competition, members in theirs for member in members}
    linked = []
    for id, competition, had in theirs:
        if new := [each for each in found.get((id, competition), ()) if (competition, each) not in entered]:
            linked.append(Entry(id=id, roster=had + new))
            entered.update((competition, each) for each in new)
    save_all(linked, "roster")


def still_open(club: Club) -> QuerySet[Competition]:
    """A new name changes no finished season."""
    return club.competitions.exclude(season__in=club.seasons.filter(finished=True).values("id"))


def entries_of(member: Member) -> QuerySet[Entry]:
    is_theirs = Q(roster__icontains=f'"{member.id}"')
    if member.player_id:
        is_theirs |= was_in(member.player_id)
    for account, competitions in member.past_claims.items():
        is_theirs |= was_in(account) & Q(competition__in=competitions)
    return Entry.objects.filter(is_theirs, competition__club=member.club_id)


def held_entries_of(member: Member) -> list[Entry]:
    """With their competitions held."""
    touch(Competition.objects.filter(id__in=entries_of(member).values("competition")))
    return list(entries_of(member).select_related("competition"))
