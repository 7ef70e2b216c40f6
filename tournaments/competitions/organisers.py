"""Who runs a competition: inviting, accepting and leaving. Callers hold the competition's lock."""

from django.db.models import Q, QuerySet

from games.accounts.models import Player
from games.social.blocks import require_no_block
from games.social.models import Follow
from tournaments.competitions import hosting, problems, rounds
from tournaments.competitions.models import Competition, Invitation
from tournaments.competitions.store import is_organiser, require_organiser


def invite(competition: Competition, by: Player, player: Player) -> None:
    if is_organiser(competition, player):
        return
    if player.kind != Player.Kind.REGISTERED or not player.is_active:
        raise problems.NOT_ELIGIBLE()
    require_no_block(by.id, [player.id])
    others = competition.organisers.count() + competition.invitations.exclude(player=player).count()
    if others >= problems.MAX_ORGANISERS:
        raise problems.TOO_MANY_ORGANISERS()
    competition.invitations.get_or_create(player=player, defaults={"by": by})


def accept(competition: Competition, player: Player) -> None:
    if is_organiser(competition, player):
        return
    if not (invitation := competition.invitations.filter(player=player).first()):
        raise problems.NOT_OWNER("You have no invitation. Ask the competition's first organiser for one.")
    require_no_block(player.id, [invitation.by_id])
    invitation.delete()
    competition.organisers.create(player=player)


def invitations_shown_to(player: Player) -> QuerySet[Invitation]:
    """Only from those whom they follow. Others pass on the link, so no stranger's words get to them."""
    return Invitation.objects.filter(
        player=player, by__in=Follow.objects.filter(player=player).values("other")
    )


def remove(competition: Competition, by: Player, player: Player) -> None:
    """An organiser, or an invitation: it is declined or withdrawn."""
    if competition.invitations.filter(player=player).delete()[0]:
        return
    require_organiser(competition, by)
    if hosting.is_staff(competition, player):
        raise hosting.STAFF_ORGANISE()
    if not competition.organisers.exclude(player=player).exists():
        raise problems.LAST_ORGANISER()
    _take_out(competition, player)


def lose(competition: Competition, player: Player) -> None:
    """To a ban or a deletion. With nobody left to run it, a competition runs itself if it can."""
    _take_out(competition, player)
    if competition.is_over or competition.organisers.exists():
        return
    if not (competition.round and competition.is_online and competition.turn_seconds):
        rounds.cancel(competition)
    elif not competition.next_round_at:
        if competition.pause_seconds is None:
            competition.pause_seconds = rounds.USUAL_PAUSE_SECONDS
        if not competition.round_in_play:
            rounds.await_next(competition)


def owner_id(competition: Competition) -> str | None:
    return next((each.player_id for each in competition.organisers.all()), None)


def _take_out(competition: Competition, player: Player) -> None:
    competition.organisers.filter(player=player).delete()
    competition.invitations.filter(Q(player=player) | Q(by=player)).delete()


def require_owner(competition: Competition, player: Player) -> None:
    if owner_id(competition) != player.id and not hosting.is_staff(competition, player):
        raise problems.NOT_OWNER()
