"""Training version 2's two networks together, from nothing."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from bots.engine.kernel.dice import new_dice
from bots.engine.kernel.features_v2 import POLICY_ROWS
from bots.engine.kernel.lanes import WIDTH, Matrix, new_matrix
from bots.engine.kernel.value import VALUE_ROWS
from bots.engine.positions import new_positions
from bots.training.optimiser import WARM_UP_STEPS
from bots.training.tutoring import Lesson, Pupil, climb, new_diary, tutor
from games.rules.options import Rules

REPORTS = 10
DECAY = 0.02  # of every weight, for each unit of the rate


class Course(NamedTuple):
    """A pair of numbers goes in a line from the first to the second. `Lesson` explains the last three."""

    hands: int
    hands_per_step: tuple[int, int] = (192, 1024)
    policy_rate: float = 0.005
    value_rate: float = 0.004
    curiosity: tuple[float, float] = (0.15, 0.04)
    hindsight: tuple[float, float] = (0.5, 1.0)
    trace: float = 0.85


COURSES = {"scopa": Course(16_000_000, curiosity=(0.08, 0.025)), "scopone": Course(9_000_000)}


class Network:
    """One in training, from these weights."""

    def __init__(self, start: Matrix) -> None:
        rows = len(start)
        self.pupil = Pupil(new_matrix(rows, np.int16), new_matrix(rows, np.float32))
        self._exact, self._mean, self._square = (new_matrix(rows, np.float32) for _ in range(3))
        self._exact[:] = start
        self.step(0.0)

    def step(self, rate: float) -> None:
        climb(self.pupil, self._exact, self._mean, self._square, rate, DECAY)

    def weights(self) -> Matrix:
        """With zeros in the rows that no position picks, which then take no room on disk."""
        return np.asarray(self.pupil.weights * (self._square.max(axis=1, keepdims=True) > 1e-9))


def study(games: list[Rules], course: Course, seed: int) -> Iterator[tuple[float, Matrix]]:
    """After each tenth, the share that is done, and the policy's rows above the value network's."""
    random, dice, diary = np.random.default_rng(seed), new_dice(seed), new_diary()
    policy, value = (Network(random.normal(0, 0.03, (rows, WIDTH))) for rows in (POLICY_ROWS, VALUE_ROWS))
    tables = [new_positions(rules, 2) for rules in games]
    played = steps = 0
    for report in range(1, REPORTS + 1):
        while (done := played / course.hands) < report / REPORTS:
            size, curiosity, hindsight = (
                first + done * (last - first)
                for first, last in (course.hands_per_step, course.curiosity, course.hindsight)
            )
            lesson, hands = Lesson(curiosity, hindsight, course.trace), int(size) // len(games)
            for table in tables:
                tutor(table, policy.pupil, value.pupil, diary, hands, lesson, dice)
            played, steps = played + hands * len(games), steps + 1
            pace = min(1, steps / WARM_UP_STEPS, 1.25 * (1 - done))
            policy.step(pace * course.policy_rate)
            value.step(pace * course.value_rate)
        yield report / REPORTS, np.concatenate([policy.weights(), value.weights()])
