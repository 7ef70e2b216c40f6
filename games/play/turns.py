"""Dealing a hand and beginning a turn. Callers hold the match's lock, or have a draft from `snapshots`."""

from datetime import datetime, timedelta

from django.utils import timezone

from games.core import signals
from games.models import Hand, Match, Move
from games.play.game import Game
from games.play.history import TURN_FIELDS, DealtHand
from games.play.kinds import kind_of
from games.rules.hand import HandState

READING_TIME = timedelta(seconds=15)  # added to a hand's first turn, for the score sheet
BOT_OVERDUE_AFTER = timedelta(seconds=3)  # when the sweeper takes a bot's task for lost


def start(game: Game) -> None:
    """Begin play at a full table, with a fresh deal unless the game already has its hands."""
    match = game.match
    if not game.hands:
        deal(game)
    match.status, match.started_at = Match.Status.PLAYING, timezone.now()
    signals.match_starting.send(None, game=game)
    begin_turn(game, "status", "started_at", "not_counted", "rating_rules", "host", "scores")


def deal(game: Game) -> None:
    """Add the next hand."""
    match, number = game.match, len(game.hands) + 1
    dealer, deck, salt = kind_of(match).deals.next(game)
    Hand.objects.create(
        match=match, number=number, first_ply=match.ply, dealer=dealer, deck="".join(deck), salt=salt
    )
    game.hands.append(DealtHand(number, match.ply, deck, salt, HandState.deal(match.rules, dealer, deck)))


def begin_turn(game: Game, *changed: str, move: Move | None = None) -> None:
    """Give the turn to the next seat and save, along with the other `changed` fields and the `move`."""
    match, state, now = game.match, game.hand.state, timezone.now()
    match.turn, match.attempts = state.turn, 0
    match.deadline = match.expires_at = None
    if game.seats[state.turn].bot:
        match.due_at = now + BOT_OVERDUE_AFTER
    elif match.turn_seconds:
        match.deadline = _clock_starts(game, now) + timedelta(seconds=match.turn_seconds)
        if _is_first_turn_of_a_person(game):
            match.deadline += READING_TIME
        match.due_at = match.deadline
    else:
        match.due_at = match.expires_at = now + kind_of(match).abandoned_after
    game.save(*TURN_FIELDS, *changed, move=move)
    signals.after_commit(signals.turn_began, game)


def _clock_starts(game: Game, now: datetime) -> datetime:
    """A seat's first clock waits for those who have just been called to the table."""
    match = game.match
    if match.started_at and match.ply < match.rules.players:
        return max(now, match.started_at + kind_of(match).time_to_arrive)
    return now


def _is_first_turn_of_a_person(game: Game) -> bool:
    """Of a hand that follows a score sheet. Bots lead at once, so their plays give nobody time to read."""
    return game.hand.number > 1 and all(game.seats[play.seat].bot for play in game.hand.state.log)
