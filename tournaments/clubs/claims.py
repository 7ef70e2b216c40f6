"""Online, an entry stands for the members whose names its accounts have claimed, or had claimed then."""

from collections.abc import Collection, Iterator
from itertools import cycle

from django.db.models import Q

from games.accounts.models import Player
from tournaments.clubs.models import Club, Member
from tournaments.competitions.models import Entry, FormerMember, Table
from tournaments.competitions.models import Member as Entrant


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
        played = Entry.objects.filter(was_in(account), competition__club=member.club_id, seed__isnull=False)
        if competitions := list(played.values_list("competition", flat=True)):
            member.past_claims[account] = competitions
    member.player = None


def was_in(account: str) -> Q:
    now, before = (each.objects.filter(player=account).values("entry") for each in (Entrant, FormerMember))
    return Q(id__in=now) | Q(id__in=before)
