"""Training version 2's two networks together by self-play, from nothing.

The value network looks at each likely move, and the policy learns from all of them. The networks play in
int16, as they will in a match, and their gradients are added up in float32.
"""

from collections.abc import Iterator
from math import exp
from typing import Any, NamedTuple

import numpy as np

from bots.engine.kernel.bits import DECK_SIZE
from bots.engine.kernel.compiler import compiled, entry, inline
from bots.engine.kernel.features import Rows
from bots.engine.kernel.features_v2 import (
    MOST_ROWS,
    POLICY_ROWS,
    STANDING_ROWS,
    TWIN,
    move_rows,
    position_rows,
)
from bots.engine.kernel.marks import leave_marks
from bots.engine.kernel.moves import first_move, next_move
from bots.engine.kernel.policy import FINE_ONE, add_rows, output_layer, read_out, sum_rows
from bots.engine.kernel.position import Position, Positions, deal_if_due, play, start_hand
from bots.engine.kernel.rng import Rng, new_rng, random_below
from bots.engine.kernel.scoring import margin, score
from bots.engine.kernel.value import VALUE_ROWS, value_of_rows, value_rows
from bots.engine.kernel.vectors import WIDTH, Matrix, Vector, add, add_to_row, gate, new_matrix, scale, widen
from bots.engine.positions import new_positions
from bots.training.version_1 import WARM_UP_STEPS, Learner
from games.rules.options import Rules

MOST_MOVES = 24  # in training, moves past these are never tried
LOW_ODDS = 0.15  # a move with worse odds than these against the best is looked at only now and then
# A softmax ignores what its scores have in common, so without this pull they drift out of int16's range.
ANCHOR = 1e-4
DECAY = 0.02  # of every weight, for each unit of the rate
REPORTS = 10

CHOICE = np.dtype(
    [
        ("move", np.int64),
        ("score", float),
        ("chance", float),  # 0 for a move that was not looked at
        ("worth", float),  # the margin that the mover can expect after it
        ("size", np.int64),
        ("rows", np.int16, MOST_ROWS),
        ("value_size", np.int64),
        ("value_rows", np.int16, MOST_ROWS),
    ]
)
TURN = np.dtype(
    [
        ("choices", np.int64),
        ("chosen", np.int64),
        ("worth", float),  # over the choices, by their chances
        ("size", np.int64),
        ("rows", np.int16, MOST_ROWS),
    ]
)


class GradientParameters(NamedTuple):
    entropy_bonus: float  # the reward for entropy, in points
    hindsight: float  # how much the policy heeds the surprise that followed its own move
    trace: float  # how much of a later surprise is passed back over one play


def new_history() -> tuple[Any, Any]:
    """Room for what one hand's turns saw and chose."""
    return np.zeros(DECK_SIZE, TURN), np.zeros((DECK_SIZE, MOST_MOVES), CHOICE)


@inline
def _uniform(rng: Rng) -> float:
    return (random_below(rng, 1 << 30) + 0.5) / (1 << 30)


@compiled
def weigh_choices(position: Position, policy: Matrix, turn: Any, choices: Any, rng: Rng) -> None:
    move, number = first_move(position), 0
    while move and number < MOST_MOVES:
        choices[number].move, choices[number].chance = move, 1.0
        move, number = next_move(position, move), number + 1
    turn.choices = number
    if number == 1:
        return
    turn.size = position_rows(position, turn.rows)
    shared, output = sum_rows(policy, turn.rows, turn.size), output_layer(policy, turn.rows)
    top, all_odds, bar = -1e30, 0.0, LOW_ODDS * _uniform(rng)
    for index in range(number):
        choice = choices[index]
        choice.size = move_rows(position, choice.move, choice.rows)
        choice.score = read_out(add_rows(shared, policy, choice.rows, 0, choice.size), output)
        top = max(top, choice.score)
    for index in range(number):
        odds = exp(choices[index].score - top)
        choices[index].chance = max(odds, LOW_ODDS) if odds > bar else 0.0
        all_odds += choices[index].chance
    for index in range(number):
        choices[index].chance /= all_odds


@compiled
def _look_ahead(positions: Positions, value: Matrix, turn: Any, choices: Any, rng: Rng) -> None:
    """Find the worth of each choice that has a chance, and choose one."""
    position, after = positions[0], positions[1]
    side, left = position.turn & 1, _uniform(rng)
    turn.worth = 0.0
    for index in range(turn.choices):
        choice = choices[index]
        if choice.chance:
            positions[1] = position
            play(after, choice.move)
            if after.plays_left:
                choice.value_size = value_rows(after, choice.value_rows)
                to_come = value_of_rows(value, choice.value_rows, choice.value_size)
                choice.worth = after.scope[side] - after.scope[1 - side] - to_come
            else:
                choice.worth = margin(after, score(after), side)
            turn.worth += choice.chance * choice.worth
            if left > 0:
                turn.chosen = index
            left -= choice.chance


