"""What the tables do when an account changes or leaves."""

from typing import Any

from django.dispatch import receiver

from games import announce
from games.lobby.codes import forget_old_codes
from games.lobby.tables import leave
from games.models import Match
from games.play.game import locked
from games.players.models import Player


@receiver(announce.player_renamed)
def _show_new_name(player: Player, **_: Any) -> None:
    for match_id in _unfinished(player):
        with locked(match_id) as game:
            game.save()


@receiver(announce.player_leaving)
def _leave_tables(player: Player, **_: Any) -> None:
    for match_id in _unfinished(player):
        with locked(match_id) as game:
            if (seat := game.seat_of(player)) is not None:
                leave(game, seat)


@receiver(announce.cleaning_up)
def _clean_up(**_: Any) -> None:
    forget_old_codes()


def _unfinished(player: Player) -> list[str]:
    return list(Match.objects.unfinished(player).values_list("id", flat=True))
