"""The daily deal's background work, and what it does as matches end and accounts change."""

from datetime import timedelta
from typing import Any

from celery import shared_task
from django.dispatch import receiver

from bots.coach.reviews.models import HandReview
from bots.coach.reviews.tasks import request_review
from games.accounts.models import Player
from games.core import broker, signals
from games.core.jobs import Jobs
from games.models import Match
from games.play import records
from games.play.askers import opener
from games.play.game import Game
from games.records.parsing import parse_record
from tournaments.daily import attempts
from tournaments.daily.models import HANDS, Attempt, Deal
from tournaments.daily.par import play_par
from tournaments.daily.streaks import streak_of


def _do_without_par(deal: Deal) -> None:
    PARS.update(deal, due_at=None)


PARS = Jobs(Deal, timedelta(minutes=2), [timedelta(seconds=wait) for wait in (3, 60, 600)], _do_without_par)
# The latest first, since their players may still be looking.
REVIEWS = Jobs(Attempt, timedelta(minutes=1), order=["-due_at"], asker=opener("match"))
# Nobody has asked for these reviews yet, so together they have one share of the worker.
DAILY = "daily"


@shared_task(name="daily.sweep")
def sweep() -> None:
    if PARS.due().exists():
        broker.enqueue(find_par)
    while REVIEWS.due().exists() and _has_room() and (claimed := REVIEWS.claim(most=1)):
        _request_review(*claimed)


@shared_task(name="daily.find_par")
def find_par() -> None:
    PARS.attempt_next(_find_par)


def _find_par(deal: Deal) -> None:
    PARS.update(deal, par=play_par(deal, lambda: PARS.renew(deal)), due_at=None)


def _has_room() -> bool:
    """Two matches at a time, so that the rest wait here, where their players take turns."""
    return HandReview.objects.filter(due_at__isnull=False, asker=DAILY).count() <= HANDS


def _request_review(attempt: Attempt) -> None:
    record = parse_record(records.find(attempt.match_id, unsealed=True).record)
    request_review(attempt.match_id, record, DAILY, charge=lambda: None)
    Attempt.objects.filter(id=attempt.id).update(due_at=None)


@receiver(signals.match_ending)
def _match_ending(game: Game, **_: Any) -> None:
    if game.match.daily:
        attempts.store_result(game)


@receiver(signals.match_ended)
def _match_ended(game: Game, **_: Any) -> None:
    if game.match.daily:
        broker.enqueue(sweep)


@receiver(signals.streak_asked)
def _streak_asked(player_id: str, format: str, **_: Any) -> int:
    return streak_of(player_id, format)


@receiver(signals.replay_asked)
def _replay_asked(match_id: str, **_: Any) -> dict[str, str | None]:
    day = Match.objects.filter(id=match_id).values_list("daily", flat=True).first()
    return {"daily": day.isoformat() if day else None}


@receiver(signals.guest_logged_in)
def _guest_logged_in(guest: Player, player: Player, **_: Any) -> None:
    attempts.hand_over(guest, player)


@receiver(signals.player_leaving)
def _player_leaving(player: Player, **_: Any) -> None:
    if player.deleted_at:  # a ban may be lifted
        attempts.forget(player)
