"""Spending a budget of simulations on the moves that could still be the best.

Results are whole numbers, so their sums do not depend on the order in which a machine adds them.
"""

from collections.abc import Callable, Sequence
from math import fsum, sqrt
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Merits: TypeAlias = NDArray[np.int64]  # [world, move]


class RaceParameters(NamedTuple):
    first_worlds: int  # worlds before any move is dropped
    confidence: float  # the standard errors by which a move must trail to be dropped
    indifference: float  # a lead in merit that is not worth more simulations


def race(
    head_starts: dict[int, float],
    sample: Callable[[Sequence[int], int], Merits],
    budget: int,
    parameters: RaceParameters,
) -> int:
    """The best of the moves in `head_starts`, the earliest among equals.

    `sample(moves, worlds)` tries each move in the same new worlds. A head start is what was thought of a
    move beforehand. It is added once to the move's total, in units of the noise of one simulation, so it
    decides while the results are few and fades as they grow.
    """
    moves = list(head_starts)
    merits = sample(moves, max(1, min(parameters.first_worlds, budget // (2 * len(moves)))))
    budget -= merits.size
    favourite = moves.index(max(moves, key=head_starts.__getitem__))
    noise = fsum(_noises(merits, favourite)) / (len(moves) - 1)
    while True:
        worlds = len(merits)
        sums = zip(moves, merits.sum(0).tolist(), strict=True)
        totals = [total + noise * head_starts[move] for move, total in sums]
        leader = totals.index(max(totals))
        bar, reach = totals[leader] + worlds * parameters.indifference, parameters.confidence * sqrt(worlds)
        spreads = enumerate(_noises(merits, leader))
        racing = [
            index for index, spread in spreads if index == leader or totals[index] + reach * spread > bar
        ]
        more = min((worlds + 1) // 2, budget // len(racing))
        if len(racing) == 1 or more <= 0:
            return moves[leader]
        moves = [moves[index] for index in racing]
        merits = np.concatenate([merits[:, racing], sample(moves, more)])
        budget -= more * len(moves)


def _noises(merits: Merits, reference: int) -> list[float]:
    """The standard deviation of each move's difference from the reference move."""
    gaps, worlds = merits - merits[:, reference, None], len(merits)
    sums, squares = gaps.sum(0).tolist(), (gaps * gaps).sum(0).tolist()
    return [
        sqrt(worlds * square - total * total) / worlds for total, square in zip(sums, squares, strict=True)
    ]
