"""How the rest of the service hears of a match's changes. Receivers get `game`, a `games.play.game.Game`."""

from typing import TYPE_CHECKING

from django.db import transaction
from django.dispatch import Signal

if TYPE_CHECKING:
    from games.play.game import Game

# After commit. A crash can lose these, so whatever they hurry must also be a row that a sweeper finds.
match_changed = Signal()
turn_began = Signal()
match_ended = Signal()

# Inside the transaction that finishes or aborts a match, for a row that must never be lost with it.
match_ending = Signal()


def after_commit(signal: Signal, game: "Game") -> None:
    # The change is stored by then: a receiver's failure is logged, and must not fail the request.
    transaction.on_commit(lambda: signal.send_robust(None, game=game))
