"""Version 2's self-play: the value network looks at each likely move, and the policy learns from all of them.

The networks play in int16, as they will in a match, and their gradients are added up in float32.
"""

from math import exp
from typing import Any, NamedTuple

import numpy as np

from bots.engine.kernel.bits import DECK_SIZE
from bots.engine.kernel.compiler import compiled, entry, inline
from bots.engine.kernel.dice import Dice, roll
from bots.engine.kernel.features import Rows
from bots.engine.kernel.features_v2 import MOST_ROWS, STANDING_ROWS, TWIN, move_rows, position_rows
from bots.engine.kernel.lanes import WIDTH, Lanes, Matrix, add, add_to_row, gate, scale, widen
from bots.engine.kernel.memory import remember
from bots.engine.kernel.moves import first_move, next_move
from bots.engine.kernel.policy import FINE_ONE, add_rows, output_layer, read_out, sum_rows
from bots.engine.kernel.position import Position, Positions, deal_if_due, play, start_hand
from bots.engine.kernel.scoring import margin, score
from bots.engine.kernel.value import value_of_rows, value_rows

MOST_MOVES = 24  # in training, moves past these are never tried
GLANCE = 0.15  # a move with worse odds than these against the best is looked at only now and then
# A softmax ignores what its scores have in common, so without this pull they drift out of int16's range.
ANCHOR = 1e-4

OPTION = np.dtype(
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
        ("options", np.int64),
        ("chosen", np.int64),
        ("worth", float),  # over the options, by their chances
        ("size", np.int64),
        ("rows", np.int16, MOST_ROWS),
    ]
)


class Pupil(NamedTuple):
    weights: Matrix  # int16
    gradient: Matrix


class Lesson(NamedTuple):
    curiosity: float  # the reward for entropy, in points
    hindsight: float  # how much the policy heeds the surprise that followed its own move
    trace: float  # how much of a later surprise is passed back over one play


def new_diary() -> tuple[Any, Any]:
    """Room for what one hand's turns saw and chose."""
    return np.zeros(DECK_SIZE, TURN), np.zeros((DECK_SIZE, MOST_MOVES), OPTION)


@inline
def _uniform(dice: Dice) -> float:
    return (roll(dice, 1 << 30) + 0.5) / (1 << 30)


@compiled
def weigh_options(position: Position, policy: Matrix, turn: Any, options: Any, dice: Dice) -> None:
    move, number = first_move(position), 0
    while move and number < MOST_MOVES:
        options[number].move, options[number].chance = move, 1.0
        move, number = next_move(position, move), number + 1
    turn.options = number
    if number == 1:
        return
    turn.size = position_rows(position, turn.rows)
    shared, output = sum_rows(policy, turn.rows, turn.size), output_layer(policy, turn.rows)
    top, all_odds, bar = -1e30, 0.0, GLANCE * _uniform(dice)
    for index in range(number):
        option = options[index]
        option.size = move_rows(position, option.move, option.rows)
        option.score = read_out(add_rows(shared, policy, option.rows, 0, option.size), output)
        top = max(top, option.score)
    for index in range(number):
        odds = exp(options[index].score - top)
        options[index].chance = max(odds, GLANCE) if odds > bar else 0.0
        all_odds += options[index].chance
    for index in range(number):
        options[index].chance /= all_odds


@compiled
def _look_ahead(positions: Positions, value: Matrix, turn: Any, options: Any, dice: Dice) -> None:
    """Find the worth of each option that has a chance, and choose one."""
    position, after = positions[0], positions[1]
    side, left = position.turn & 1, _uniform(dice)
    turn.worth = 0.0
    for index in range(turn.options):
        option = options[index]
        if option.chance:
            positions[1] = position
            play(after, option.move)
            if after.plays_left:
                option.value_size = value_rows(after, option.value_rows)
                to_come = value_of_rows(value, option.value_rows, option.value_size)
                option.worth = after.scope[side] - after.scope[1 - side] - to_come
            else:
                option.worth = margin(after, score(after), side)
            turn.worth += option.chance * option.worth
            if left > 0:
                turn.chosen = index
            left -= option.chance


@inline
def _spread(pupil: Pupil, rows: Rows, size: int, gradient: Lanes) -> None:
    for index in range(size):
        add_to_row(pupil.gradient, rows[index], gradient)


