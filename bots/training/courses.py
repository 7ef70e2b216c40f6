"""Training version 2's two networks together, from nothing."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from bots.engine.kernel.features_v2 import POLICY_ROWS
from bots.engine.kernel.rng import new_rng
from bots.engine.kernel.value import VALUE_ROWS
from bots.engine.kernel.vectors import WIDTH, Matrix, new_matrix
from bots.engine.positions import new_positions
from bots.training.optimiser import WARM_UP_STEPS
from bots.training.version_2 import GradientParameters, Learner, adam_step, add_gradients, new_history
from games.rules.options import Rules

REPORTS = 10
DECAY = 0.02  # of every weight, for each unit of the rate


class Hyperparameters(NamedTuple):
    """A pair goes in a line from the first to the second. `GradientParameters` explains the last three."""

    hands: int
    hands_per_step: tuple[int, int] = (192, 1024)
    policy_rate: float = 0.005
    value_rate: float = 0.004
    entropy_bonus: tuple[float, float] = (0.15, 0.04)
    hindsight: tuple[float, float] = (0.5, 1.0)
    trace: float = 0.85


HYPERPARAMETERS = {
    "scopa": Hyperparameters(16_000_000, entropy_bonus=(0.08, 0.025)),
    "scopone": Hyperparameters(9_000_000),
}


class Network:
    """One in training, from these weights."""

    def __init__(self, start: Matrix) -> None:
        rows = len(start)
        self.learner = Learner(new_matrix(rows, np.int16), new_matrix(rows, np.float32))
        self._exact, self._mean, self._square = (new_matrix(rows, np.float32) for _ in range(3))
        self._exact[:] = start
        self.step(0.0)

    def step(self, rate: float) -> None:
        adam_step(self.learner, self._exact, self._mean, self._square, rate, DECAY)

    def weights(self) -> Matrix:
        """With zeros in the rows that no position picks, which then take no room on disk."""
        return np.asarray(self.learner.weights * (self._square.max(axis=1, keepdims=True) > 1e-9))


def train_networks(games: list[Rules], plan: Hyperparameters, seed: int) -> Iterator[tuple[float, Matrix]]:
    """After each tenth, the share that is done, and the policy's rows above the value network's."""
    random, rng, history = np.random.default_rng(seed), new_rng(seed), new_history()
    policy, value = (Network(random.normal(0, 0.03, (rows, WIDTH))) for rows in (POLICY_ROWS, VALUE_ROWS))
    tables = [new_positions(rules, 2) for rules in games]
    played = steps = 0
    for report in range(1, REPORTS + 1):
        while (done := played / plan.hands) < report / REPORTS:
            size, entropy_bonus, hindsight = (
                first + done * (last - first)
                for first, last in (plan.hands_per_step, plan.entropy_bonus, plan.hindsight)
            )
            parameters, hands = (
                GradientParameters(entropy_bonus, hindsight, plan.trace),
                int(size) // len(games),
            )
            for table in tables:
                add_gradients(table, policy.learner, value.learner, history, hands, parameters, rng)
            played, steps = played + hands * len(games), steps + 1
            pace = min(1, steps / WARM_UP_STEPS, 1.25 * (1 - done))
            policy.step(pace * plan.policy_rate)
            value.step(pace * plan.value_rate)
        yield report / REPORTS, np.concatenate([policy.weights(), value.weights()])
