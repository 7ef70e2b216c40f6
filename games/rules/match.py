"""When a match is over, and who has won."""

from collections.abc import Sequence
from typing import NamedTuple

from games.rules.options import Rules
from games.rules.scoring import sole_leader


class Outcome(NamedTuple):
    winner: int | None  # a side; None for a draw


def outcome(rules: Rules, scores: Sequence[int], *, hands: int) -> Outcome | None:
    """How the match has ended once so many hands are played out, or None if another is dealt."""
    if rules.hands:
        return Outcome(sole_leader(scores)) if hands >= rules.hands else None
    winner = winner_at_target(rules, scores)
    return None if winner is None else Outcome(winner)


def winner_at_target(rules: Rules, scores: Sequence[int]) -> int | None:
    """The side that is at or past the target and alone in the lead, if there is one."""
    return sole_leader(scores) if max(scores) >= rules.target else None


def winner_when_conceded(scores: Sequence[int], loser: int) -> int | None:
    """Who wins when a side resigns or forfeits: the best of the others, and nobody if they are level."""
    return sole_leader([-1 if side == loser else score for side, score in enumerate(scores)])
