"""Keeps live matches moving. Every task here is safe to lose and safe to run twice."""

from collections.abc import Callable
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

from celery import shared_task
from django.db import connection
from django.db.models import Q
from django.dispatch import receiver
from django.utils import timezone

from bots.play import searches
from bots.play.turns import TURNS, needs_search, take_turn, take_turn_again
from games.core import broker, queries, signals
from games.lobby.tables import expire
from games.play import clocks
from games.play.game import Game, load, locked
from games.play.kinds import kind_of
from games.play.snapshots import snapshot

SWEEP_SIZE = 500
_ANY_DUE = "SELECT due_at FROM games_match WHERE due_at <= %s ORDER BY due_at LIMIT 1"

# While a worker plays a bot's turn: the games in which that has given the turn to another bot.
_following: ContextVar[list[Game] | None] = ContextVar("following", default=None)


@receiver(signals.turn_began)
def call_bot(game: Game, **_: Any) -> None:
    searches.note_turn(game)
    if game.match.turn is None or not game.seats[game.match.turn].bot:
        return
    if (following := _following.get()) is not None:
        following.append(game)
    else:
        broker.enqueue(play_bot_turn, game.match.id, game.match.ply)


@shared_task(name="matches.play_bot_turn")
def play_bot_turn(match_id: str, ply: int) -> None:
    game = snapshot(match_id)
    if game.match.ply == ply:
        _see_to(game, _take_turn_and_go_on)


@shared_task(name="matches.sweep")
def sweep() -> None:
    """Hand out whatever is due: a bot whose task was lost, a clock that ran out, a match to give up on."""
    now = timezone.now()
    # An idle service does little else, so it is spared building the queries below.
    if not queries.run(_ANY_DUE, [connection.ops.adapt_datetimefield_value(now)]):
        return
    # As of when this sweep was sent: a task sent since then is not lost, but behind it in the queue.
    sent_at = sweep.request.get("sent_at")
    as_of = datetime.fromtimestamp(sent_at, UTC) if sent_at else now
    for match in TURNS.claim(Q(due_at__lte=as_of), most=SWEEP_SIZE):
        broker.enqueue(attend, match.id, match.ply)


@shared_task(name="matches.attend")
def attend(match_id: str, ply: int) -> None:
    game = load(match_id)
    if game.match.expires_at:
        with locked(match_id) as latest:
            expire(latest)
    elif game.match.ply == ply and not (game.match.deadline and clocks.in_outage()):
        _see_to(game, take_turn_again)


def _take_turn_and_go_on(game: Game) -> None:
    """A bot that plays next needs no task. If it searches, it still waits its turn in the line."""
    following: list[Game] = []
    before = _following.set(following)
    try:
        take_turn(game)
    finally:
        _following.reset(before)
    for latest in following:
        _see_to(latest, _take_turn_and_go_on)


def _see_to(game: Game, work: Callable[[Game], None]) -> None:
    is_bots_turn = game.match.turn is not None and game.seats[game.match.turn].bot
    if needs_search(game) or (is_bots_turn and kind_of(game.match).in_background):
        searches.ask(game, work)
    else:
        work(game)
