"""The record of a live match."""

from typing import Any

from games.models import Match
from games.play.game import Game
from games.play.history import DealtHand
from games.play.kinds import kind_of
from games.play.view import mark_auto, origin_of, timestamp


class Sealed(Exception):
    """Other tables are still playing the match's decks."""


def record_of(game: Game) -> dict[str, Any]:
    """Until the match is finished this holds only the hands that have been played out. Raises Sealed."""
    match = game.match
    if kind_of(match).deals.are_sealed(game):
        raise Sealed
    finished = match.status == Match.Status.FINISHED
    record = {
        "version": match.rules.record_version,
        "id": match.id,
        "rules": match.rules.to_dict(),
        "seats": [seat.describe(match.rules) for seat in game.seats],
        "hands": [_hand(hand) for hand in game.hands if finished or hand.state.is_over],
        "scores": list(match.scores),
        "winner": match.winner,
        "ending": match.ending or None,
    }
    optional = {
        "ended_by": match.ended_by,
        "origin": origin_of(match),
        "started_at": timestamp(match.started_at),
        "ended_at": timestamp(match.ended_at),
    }
    return record | {name: value for name, value in optional.items() if value is not None}


def _hand(hand: DealtHand) -> dict[str, Any]:
    moves = [{"seat": play.seat, "card": play.card, "capture": list(play.capture)} for play in hand.state.log]
    mark_auto(moves, hand)
    return {
        "dealer": hand.state.dealer,
        "deck": list(hand.deck),
        "salt": hand.salt,
        "commitment": hand.commitment,
        "moves": moves,
        "points": hand.points,
    }
