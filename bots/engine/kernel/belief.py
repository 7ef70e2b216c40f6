"""Where the unseen cards may lie.

Any split of them fits the log, because nobody has to play a card that captures. Expert takes all splits
as equally likely. Master weighs each by how likely the policy would have been to make the other seats'
plays with those cards, and draws from them by a Metropolis walk that swaps two cards at a time.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots.engine.kernel.bits import count
from bots.engine.kernel.compiler import compiled, inline
from bots.engine.kernel.dice import Dice, roll
from bots.engine.kernel.policy import Policy, policy_chance
from bots.engine.kernel.position import Position, Positions, draw, hidden_from, shuffle_into_stock

STOCK = -1  # where a card is, if not with a seat


class Evidence(NamedTuple):
    """The other seats' plays since the last deal."""

    seat: int  # whose belief this is
    positions: Positions  # before each play; the player holds only the cards that it has shown since
    moves: NDArray[np.int64]
    sharpness: float  # how closely the others are taken to follow the policy
    whim: float  # the weight of a play that the policy would never make


@compiled
def redeal_unseen(world: Position, seat: int, dice: Dice) -> None:
    shuffle_into_stock(world, hidden_from(world, seat), dice)
    for other in range(world.players):
        if other != seat:
            world.held[other] = draw(world, count(world.held[other]))


@compiled
def _likelihood(evidence: Evidence, policy: Policy, seat: int, held: int) -> float:
    """Of the seat's plays, if it now holds these cards."""
    likelihood = 1.0
    for index in range(len(evidence.moves)):
        before = evidence.positions[index]
        if before.turn == seat:
            before.held[seat] ^= held
            chance = policy_chance(before, policy, evidence.moves[index], evidence.sharpness)
            before.held[seat] ^= held
            likelihood *= chance + evidence.whim
    return likelihood


@inline
def _any_of(cards: int, dice: Dice) -> int:
    for _ in range(roll(dice, count(cards))):
        cards &= cards - 1
    return cards & -cards


@inline
def _holder(world: Position, card: int) -> int:
    for seat in range(world.players):
        if world.held[seat] & card:
            return seat
    return STOCK


@compiled
def walk(
    world: Position, evidence: Evidence, policy: Policy, fit: NDArray[np.float64], steps: int, dice: Dice
) -> None:
    """Move on to another likely world. `fit` remembers each seat's likelihood, and is 0 at first."""
    hidden, held = hidden_from(world, evidence.seat), world.held
    dealt = (held[0] | held[1] | held[2] | held[3]) & hidden
    for _ in range(steps if dealt else 0):
        card = _any_of(dealt, dice)
        seat = _holder(world, card)
        if held[seat] == hidden:
            break
        other_card = _any_of(hidden ^ held[seat], dice)
        other, swap = _holder(world, other_card), card | other_card
        seat_fit = _likelihood(evidence, policy, seat, held[seat] ^ swap)
        other_fit, old_fit = 1.0, fit[seat]
        if other != STOCK:
            other_fit = _likelihood(evidence, policy, other, held[other] ^ swap)
            old_fit *= fit[other]
        if seat_fit * other_fit * (1 << 30) > old_fit * roll(dice, 1 << 30):
            held[seat] ^= swap
            fit[seat] = seat_fit
            if other == STOCK:
                dealt ^= swap
            else:
                held[other] ^= swap
                fit[other] = other_fit
    shuffle_into_stock(world, hidden ^ dealt, dice)
