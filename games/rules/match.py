"""Who wins a match."""

from collections.abc import Sequence

from games.rules.options import Rules
from games.rules.scoring import sole_leader


def winner_at_target(rules: Rules, scores: Sequence[int]) -> int | None:
    """The side that has won after a hand, or None if another hand is dealt."""
    return sole_leader(scores) if max(scores) >= rules.target else None


def winner_when_conceded(scores: Sequence[int], loser: int) -> int | None:
    """Who wins when a side resigns or forfeits: the best of the others, and nobody if they are level."""
    return sole_leader([-1 if side == loser else score for side, score in enumerate(scores)])
