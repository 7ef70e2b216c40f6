"""SplitMix64, so that a seed gives the same numbers on every machine and in every release."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bots.engine.kernel.compiler import inline

Rng: TypeAlias = NDArray[np.uint64]


def new_rng(seed: int) -> Rng:
    return np.array([seed % 2**64], np.uint64)


@inline
def random_below(rng: Rng, limit: int) -> int:
    """A number from 0 to `limit - 1`, for a limit up to 2**31."""
    rng[0] += np.uint64(0x9E3779B97F4A7C15)
    mixed: Any = rng[0]
    mixed = (mixed ^ (mixed >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ (mixed >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.int64(mixed >> np.uint64(32)) * limit >> 32  # type: ignore[return-value]