@inline
def _spread_output(pupil: Pupil, rows: Rows, gradient: Lanes) -> None:
    for index in range(STANDING_ROWS):
        add_to_row(pupil.gradient, TWIN + rows[index], gradient)


@compiled
def _teach_value(value: Pupil, option: Any, error: float) -> None:
    rows, size = option.value_rows, option.value_size
    hidden, output = widen(sum_rows(value.weights, rows, size)), widen(output_layer(value.weights, rows))
    _spread_output(value, rows, scale(gate(hidden, hidden), error / FINE_ONE))
    _spread(value, rows, size, gate(hidden, scale(output, error / FINE_ONE)))


@compiled
def _teach_policy(policy: Pupil, turn: Any, options: Any, surprise: float, curiosity: float) -> None:
    usual_score = 0.0
    for index in range(turn.options):
        usual_score += options[index].chance * options[index].score
    shared = sum_rows(policy.weights, turn.rows, turn.size)
    output = widen(output_layer(policy.weights, turn.rows))
    to_shared = to_output = scale(output, 0.0)
    for index in range(turn.options):
        option = options[index]
        if option.chance:
            lead = option.worth - turn.worth - curiosity * (option.score - usual_score) - ANCHOR * usual_score
            amount = (option.chance * lead + surprise * ((index == turn.chosen) - option.chance)) / FINE_ONE
            hidden = widen(add_rows(shared, policy.weights, option.rows, 0, option.size))
            gradient = gate(hidden, scale(output, amount))
            _spread(policy, option.rows, option.size, gradient)
            to_shared, to_output = (
                add(to_shared, gradient),
                add(to_output, scale(gate(hidden, hidden), amount)),
            )
    _spread(policy, turn.rows, turn.size, to_shared)
    _spread_output(policy, turn.rows, to_output)


@inline
def take_turn(positions: Positions, value: Matrix, turn: Any, options: Any, dice: Dice) -> None:
    """Play one of the options that have been weighed."""
    position = positions[0]
    _look_ahead(positions, value, turn, options, dice)
    remember(position, options[turn.chosen].move)
    play(position, options[turn.chosen].move)
    deal_if_due(position)


@inline
def learn(policy: Pupil, value: Pupil, diary: tuple[Any, Any], plays: int, lesson: Lesson) -> None:
    """Add the gradients of the hand in the diary."""
    turns, options = diary
    # How much better each move turned out than it looked. What the dice chose later is no part of that,
    # since a turn counts as its options' average.
    surprise = 0.0
    for ply in range(plays - 2, -1, -1):
        turn, chosen = turns[ply], options[ply, turns[ply].chosen]
        surprise = -(turns[ply + 1].worth + lesson.trace * surprise) - chosen.worth
        _teach_value(value, chosen, -surprise)
        if chosen.chance < 1:
            _teach_policy(policy, turn, options[ply], lesson.hindsight * surprise, lesson.curiosity)


@entry
def tutor(
    positions: Positions,
    policy: Pupil,
    value: Pupil,
    diary: tuple[Any, Any],
    hands: int,
    lesson: Lesson,
    dice: Dice,
) -> None:
    """Add the gradients of so many hands."""
    position, (turns, options) = positions[0], diary
    for _ in range(hands):
        start_hand(position, dice)
        plays = position.plays_left
        for ply in range(plays):
            weigh_options(position, policy.weights, turns[ply], options[ply], dice)
            take_turn(positions, value.weights, turns[ply], options[ply], dice)
        learn(policy, value, diary, plays, lesson)


@entry
def climb(pupil: Pupil, exact: Matrix, mean: Matrix, square: Matrix, rate: float, decay: float) -> None:
    """A step of Adam for the `exact` weights, which the pupil then has rounded. It clears the gradient."""
    real = np.float32
    for row in range(len(exact)):
        for lane in range(WIDTH):
            gradient = pupil.gradient[row, lane]
            # The tiny terms keep unused rows from decaying into denormal numbers, which are very slow.
            mean[row, lane] += real(0.1) * (gradient - mean[row, lane]) + real(1e-20)
            square[row, lane] += real(0.005) * (gradient * gradient - square[row, lane]) + real(1e-12)
            step = mean[row, lane] / (np.sqrt(square[row, lane]) + real(0.1))
            exact[row, lane] += real(rate) * (step - real(decay) * exact[row, lane])
            pupil.weights[row, lane] = np.int32(np.rint(real(FINE_ONE) * exact[row, lane]))
            pupil.gradient[row, lane] = 0
