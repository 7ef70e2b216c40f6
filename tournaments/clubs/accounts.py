"""A player's clubs, in their download and when their account changes hands or goes."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.db.models import F
from django.dispatch import receiver

from games.accounts.models import Player
from games.accounts.personal_data import Row, part, rows
from games.core import signals
from tournaments.clubs import linking, members, running, store
from tournaments.clubs.models import Club, Member, Staff


@part("clubs_staffed", "clubs.Staff.player")
def _staffed(player: Player) -> Iterable[Row]:
    return rows(Staff.objects.filter(player=player), "club", club_name=F("club__name"))


@part("club_memberships", "clubs.Member.player")
def _memberships(player: Player) -> Iterator[Row]:
    for member in Member.objects.filter(player=player).select_related("club"):
        about = {"season": F("competition__season"), "competition_name": F("competition__name")}
        entries = list(rows(linking.entries_of(member), "competition", "name", "group", "rank", **about))
        names = {"club_name": member.club.name, "name": member.name}
        yield {"club": member.club_id, "member": member.id, **names, "entries": entries}


@part("club_names_given_up")
def _given_up(player: Player) -> Iterator[Row]:
    for member in Member.objects.filter(past_claims__has_key=player.id):
        yield {"club": member.club_id, "member": member.id, "competitions": member.past_claims[player.id]}


@receiver(signals.player_leaving)
def _see_off(player: Player, **_: Any) -> None:
    for club_id in _clubs_of(player):
        with store.locked(club_id) as club:
            running.remove_staff(club, player)
            if player.deleted_at and (
                member := club.members.filter(player=player).first()
            ):  # a ban may be lifted
                members.erase(club, member)


@receiver(signals.guest_logged_in)
def _hand_over(guest: Player, player: Player, **_: Any) -> None:
    for club_id in _clubs_of(guest):
        with store.locked(club_id) as club:
            if member := club.members.filter(player=guest).first():
                members.release(member)
                if not store.member_of(club.id, player):
                    members.claim(club, member, player)


def _clubs_of(player: Player) -> list[str]:
    return list(Club.objects.filter(store.belonging_to(player)).values_list("id", flat=True))
