"""The value network: what a world is worth when the policy plays it out, without playing it out.

It sees every hand of the world that it is given, which in a search is one that the bot has imagined, and not
the order of the stock. The shipped weights depend on this layout: a change here means training again.
"""

from itertools import product

import numpy as np

from bots.engine.kernel import bits
from bots.engine.kernel.bits import DECK_SIZE, HIGHEST_VALUE, count, lowest_index, of_value, total_value
from bots.engine.kernel.compiler import compiled, inline
from bots.engine.kernel.features import Layout, Rows, list_cards, race_for
from bots.engine.kernel.features_v2 import (
    POLICY_ROWS,
    PRIZES,
    SHARED_WITH_VALUE,
    prize,
    standing_rows,
    sums_and_prizes,
    sweepers_of,
    takes,
    unpaired,
)
from bots.engine.kernel.policy import Policy, output_layer, read_out, sum_rows
from bots.engine.kernel.position import MAX_PLAYERS, Position, seat_after, side_of
from bots.engine.kernel.vectors import Matrix

# The ways in which a rank can lie in four hands, numbered.
_SPLITS = [split for split in product(range(5), repeat=MAX_PLAYERS) if sum(split) <= 4]
SPLIT_NUMBER = np.zeros((5,) * MAX_PLAYERS, np.uint8)
SPLIT_NUMBER[tuple(np.transpose(_SPLITS))] = range(SPLITS := len(_SPLITS))

_layout = Layout()
_layout.block(SHARED_WITH_VALUE)
SETTEBELLO_TAKEN = _layout.block(2 * 2)
UNPAIRED = _layout.block(11 * 2)
SUIT = _layout.block(6 * 6)
SPLIT = _layout.block(HIGHEST_VALUE * SPLITS)
HELD_CARD = _layout.block(MAX_PLAYERS * DECK_SIZE)
REPLY = _layout.block(HIGHEST_VALUE * 3 * 16)
SWEEP_AFTER_REPLY = _layout.block(2 * 16 * 16)
REPLY_PRIZE = _layout.block(3 * 4 * 16 * 2)
VALUE_ROWS = _layout.size


@inline
def _best_in_suit(pile: int) -> int:
    """Of the coins, for the primiera: from 0 for none to 5 for the seven."""
    pile &= bits.COINS
    ace_or_five = bits.ACES | bits.ACES << 16
    fair = ace_or_five | bits.ACES << 4 | bits.ACES << 8 | bits.ACES << 12
    if pile & (bits.SEVENS | bits.SIXES):
        return 4 + (pile & bits.SEVENS != 0)
    return (pile != 0) + (pile & fair != 0) + (pile & ace_or_five != 0)


@inline
def _holders(hands: tuple[int, int, int, int], cards: int) -> int:
    a, b, c, d = hands
    return (a & cards != 0) + 2 * (b & cards != 0) + 4 * (c & cards != 0) + 8 * (d & cards != 0)


@compiled
def value_rows(position: Position, rows: Rows) -> int:
    seat, following, held, table = (
        position.turn,
        seat_after(position, position.turn),
        position.held,
        position.table,
    )
    own, theirs = position.piles[side_of(position, seat)], position.piles[side_of(position, following)]
    hands = held[seat], held[following], held[seat ^ 2], held[following ^ 2]
    # Only two players have a stock, which takes the place of the third hand.
    a, b, _, d = hands
    c = bits.DECK ^ (a | b | d | table | own | theirs)

    size = standing_rows(position, rows)
    rows[size] = SETTEBELLO_TAKEN + race_for(own, theirs, own & 0, bits.SETTEBELLO, 1)
    rows[size + 1] = UNPAIRED + unpaired(position, own | theirs)
    size += 2
    for suit in range(4):
        rows[size] = SUIT + 6 * _best_in_suit(own >> suit) + _best_in_suit(theirs >> suit)
        size += 1
    for value in range(1, HIGHEST_VALUE + 1):
        rank = of_value(value)
        split = SPLIT_NUMBER[count(a & rank), count(b & rank), count(c & rank), count(d & rank)]
        rows[size] = SPLIT + SPLITS * (value - 1) + split
        size += split > 0
    for place in range(MAX_PLAYERS):
        size = list_cards(rows, size, HELD_CARD + DECK_SIZE * place, hands[place] & PRIZES)

    total, (values, coins, sevens) = total_value(table), sums_and_prizes(table)
    while values:
        value = lowest_index(values)
        values &= values - 1
        kind, holders = takes(table, total, value), _holders((a, b, c, d), of_value(value))
        sweepers = _holders((a, b, c, d), sweepers_of(total - value))
        rows[size] = REPLY + 16 * (3 * (value - 1) + kind) + holders
        size += holders > 0
        stake = 2 * (4 * kind + prize(table, coins, sevens, value)) + count(a & of_value(value) & bits.COINS)
        rows[size] = REPLY_PRIZE + 16 * stake + holders
        size += holders > 0
        rows[size] = SWEEP_AFTER_REPLY + 16 * (16 * kind + holders) + sweepers
        size += (holders > 0) & (sweepers > 0)
    return size


@compiled
def value_of_rows(weights: Matrix, rows: Rows, size: int) -> float:
    return read_out(sum_rows(weights, rows, size), output_layer(weights, rows))


@inline
def margin_to_come(position: Position, policy: Policy, side: int) -> float:
    """A side's lead at the hand's end, apart from the scope so far. Ask after a play, before any deal."""
    lead = value_of_rows(policy.weights[POLICY_ROWS:], policy.rows, value_rows(position, policy.rows))
    return lead if side == side_of(position, position.turn) else -lead