@inline
def _spread(learner: Learner, rows: Rows, size: int, gradient: Vector) -> None:
    for index in range(size):
        add_to_row(learner.gradient, rows[index], gradient)


@inline
def _spread_output(learner: Learner, rows: Rows, gradient: Vector) -> None:
    for index in range(STANDING_ROWS):
        add_to_row(learner.gradient, TWIN + rows[index], gradient)


@compiled
def _teach_value(value: Learner, choice: Any, error: float) -> None:
    rows, size = choice.value_rows, choice.value_size
    hidden, output = widen(sum_rows(value.weights, rows, size)), widen(output_layer(value.weights, rows))
    _spread_output(value, rows, scale(gate(hidden, hidden), error / FINE_ONE))
    _spread(value, rows, size, gate(hidden, scale(output, error / FINE_ONE)))


@compiled
def _teach_policy(policy: Learner, turn: Any, choices: Any, surprise: float, entropy_bonus: float) -> None:
    usual_score = 0.0
    for index in range(turn.choices):
        usual_score += choices[index].chance * choices[index].score
    shared = sum_rows(policy.weights, turn.rows, turn.size)
    output = widen(output_layer(policy.weights, turn.rows))
    to_shared = to_output = scale(output, 0.0)
    for index in range(turn.choices):
        choice = choices[index]
        if choice.chance:
            lead = (
                choice.worth
                - turn.worth
                - entropy_bonus * (choice.score - usual_score)
                - ANCHOR * usual_score
            )
            amount = (choice.chance * lead + surprise * ((index == turn.chosen) - choice.chance)) / FINE_ONE
            hidden = widen(add_rows(shared, policy.weights, choice.rows, 0, choice.size))
            gradient = gate(hidden, scale(output, amount))
            _spread(policy, choice.rows, choice.size, gradient)
            to_shared, to_output = (
                add(to_shared, gradient),
                add(to_output, scale(gate(hidden, hidden), amount)),
            )
    _spread(policy, turn.rows, turn.size, to_shared)
    _spread_output(policy, turn.rows, to_output)


@inline
def take_turn(positions: Positions, value: Matrix, turn: Any, choices: Any, rng: Rng) -> None:
    """Play one of the choices that have been weighed."""
    position = positions[0]
    _look_ahead(positions, value, turn, choices, rng)
    leave_marks(position, choices[turn.chosen].move)
    play(position, choices[turn.chosen].move)
    deal_if_due(position)


@inline
def learn(
    policy: Learner, value: Learner, history: tuple[Any, Any], plays: int, parameters: GradientParameters
) -> None:
    """Add the gradients of the hand in `history`."""
    turns, choices = history
    # How much better each move turned out than it looked. What chance chose later is no part of that,
    # since a turn counts as its choices' average.
    surprise = 0.0
    for ply in range(plays - 2, -1, -1):
        turn, chosen = turns[ply], choices[ply, turns[ply].chosen]
        surprise = -(turns[ply + 1].worth + parameters.trace * surprise) - chosen.worth
        _teach_value(value, chosen, -surprise)
        if chosen.chance < 1:
            _teach_policy(
                policy, turn, choices[ply], parameters.hindsight * surprise, parameters.entropy_bonus
            )


@entry
def add_gradients(
    positions: Positions,
    policy: Learner,
    value: Learner,
    history: tuple[Any, Any],
    hands: int,
    parameters: GradientParameters,
    rng: Rng,
) -> None:
    """Add the gradients of so many hands."""
    position, (turns, choices) = positions[0], history
    for _ in range(hands):
        start_hand(position, rng)
        plays = position.plays_left
        for ply in range(plays):
            weigh_choices(position, policy.weights, turns[ply], choices[ply], rng)
            take_turn(positions, value.weights, turns[ply], choices[ply], rng)
        learn(policy, value, history, plays, parameters)


@entry
def adam_step(
    learner: Learner, exact: Matrix, mean: Matrix, square: Matrix, rate: float, decay: float
) -> None:
    """A step of Adam for the `exact` weights, which the learner then has rounded. It clears the gradient."""
    real = np.float32
    for row in range(len(exact)):
        for unit in range(WIDTH):
            gradient = learner.gradient[row, unit]
            # The tiny terms keep unused rows from decaying into denormal numbers, which are very slow.
            mean[row, unit] += real(0.1) * (gradient - mean[row, unit]) + real(1e-20)
            square[row, unit] += real(0.005) * (gradient * gradient - square[row, unit]) + real(1e-12)
            step = mean[row, unit] / (np.sqrt(square[row, unit]) + real(0.1))
            exact[row, unit] += real(rate) * (step - real(decay) * exact[row, unit])
            learner.weights[row, unit] = np.int32(np.rint(real(FINE_ONE) * exact[row, unit]))
            learner.gradient[row, unit] = 0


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
