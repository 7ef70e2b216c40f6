"""Easy and Standard: one look at each move. Worth is in hundredths of a point."""

from math import comb
from typing import NamedTuple

import numpy as np

from bots.engine.kernel import bits
from bots.engine.kernel.bits import count, lowest_index, of_value, total_value
from bots.engine.kernel.compiler import compiled, entry, inline
from bots.engine.kernel.moves import capturers, first_capture, first_move, next_capture, next_move
from bots.engine.kernel.position import PACKET, Position, is_scopa, seat_after, table_after, unseen
from bots.engine.kernel.rng import Rng, random_below

POINT = 100
CERTAIN = 128  # chances and shares are in 128ths


class HeuristicWeights(NamedTuple):
    card: int
    coin: int
    seven: int
    six: int
    ace: int
    settebello: int
    scopa: int
    exposure: int  # the share of what stays on the table that counts as given away


STANDARD = HeuristicWeights(
    card=8, coin=12, seven=30, six=9, ace=5, settebello=POINT, scopa=POINT, exposure=32
)
NAPOLA_CARD = 60

# HOLDS[h, u, k]: the chance that h cards out of u include at least one of k.
HOLDS = np.zeros((11, bits.DECK_SIZE + 1, 9), np.uint8)
for _h, _u, _k in np.ndindex(HOLDS.shape):
    if _u >= max(_h, _k):
        HOLDS[_h, _u, _k] = CERTAIN - CERTAIN * comb(_u - _k, _h) // comb(_u, _h)


@inline
def worth(position: Position, weights: HeuristicWeights, cards: int) -> int:
    total = (
        weights.card * count(cards)
        + weights.coin * count(cards & bits.COINS)
        + weights.seven * count(cards & bits.SEVENS)
        + weights.six * count(cards & bits.SIXES)
        + weights.ace * count(cards & bits.ACES)
        + weights.settebello * count(cards & bits.SETTEBELLO)
    )
    if position.sevens:
        total -= weights.six * count(cards & bits.SIXES) + weights.ace * count(cards & bits.ACES)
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
    cards = of_value(value) if position.assi < value <= bits.HIGHEST_VALUE else 0
    if position.ace_scopa and table and (total == 1 or table & bits.ACES == 0):
        return cards | bits.ACES
    return cards


@inline
def next_hand_size(position: Position) -> int:
    """How many cards the next seat will choose from."""
    size = count(position.held[seat_after(position, position.turn)])
    return size if size else min(position.stock_size, PACKET)


@inline
def _risk(position: Position, weights: HeuristicWeights, left: int) -> int:
    """What leaving these cards on the table gives away, in 128ths of worth."""
    hidden = unseen(position)
    holds = HOLDS[next_hand_size(position), count(hidden)]
    ace_chance = holds[count(hidden & bits.ACES)] if position.assi else 0
    sweep_chance: int = holds[count(hidden & sweepers(position, left))]
    lost_share: int = max(weights.exposure, sweep_chance, ace_chance)
    return sweep_chance * weights.scopa + lost_share * worth(position, weights, left)


@inline
def standard_merit(position: Position, weights: HeuristicWeights, move: int) -> int:
    """What a move takes less what it gives away, in 128ths of worth."""
    left = table_after(position, move)
    gain = worth(position, weights, move & ~left) + weights.scopa * is_scopa(position, move)
    return CERTAIN * gain - _risk(position, weights, left)


@compiled
def standard_move(position: Position, weights: HeuristicWeights) -> int:
    """The move of most merit; among equals, the first in `next_move`'s order."""
    hand: int = position.held[position.turn]
    takers = hand & capturers(position)
    # A rank is a merit with the card in its lowest bits, so that trails are compared without a branch.
    trails, best_rank = hand ^ takers, -(1 << 62)
    while trails:
        card = trails & -trails
        trails ^= card
        best_rank = max(best_rank, -64 * _risk(position, weights, position.table | card) - lowest_index(card))
    best = 1 << (-best_rank & 63)
    while takers:
        card = takers & -takers
        takers ^= card
        taken = first_capture(position, card)
        while taken:
            rank = 64 * standard_merit(position, weights, card | taken) - lowest_index(card)
            if rank > best_rank:
                best, best_rank = card | taken, rank
            taken = next_capture(position, card, taken)
    return best


@entry
def choose_standard(position: Position, weights: HeuristicWeights) -> int:
    return standard_move(position, weights)


@entry
def choose_easy(position: Position, rng: Rng) -> int:
    """The most cards; among equals, any."""
    best = most = ties = 0
    move = first_move(position)
    while move:
        if count(move) > most:
            most, ties = count(move), 0
        if count(move) == most:
            ties += 1
            if random_below(rng, ties) == 0:
                best = move
        move = next_move(position, move)
    return best
