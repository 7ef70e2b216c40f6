"""The chances of winning a match between equals, worked out once for each set of rules."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from bots.engine.kernel.dice import new_dice
from bots.engine.kernel.odds import Odds, Stakes, sample_hands, solve_odds
from bots.engine.kernel.position import MAX_SIDES
from bots.engine.networks import policy_for
from bots.engine.positions import new_positions
from bots.engine.profiles import FIRST_WEIGHTS
from games.rules.match import winner_at_target
from games.rules.options import Rules

SAMPLE_HANDS = 4096
# Shorter matches share this target's table, which has room for a third side far behind a tie.
LEAST_TARGET = 11


def stakes_of(rules: Rules, scores: Sequence[int], dealer: int, weights: str = FIRST_WEIGHTS) -> Stakes:
    """What the hand that `dealer` has dealt at these scores is played for."""
    target = max(rules.target, LEAST_TARGET)
    a, b, c = (*(score + target - rules.target for score in scores), 0)[:MAX_SIDES]
    return Stakes(_odds(replace(rules, target=target), weights), (a, b, c), rules.side_of(dealer + 2))


def win_chances(rules: Rules, scores: Sequence[int], dealer: int) -> tuple[float, ...]:
    """Each side's chance of the match at these scores, before `dealer` deals the next hand."""
    sides = range(rules.sides)
    if (winner := winner_at_target(rules, scores)) is not None:
        return tuple(float(side == winner) for side in sides)
    odds, moved_up, _ = stakes_of(rules, scores, dealer)
    beyond = max(0, max(moved_up) - (len(odds) - 1))
    in_order = [max(0, moved_up[rules.side_of(dealer + 1 + place)] - beyond) for place in sides]
    chances = odds[(*in_order, 0)[:MAX_SIDES]]
    return tuple(float(chances[rules.side_of(side - dealer - 1)]) for side in sides)


@lru_cache(maxsize=32)
def _odds(rules: Rules, weights: str) -> Odds:
    points = np.zeros((SAMPLE_HANDS, MAX_SIDES), np.int64)
    sample_hands(new_positions(rules, 1)[0], policy_for(rules, weights), points, new_dice(0))
    results, counts = np.unique(points, axis=0, return_counts=True)
    size = rules.target + 1
    odds = np.full((size, size, size if rules.sides == 3 else 1, rules.sides), 1 / rules.sides)
    solve_odds(odds, rules.sides, np.ascontiguousarray(results), counts / SAMPLE_HANDS)
    return odds
