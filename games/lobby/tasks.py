"""What the tables do as time passes, and when an account changes, leaves, blocks or begins to play."""

from typing import Any

from celery import shared_task
from django.dispatch import receiver

from games.accounts.models import Player
from games.core import queries, signals
from games.lobby import departures, parting, quick, waiting
from games.lobby.codes import forget_old_codes
from games.lobby.unplayed import forget_unplayed
from games.models import Match
from games.play.game import Game, locked

_ANY_WAITING = "SELECT 1 FROM games_match WHERE status = 'waiting' LIMIT 1"


@shared_task(name="queues.sweep")
def sweep() -> None:
    if queries.run(_ANY_WAITING, []):
        waiting.note_comings_and_goings()
        quick.deal_those_who_suit()


@receiver(signals.player_renamed)
def _show_new_name(player: Player, **_: Any) -> None:
    for match_id in list(Match.objects.unfinished(player).values_list("id", flat=True)):
        with locked(match_id) as game:
            game.save()


@receiver(signals.player_leaving)
def _leave_tables(player: Player, **_: Any) -> None:
    departures.leave_tables(player)


@receiver(signals.turn_began)
def _note_deal(game: Game, **_: Any) -> None:
    if game.match.ply == game.match.origin_ply:
        waiting.note_deal(game)


@receiver(signals.guest_logged_in)
def _hand_over_seats(guest: Player, player: Player, **_: Any) -> None:
    departures.hand_over_seats(guest, player)


@receiver(signals.cleaning_up)
def _clean_up(**_: Any) -> None:
    forget_old_codes()
    departures.clear_stragglers()
    forget_unplayed()
    parting.part_at_tables()


@receiver(signals.player_blocked)
def _part_at_tables(player: Player, **_: Any) -> None:
    parting.part_from(player)
