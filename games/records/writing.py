"""The record of a match that programs played to its end, outside the live service."""

from collections.abc import Sequence
from typing import Any, Protocol

from games.rules.cards import Cards
from games.rules.fairness import commitment
from games.rules.moves import Move
from games.rules.options import Rules


class Hand(Protocol):
    @property
    def dealer(self) -> int: ...
    @property
    def deck(self) -> Cards: ...
    @property
    def salt(self) -> str: ...
    @property
    def moves(self) -> Sequence[Move]: ...
    @property
    def points(self) -> Sequence[int]: ...


def write_record(
    rules: Rules, seats: Sequence[dict[str, Any]], hands: Sequence[Hand], winner: int | None
) -> dict[str, Any]:
    """Each of `seats` has a `name` and a `kind`, and a built-in bot's has its `bot`."""
    return {
        "version": rules.record_version,
        "rules": rules.to_dict(),
        "seats": [seat | {"side": rules.side_of(number)} for number, seat in enumerate(seats)],
        "hands": [_hand(hand, rules.players) for hand in hands],
        "scores": [sum(hand.points[side] for hand in hands) for side in range(rules.sides)],
        "winner": winner,
        "ending": "target",
    }


def _hand(hand: Hand, players: int) -> dict[str, Any]:
    moves = enumerate(hand.moves, hand.dealer + 1)
    return {
        "dealer": hand.dealer,
        "deck": list(hand.deck),
        "salt": hand.salt,
        "commitment": commitment(hand.salt, hand.deck),
        "moves": [{"seat": turn % players, **move.to_dict()} for turn, move in moves],
        "points": list(hand.points),
    }
