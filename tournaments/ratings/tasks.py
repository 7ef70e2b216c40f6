"""Rates people's matches. A result waits in the database until it is applied, so a task may be lost."""

from typing import Any

from celery import shared_task
from django.db import transaction
from django.db.models.signals import post_save
from django.dispatch import receiver

from games import announce, broker
from games.models import Match
from games.play.game import Game
from games.players.models import Player
from tournaments.ratings import ledger, results, standings
from tournaments.ratings.models import Result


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
    # After the commit: a rating holds the ladder and needs the player's row, so waiting here could deadlock.
    if not created and not raw and instance.kind != Player.Kind.GUEST:
        transaction.on_commit(lambda: standings.relist(instance))
