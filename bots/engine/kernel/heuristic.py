"""Easy and Standard: one look at each move. Worth is in hundredths of a point."""

from math import comb
from typing import NamedTuple

import numpy as np

from bots.engine.kernel import bits
from bots.engine.kernel.bits import count, of_value, total_value
from bots.engine.kernel.compiler import compiled, entry, inline
from bots.engine.kernel.dice import Dice, roll
from bots.engine.kernel.moves import first_move, next_move
from bots.engine.kernel.position import PACKET, Position, is_scopa, seat_after, table_after, unseen

POINT = 100
CERTAIN = 128  # chances and shares are in 128ths


class Weights(NamedTuple):
    card: int
    coin: int
    seven: int
    six: int
    ace: int
    settebello: int
    scopa: int
    exposure: int  # the share of what stays on the table that counts as given away


STANDARD = Weights(card=8, coin=12, seven=30, six=9, ace=5, settebello=POINT, scopa=POINT, exposure=32)
NAPOLA_CARD = 60

# HOLDS[h, u, k]: the chance that h cards out of u include at least one of k.
HOLDS = np.zeros((11, bits.DECK_SIZE + 1, 5), np.uint8)
for _h, _u, _k in np.ndindex(HOLDS.shape):
    if _u >= max(_h, _k):
        HOLDS[_h, _u, _k] = CERTAIN - CERTAIN * comb(_u - _k, _h) // comb(_u, _h)


@inline
def worth(position: Position, weights: Weights, cards: int) -> int:
    total = (
        weights.card * count(cards)
        + weights.coin * count(cards & bits.COINS)
        + weights.seven * count(cards & bits.SEVENS)
        + weights.six * count(cards & bits.SIXES)
        + weights.ace * count(cards & bits.ACES)
        + weights.settebello * count(cards & bits.SETTEBELLO)
    )
    if position.re_bello:
        total += POINT * count(cards & bits.RE_BELLO)
    if position.napola:
        total += NAPOLA_CARD * count(cards & bits.NAPOLA)
    return total


@inline
def sweepers(position: Position, table: int) -> int:
    """The cards that would make a scopa of this table."""
    total = total_value(table)
    value = 15 - total if position.fifteen else total
    return of_value(value) if position.assi < value <= bits.HIGHEST_VALUE else 0


@inline
def next_hand_size(position: Position) -> int:
    """How many cards the next seat will choose from."""
    size = count(position.held[seat_after(position, position.turn)])
    return size if size else min(position.stock_size, PACKET)


@compiled
def standard_move(position: Position, weights: Weights) -> int:
    hidden = unseen(position)
    holds = HOLDS[next_hand_size(position), count(hidden)]
    ace_chance = holds[count(hidden & bits.ACES)] if position.assi else 0
    best, best_merit = 0, -(1 << 62)
    move = first_move(position)
    while move:
        left = table_after(position, move)
        gain = worth(position, weights, move) if move & position.table else 0
        gain += weights.scopa * is_scopa(position, move)
        sweep_chance = holds[count(hidden & sweepers(position, left))]
        lost_share = max(weights.exposure, sweep_chance, ace_chance)
        merit = CERTAIN * gain - sweep_chance * weights.scopa - lost_share * worth(position, weights, left)
        if merit > best_merit:
            best, best_merit = move, merit
        move = next_move(position, move)
    return best


@entry
def choose_standard(position: Position, weights: Weights) -> int:
    return standard_move(position, weights)


@entry
def choose_easy(position: Position, dice: Dice) -> int:
    """The most cards; among equals, any."""
    best = most = ties = 0
    move = first_move(position)
    while move:
        if count(move) > most:
            most, ties = count(move), 0
        if count(move) == most:
            ties += 1
            if roll(dice, ties) == 0:
                best = move
        move = next_move(position, move)
    return best
