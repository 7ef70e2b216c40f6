"""Hands of self-play, and the gradients of an actor and a critic on the hand's point margin."""

from math import exp, log
from typing import Any, NamedTuple

import numpy as np

from bots.engine.kernel.bits import DECK_SIZE
from bots.engine.kernel.compiler import compiled, entry, inline
from bots.engine.kernel.features import MOST_ROWS, OUTPUT, Rows, move_rows, position_rows
from bots.engine.kernel.moves import first_move, next_move
from bots.engine.kernel.policy import add_rows, sum_rows
from bots.engine.kernel.position import MAX_SIDES, Position, deal_if_due, play, side_of, start_hand
from bots.engine.kernel.rng import Rng, random_below
from bots.engine.kernel.scoring import margin, score
from bots.engine.kernel.vectors import Matrix, Vector, add, add_to_row, dot, gate, row, scale
from bots.training.critic import OUTPUTS, critic_rows

MOST_MOVES = 32  # in training, moves past these are never tried
TRACE = 0.85  # the lambda of generalised advantage estimation, for each play
# A softmax ignores what its scores have in common, so without this pull they drift out of int16's range.
ANCHOR = 1e-4

CHOICE = np.dtype(
    [
        ("move", np.int64),
        ("score", float),
        ("chance", float),
        ("size", np.int64),
        ("rows", np.int64, MOST_ROWS),
    ]
)
TURN = np.dtype(
    [
        ("side", np.int64),
        ("choices", np.int64),
        ("chosen", np.int64),
        ("size", np.int64),
        ("rows", np.int64, MOST_ROWS),
        ("critic_size", np.int64),
        ("critic_rows", np.int64, MOST_ROWS),
        ("values", float, MAX_SIDES),
        ("returns", float, MAX_SIDES),
    ]
)


class Learner(NamedTuple):
    weights: Matrix
    gradient: Matrix


def new_history() -> tuple[Any, Any]:
    """Room for what one hand's turns saw and chose."""
    return np.zeros(DECK_SIZE + 1, TURN), np.zeros((DECK_SIZE, MOST_MOVES), CHOICE)


@compiled
def _judge(position: Position, critic: Matrix, turn: Any) -> None:
    """Each side's expected margin: the scope so far, and the critic's guess at the rest."""
    turn.side = side_of(position, position.turn)
    turn.critic_size = critic_rows(position, turn.critic_rows)
    hidden = sum_rows(critic, turn.critic_rows, turn.critic_size)
    scope = position.scope[0], position.scope[1], position.scope[2]
    for place in range(position.sides):
        side = (turn.side + place) % position.sides
        guess = dot(gate(hidden, hidden), row(critic, OUTPUTS + place))
        turn.values[side] = margin(position, scope, side) + guess


@compiled
def _sample_move(position: Position, actor: Matrix, turn: Any, choices: Any, rng: Rng) -> int:
    move, number = first_move(position), 0
    while move and number < MOST_MOVES:
        choices[number].move = move
        move, number = next_move(position, move), number + 1
    turn.choices, turn.chosen = number, 0
    if number > 1:
        turn.size = position_rows(position, turn.rows)
        shared, top, all_odds = sum_rows(actor, turn.rows, turn.size), -1e30, 0.0
        for choice in choices[:number]:
            choice.size = move_rows(position, choice.move, choice.rows)
            hidden = add_rows(shared, actor, choice.rows, 0, choice.size)
            choice.score = dot(gate(hidden, hidden), row(actor, OUTPUT))
            top = max(top, choice.score)
        for choice in choices[:number]:
            choice.chance = exp(choice.score - top)
            all_odds += choice.chance
        left = random_below(rng, 1 << 30) / (1 << 30)
        for index in range(number):
            choices[index].chance /= all_odds
            if left >= 0:
                turn.chosen = index
            left -= choices[index].chance
    return choices[turn.chosen].move  # type: ignore[no-any-return]


@inline
def _push(learner: Learner, hidden: Vector, output: int, amount: float) -> Vector:
    """Note the gradient of raising an output by `amount`, and return that of the hidden layer."""
    add_to_row(learner.gradient, output, scale(gate(hidden, hidden), amount))
    return gate(hidden, scale(row(learner.weights, output), amount))


@inline
def _spread(learner: Learner, rows: Rows, size: int, gradient: Vector) -> None:
    for index in range(size):
        add_to_row(learner.gradient, rows[index], gradient)


@compiled
def _teach_actor(actor: Learner, turn: Any, choices: Any, advantage: float, entropy_bonus: float) -> None:
    entropy = 0.0
    for index in range(turn.choices):
        entropy -= choices[index].chance * log(choices[index].chance + 1e-30)
    shared = sum_rows(actor.weights, turn.rows, turn.size)
    total = scale(shared, 0.0)
    for index in range(turn.choices):
        choice = choices[index]
        amount = advantage * ((index == turn.chosen) - choice.chance)
        amount -= entropy_bonus * choice.chance * (log(choice.chance + 1e-30) + entropy)
        amount -= ANCHOR * choice.chance * choices[0].score
        if abs(amount) > 1e-4:
            hidden = add_rows(shared, actor.weights, choice.rows, 0, choice.size)
            gradient = _push(actor, hidden, OUTPUT, amount)
            _spread(actor, choice.rows, choice.size, gradient)
            total = add(total, gradient)
    _spread(actor, turn.rows, turn.size, total)


@compiled
def _teach_critic(critic: Learner, turn: Any, sides: int) -> None:
    hidden = sum_rows(critic.weights, turn.critic_rows, turn.critic_size)
    total = scale(hidden, 0.0)
    for place in range(sides):
        side = (turn.side + place) % sides
        total = add(total, _push(critic, hidden, OUTPUTS + place, turn.returns[side] - turn.values[side]))
    _spread(critic, turn.critic_rows, turn.critic_size, total)


@entry
def add_gradients(
    position: Position,
    actor: Learner,
    critic: Learner,
    history: tuple[Any, Any],
    hands: int,
    entropy_bonus: float,
    rng: Rng,
) -> None:
    """Add the gradients of so many hands. `entropy_bonus` is the reward for entropy, in points."""
    turns, choices = history
    for _ in range(hands):
        start_hand(position, rng)
        plays = position.plays_left
        for ply in range(plays):
            _judge(position, critic.weights, turns[ply])
            play(position, _sample_move(position, actor.weights, turns[ply], choices[ply], rng))
            deal_if_due(position)
        points = score(position)
        for side in range(position.sides):
            turns[plays].values[side] = turns[plays].returns[side] = margin(position, points, side)
        for ply in range(plays - 1, -1, -1):
            turn, after = turns[ply], turns[ply + 1]
            for side in range(position.sides):
                turn.returns[side] = TRACE * after.returns[side] + (1 - TRACE) * after.values[side]
            _teach_critic(critic, turn, position.sides)
            if turn.choices > 1:
                advantage = turn.returns[turn.side] - turn.values[turn.side]
                _teach_actor(actor, turn, choices[ply], advantage, entropy_bonus)
