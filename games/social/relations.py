"""Following and blocking. Doing either twice is doing it once."""

from django.db import transaction
from django.db.models import Q

from games.accounts.models import Player
from games.core.problems import ProblemType
from games.lobby import reservations, tables
from games.models import Match
from games.play.game import Game, locked
from games.social.blocks import require_no_block
from games.social.models import Block, Follow
from games.social.privacy import lock_players

MAX_FOLLOWED = 200
MAX_BLOCKED = 1000

THAT_IS_YOU = ProblemType("that_is_you", 422, "That is your own account. Name another player.")
TOO_MANY_FOLLOWED = ProblemType(
    "too_many_followed", 409, f"You follow {MAX_FOLLOWED} players. Stop following one first."
)
TOO_MANY_BLOCKED = ProblemType(
    "too_many_blocked", 409, f"You block {MAX_BLOCKED} players. Unblock one first."
)


@transaction.atomic
def follow(player: Player, other: Player) -> None:
    _lock_pair(player, other)
    require_no_block(player.id, [other.id])
    # The banned are not listed, so they must not use up a place.
    if (
        Follow.objects.filter(player=player, other__is_active=True).exclude(other=other).count()
        >= MAX_FOLLOWED
    ):
        raise TOO_MANY_FOLLOWED()
    Follow.objects.get_or_create(player=player, other=other)


def block(player: Player, other: Player) -> None:
    """It parts the two at every table that is still waiting. A match that has been dealt goes on."""
    with transaction.atomic():
        _lock_pair(player, other)
        if Block.objects.filter(player=player).exclude(other=other).count() >= MAX_BLOCKED:
            raise TOO_MANY_BLOCKED()
        Block.objects.get_or_create(player=player, other=other)
        Follow.objects.filter(Q(player=player, other=other) | Q(player=other, other=player)).delete()
    seated = Match.objects.unfinished(player).filter(status=Match.Status.WAITING)
    for matches in (seated, reservations.offered_to(player)):
        for match_id in list(matches.values_list("id", flat=True)):
            with locked(match_id) as game:
                if game.match.status == Match.Status.WAITING:
                    _part(game, player, other)


def _part(game: Game, player: Player, other: Player) -> None:
    """The one who blocks gives way, unless it is their table that the other has sat down at."""
    mine, theirs = game.seat_of(player), game.seat_of(other)
    awaited = {seat.awaited_id for seat in game.seats}
    if theirs is not None and player.id in awaited:
        reservations.decline(game, player)
    elif theirs is not None and mine is not None:
        tables.leave(game, theirs if mine == game.match.host else mine)
    elif mine is not None and other.id in awaited:
        tables.leave(game, mine)


def _lock_pair(player: Player, other: Player) -> None:
    if player == other:
        raise THAT_IS_YOU()
    lock_players([player.id, other.id])
