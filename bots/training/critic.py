"""The critic's features. It sees every card, which steadies training; no bot ever uses it."""

from bots.engine.kernel import bits
from bots.engine.kernel.bits import DECK_SIZE, HIGHEST_VALUE, count, total_value
from bots.engine.kernel.compiler import compiled
from bots.engine.kernel.features import HELD_CARD as SHARED_WITH_POLICY
from bots.engine.kernel.features import (
    Layout,
    Rows,
    cards_race,
    list_cards,
    position_rows,
    primiera_race,
    race_for,
    reply,
    rival_piles,
)
from bots.engine.kernel.moves import sums_on
from bots.engine.kernel.position import MAX_PLAYERS, MAX_SIDES, Position, seat_after, side_of

_layout = Layout()
_layout.block(SHARED_WITH_POLICY)
OUTPUTS = _layout.block(MAX_SIDES)  # the side in turn, then those after it
HELD_CARD = _layout.block(MAX_PLAYERS * DECK_SIZE)
TABLE_CARD = _layout.block(DECK_SIZE)
CARDS_RACE = _layout.block(23)
COINS_RACE = _layout.block(7 * 7)
SEVENS_RACE = _layout.block(5 * 5)
PRIMIERA_RACE = _layout.block(25)
OWNERS = _layout.block(2 * 2 * 2 * 2)
UNPAIRED = _layout.block(11 * 2)
REPLY = _layout.block(HIGHEST_VALUE * 4 * 16 * 2)
CRITIC_ROWS = _layout.size


@compiled
def critic_rows(position: Position, rows: Rows) -> int:
    position_rows(position, rows)  # its first five rows are the rules and the stage
    table, own = position.table, position.piles[side_of(position, position.turn)]
    second, third = rival_piles(position)
    gone = own | second | third
    odd = gone ^ gone >> 2
    odd = (odd ^ odd >> 1) & bits.COINS
    rows[5] = CARDS_RACE + cards_race(own, second, third)
    rows[6] = COINS_RACE + race_for(own, second, third, bits.COINS, 6)
    rows[7] = SEVENS_RACE + race_for(own, second, third, bits.SEVENS, 4)
    rows[8] = PRIMIERA_RACE + primiera_race(own, second, third)
    rows[9] = OWNERS + 4 * race_for(own, second, third, bits.SETTEBELLO, 1)
    rows[9] += position.re_bello * race_for(own, second, third, bits.RE_BELLO, 1)
    rows[10] = UNPAIRED + 2 * count(odd) + (position.plays_left & 1)
    sums, total = sums_on(table), total_value(table)
    for value in range(1, HIGHEST_VALUE + 1):
        rank, seat, holders = bits.of_value(value), position.turn, 0
        for place in range(position.players):
            holders |= (position.held[seat] & rank != 0) << place
            seat = seat_after(position, seat)
        takes = 4 * (value - 1) + reply(position, table, sums, total, value)
        rows[10 + value] = REPLY + 32 * takes + 2 * holders + (odd & rank != 0)
    size, seat = list_cards(rows, 11 + HIGHEST_VALUE, TABLE_CARD, table), position.turn
    for place in range(position.players):
        size = list_cards(rows, size, HELD_CARD + DECK_SIZE * place, position.held[seat])
        seat = seat_after(position, seat)
    return size
