"""Founding a club, changing and deleting it, and its staff. Callers hold the club's lock, once it has one."""

from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet

from games.accounts.models import Player
from games.core.bulk import save_all
from games.core.ids import new_id
from games.core.versions import touch
from tournaments.clubs import problems, store
from tournaments.clubs.models import Club, Staff, new_code
from tournaments.competitions import organising
from tournaments.competitions import store as competitions
from tournaments.competitions.hosting import CLUB_FULL
from tournaments.competitions.models import Competition, Invitation, Organiser, Table
from tournaments.competitions.problems import HIDDEN_BY_STAFF

DELETED_AT_ONCE = 50


@transaction.atomic
def found(owner: Player, **terms: Any) -> Club:
    Player.objects.select_for_update(no_key=True).get(id=owner.id)  # so that two at once are counted as two
    club = Club.objects.create(**terms)
    add_staff(club, owner)
    return club


def change(club: Club, terms: dict[str, Any]) -> None:
    """The competitions' sweep then hides the matches of those that have become private."""
    if terms.get("public") and club.hidden_by_staff:
        raise HIDDEN_BY_STAFF(
            "The service's staff made this club private. Ask them before you make it public."
        )
    for name, value in terms.items():
        setattr(club, name, value)
    if not club.public:
        for competition_id in list(club.competitions.filter(public=True).values_list("id", flat=True)):
            with competitions.locked(competition_id) as competition:
                organising.change(competition, {"public": False})


def delete(club: Club, *, with_results: bool) -> None:
    """What has been played online is its players' record, and stays as a private competition of no club."""
    if not with_results and club.competitions.filter(Q(round__gt=0) | Q(status="finished")).exists():
        raise problems.CLUB_IN_USE()
    delete_evenings(club.competitions.filter(Q(play=Competition.Play.CARDS) | Q(round=0), recalled=[]))
    change(club, {"public": False})
    touch(club.competitions)
    club.competitions.update(club=None, season=None)
    club.delete()


def delete_evenings(evenings: QuerySet[Competition]) -> None:
    """Of real cards, or not begun. Django reads all that it deletes, so they go some at a time."""
    touch(evenings)
    ids = list(evenings.values_list("id", flat=True))
    for at in range(0, len(ids), DELETED_AT_ONCE):
        some = ids[at : at + DELETED_AT_ONCE]
        Table.objects.filter(competition__in=some).delete()  # they protect their entries
        Competition.objects.filter(id__in=some).delete()


def invite_staff(club: Club) -> None:
    _require_room(club)
    club.staff_code = club.staff_code or new_code()


def add_staff(club: Club, player: Player) -> None:
    if store.is_staff(club.id, player):
        return
    organising.require_registered(player)
    _require_room(club)
    if settings.THROTTLE and Staff.objects.filter(player=player).count() >= problems.MAX_CLUBS:
        raise problems.TOO_MANY_CLUBS()
    club.staff.create(player=player)
    club.staff_code = None
    touch(club.competitions)
    appoint_organisers(club.id, club.competitions)


def remove_staff(club: Club, player: Player) -> None:
    """They organise its competitions no longer. With nobody left to answer for it, a club is private."""
    if not club.staff.filter(player=player).delete()[0]:
        return
    touch(club.competitions)
    _renew_secrets(club)
    Organiser.objects.filter(competition__club=club.id, player=player).delete()
    Invitation.objects.filter(Q(player=player) | Q(by=player), competition__club=club.id).delete()
    if not club.staff.exists():
        change(club, {"public": False})


def _renew_secrets(club: Club) -> None:
    """All that would let somebody who has seen them back in."""
    club.key, club.staff_code = new_id(), None
    members, evenings = list(club.members.all()), list(club.competitions.filter(ended_at=None))
    for member in members:
        member.code = new_code()
    for evening, invite in zip(evenings, competitions.new_codes(len(evenings)), strict=True):
        evening.invite = invite
    save_all(members, "code")
    save_all(evenings, "invite")


def appoint_organisers(club_id: str, evenings: QuerySet[Competition]) -> None:
    staff = list(Staff.objects.filter(club=club_id).values_list("player", flat=True))
    Invitation.objects.filter(competition__in=evenings, player__in=staff).delete()
    Organiser.objects.bulk_create(
        (
            Organiser(competition_id=evening, player_id=player)
            for evening in evenings.values_list("id", flat=True)
            for player in staff
        ),
        ignore_conflicts=True,
    )


def _require_room(club: Club) -> None:
    if club.staff.count() >= problems.MAX_STAFF:
        raise CLUB_FULL(f"A club has a staff of {problems.MAX_STAFF} at most.")
