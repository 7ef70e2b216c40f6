"""A network in training: its weights, their gradient, and Adam's running averages."""

import numpy as np

from bots.engine.kernel.vectors import ONE, Matrix, new_matrix
from bots.training.version_1 import Learner

WARM_UP_STEPS = 100


class Network:
    def __init__(self, rows: int, random: np.random.Generator) -> None:
        self.learner = Learner(new_matrix(rows, np.float32), new_matrix(rows, np.float32))
        self.learner.weights[:] = random.normal(0, 0.05, self.learner.weights.shape)
        self._mean, self._square = new_matrix(rows, np.float32), new_matrix(rows, np.float32)
        self._start, self._steps = self.learner.weights.copy(), 0

    def step(self, rate: float) -> None:
        """Climb the gradient that has been added up, and clear it."""
        weights, gradient = self.learner
        self._steps += 1
        # The tiny terms keep unused rows from decaying into denormal numbers, which are very slow.
        self._mean += 0.1 * (gradient - self._mean) + 1e-20
        self._square += 0.005 * (gradient * gradient - self._square) + 1e-12
        weights += rate * min(1, self._steps / WARM_UP_STEPS) * self._mean / (np.sqrt(self._square) + 0.01)
        gradient[:] = 0

    def playing_weights(self) -> Matrix:
        """In int16, with zeros in the rows that no position ever picked, which then take no room on disk."""
        weights = self.learner.weights
        used = (weights != self._start).any(axis=1, keepdims=True)
        return np.asarray(np.rint(ONE * weights * used), np.int16)
