"""SplitMix64, so that a seed gives the same numbers on every machine and in every release."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bots.engine.kernel.compiler import inline

Dice: TypeAlias = NDArray[np.uint64]


def new_dice(seed: int) -> Dice:
    return np.array([seed % 2**64], np.uint64)


@inline
def roll(dice: Dice, sides: int) -> int:
    """A number from 0 to `sides - 1`, for up to 2**31 sides."""
    dice[0] += np.uint64(0x9E3779B97F4A7C15)
    mixed: Any = dice[0]
    mixed = (mixed ^ (mixed >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ (mixed >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.int64(mixed >> np.uint64(32)) * sides >> 32  # type: ignore[return-value]
