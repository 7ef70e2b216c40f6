"""Reading a club, who may see it, and the lock under which it is changed."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from secrets import compare_digest

from django.db import transaction
from django.db.models import Q
from rest_framework.exceptions import ValidationError

from games.accounts.models import Player
from games.core.field_errors import CONFLICTS
from games.core.problems import NOT_FOUND
from tournaments.clubs import problems
from tournaments.clubs.models import Club, Member, Season, Staff
from tournaments.competitions.hosting import NOT_STAFF
from tournaments.competitions.models import Competition

NO_CLUB, NO_SEASON = "No club has that id.", "No season has that id."


def admits(club: Club, viewer: Player | None, keys: Collection[str] = ()) -> bool:
    if club.public or any(compare_digest(key.encode(), club.key.encode()) for key in keys):
        return True
    return is_staff(club.id, viewer) or bool(viewer and member_of(club.id, viewer))


def find(club_id: str, viewer: Player | None, keys: Collection[str] = ()) -> Club:
    """A private one looks like one that does not exist."""
    club = Club.objects.filter(id=club_id).first()
    if not (club and admits(club, viewer, keys)):
        raise NOT_FOUND(NO_CLUB)
    return club


def find_season(season_id: str, viewer: Player | None, keys: Collection[str] = ()) -> Season:
    season = Season.objects.select_related("club").filter(id=season_id).first()
    if not (season and admits(season.club, viewer, keys)):
        raise NOT_FOUND(NO_SEASON)
    return season


def club_of(competition: Competition, field: str) -> Club:
    """For a request that needs one, whose `field` is refused without."""
    if club := Club.objects.filter(id=competition.club or "").first():
        return club
    message = "The competition is no club's. Give it a `season` or a `club` first."
    raise ValidationError({field: message}, CONFLICTS(**{"with": "club"}))


def season_in(club: Club, season_id: str) -> Season:
    if season := club.seasons.filter(id=season_id).first():
        return season
    raise NOT_FOUND(NO_SEASON)


def member_in(club: Club, member_id: str, *, even_erased: bool = False) -> Member:
    member = club.members.filter(id=member_id).first()
    if not member or (member.erased and not even_erased):
        raise NOT_FOUND("The club has no such member.")
    return member


def hold(club_id: str) -> Club:
    """Until the transaction ends."""
    if club := Club.objects.select_for_update(no_key=True).filter(id=club_id).first():
        return club
    raise NOT_FOUND(NO_CLUB)


@contextmanager
def locked(club_id: str) -> Iterator[Club]:
    """A transaction that holds the row, and saves it as the next version if anything was changed."""
    with transaction.atomic():
        club = hold(club_id)
        with club.changing():
            yield club


def belonging_to(player: Player) -> Q:
    staffed = Staff.objects.filter(player=player).values("club")
    return Q(id__in=staffed) | Q(id__in=Member.objects.filter(player=player).values("club"))


def member_of(club_id: str, player: Player) -> str | None:
    return Member.objects.filter(club=club_id, player=player).values_list("id", flat=True).first()


def is_staff(club_id: str, player: Player | None) -> bool:
    return player is not None and Staff.objects.filter(club=club_id, player=player).exists()


def require_staff(club: Club, player: Player) -> None:
    if not is_staff(club.id, player):
        raise NOT_STAFF()


def require_owner(club: Club, player: Player) -> None:
    if club.staff.values_list("player", flat=True).first() != player.id:
        raise problems.NOT_OWNER()
