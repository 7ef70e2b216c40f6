"""Expert: deal the unseen cards at random, and let Standard finish the current deal after each move."""

import numpy as np
from numpy.typing import NDArray

from bots.engine.kernel.belief import redeal_unseen
from bots.engine.kernel.compiler import entry, inline
from bots.engine.kernel.dice import Dice
from bots.engine.kernel.heuristic import POINT, Weights, standard_move, worth
from bots.engine.kernel.position import (
    Position,
    Positions,
    play,
    side_of,
)
from bots.engine.kernel.scoring import score


@inline
def _standing(position: Position, weights: Weights, side: int) -> int:
    """A side's lead over the others: in points after the last play, and by Standard's weights before."""
    if position.plays_left == 0:
        points = score(position)
        return POINT * (position.sides * points[side] - points[0] - points[1] - points[2])  # type: ignore[no-any-return]
    lead = 0
    for other in range(position.sides):
        gains = worth(position, weights, position.piles[other]) + weights.scopa * position.scope[other]
        lead += (position.sides - 1) * gains if other == side else -gains
    return lead


@entry
def simulate_deal(
    positions: Positions,
    weights: Weights,
    moves: NDArray[np.int64],
    totals: NDArray[np.int64],
    samples: int,
    dice: Dice,
) -> None:
    """Add up each move's results over the same samples. `positions` is the position, then room for one."""
    world, trial = positions[0], positions[1]
    side = side_of(world, world.turn)
    for _ in range(samples):
        redeal_unseen(world, world.turn, dice)
        for index in range(len(moves)):
            positions[1] = world
            move = moves[index]
            while True:
                play(trial, move)
                if trial.held[trial.turn] == 0:
                    break
                move = standard_move(trial, weights)
            totals[index] += _standing(trial, weights, side)
