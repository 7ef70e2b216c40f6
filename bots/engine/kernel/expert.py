"""Expert: deal the unseen cards at random, and let Standard finish the current deal after each move."""

import numpy as np
from numpy.typing import NDArray

from bots.engine.kernel.belief import redeal_unseen
from bots.engine.kernel.compiler import entry, inline
from bots.engine.kernel.heuristic import POINT, HeuristicWeights, standard_move, worth
from bots.engine.kernel.position import (
    Position,
    Positions,
    play,
    side_of,
)
from bots.engine.kernel.rng import Rng
from bots.engine.kernel.scoring import score


@inline
def _standing(position: Position, weights: HeuristicWeights, side: int) -> int:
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
    weights: HeuristicWeights,
    moves: NDArray[np.int64],
    merits: NDArray[np.int64],
    rng: Rng,
) -> None:
    """Fill `merits[world, move]`. `positions` is the position, then room for one more."""
    world, trial = positions[0], positions[1]
    side = side_of(world, world.turn)
    for number in range(len(merits)):
        redeal_unseen(world, world.turn, rng)
        for index in range(len(moves)):
            positions[1] = world
            move = moves[index]
            while True:
                play(trial, move)
                if trial.held[trial.turn] == 0:
                    break
                move = standard_move(trial, weights)
            merits[number, index] = _standing(trial, weights, side)
