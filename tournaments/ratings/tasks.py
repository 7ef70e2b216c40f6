"""Rates people's matches. A result waits in the database until it is applied, so a task may be lost."""

from typing import Any

from celery import shared_task
from django.db.models.signals import post_save
from django.dispatch import receiver

from games import announce, broker
from games.models import Match
from games.play.game import Game
from games.players.models import Player
from tournaments.ratings import ledger, results
from tournaments.ratings.models import Result, Standing


@shared_task
def sweep() -> None:
    for format in Result.objects.filter(sequence=None).values_list("format", flat=True).distinct():
        if ledger.apply_waiting(format) == ledger.CHUNK:
            broker.hurry(sweep)


@receiver(announce.match_ending)
def _match_ending(game: Game, **_: Any) -> None:
    if game.match.status == Match.Status.FINISHED:
        results.store(game)


@receiver(announce.match_ended)
def _match_ended(game: Game, **_: Any) -> None:
    if game.match.rated:
        broker.hurry(sweep)


@receiver(post_save, sender=Player)
def _player_saved(instance: Player, created: bool, raw: bool, **_: Any) -> None:
    # Copied, so that counting a rank reads one index and joins nothing.
    if not created and not raw:
        Standing.objects.filter(player=instance, listed=not instance.is_active).update(
            listed=instance.is_active
        )
