"""What a seat knows. The API and the bots get this and nothing else.

Every field is named here on purpose. Of the hidden parts of the state, the stock and the other seats'
cards, only lengths are read.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias

from games.rules.hand import HandState

View: TypeAlias = dict[str, Any]


def seat_view(state: HandState, seat: int | None, *, number: int, scores: Sequence[int]) -> View:
    """The part of a match's view that is about play, as JSON. A spectator's seat is None."""
    hand = {
        "number": number,
        "dealer": state.dealer,
        "opening": list(state.opening),
        "table": list(state.table),
        "held": [len(cards) for cards in state.held],
        "stock": len(state.stock),
        "piles": [list(pile) for pile in state.piles],
        "scope": list(state.scope),
        "log": [play.to_dict() for play in state.log],
    }
    if state.opening_scope:
        hand["opening_scope"] = state.opening_scope
    if seat is not None:
        hand["cards"] = list(state.held[seat])
    return {
        "rules": state.rules.to_dict(),
        "seat": seat,
        "scores": list(scores),
        "hand": hand,
        "legal": [move.to_dict() for move in state.legal_moves()] if seat == state.turn else [],
    }
