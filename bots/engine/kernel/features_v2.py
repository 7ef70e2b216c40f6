"""What version 2's policy sees: what the seat in turn knows, with the marks that the other seats have left.

It is for two sides and the usual captures. As much as possible is said of the position, once, and as little
as possible of each move. The shipped weights depend on this layout: a change here means training again.
"""

from bots.engine.kernel import bits
from bots.engine.kernel.bits import DECK_SIZE, HIGHEST_VALUE, count, lowest_index, of_value, total_value
from bots.engine.kernel.compiler import inline
from bots.engine.kernel.features import Layout, Rows, cards_race, list_cards, primiera_race, race_for
from bots.engine.kernel.marks import MARKS, VALUES
from bots.engine.kernel.position import Position, is_scopa, seat_after, side_of, table_after, unseen

_races = Layout()
CARDS_RACE = _races.block(23)
COINS_RACE = _races.block(7 * 7)
SEVENS_RACE = _races.block(5 * 5)
PRIMIERA_RACE = _races.block(25)
RACES = 4

_layout = Layout()
# How the hand stands. These rows come first in every list, and each has a twin among the outputs: the twins
# add up to the output layer, so what a hidden unit is worth depends on the stage and the races.
STANDING = _layout.block(_races.size)
STAGE = _layout.block((DECK_SIZE + 1) * 2)
STANDING_ROWS = RACES + 1
TWIN = _layout.block(_layout.size)
TABLE_CARD = _layout.block(DECK_SIZE)
SHARED_WITH_VALUE = _layout.size
# The rest of the position.
SETTEBELLO_SEEN = _layout.block(3)
HELD_CARD = _layout.block(DECK_SIZE)
SHARE = _layout.block(HIGHEST_VALUE * 15)
# What a move does, and what it leaves.
PLAYED_CARD = _layout.block(DECK_SIZE * 2)
PLAYED_SHARE = _layout.block(HIGHEST_VALUE * 15)
TAKEN_CARD = _layout.block(DECK_SIZE)
RACES_AFTER = _layout.block(_races.size)
KIND = _layout.block(3 * 9)
TABLE_SIZE = _layout.block(8 * 10)
SWEEP = _layout.block(5 * 2 * 10)
UNPAIRED = _layout.block(11 * 2)
REPLY = _layout.block(HIGHEST_VALUE * 7 * 15)
REPLY_MARKS = _layout.block(3 * 4 * MARKS**3)
REPLY_PRIZE = _layout.block(3 * 4 * 3 * 5 * MARKS)
SEVENS_MARKS = _layout.block(2 * MARKS**3)
POLICY_ROWS = _layout.size

MOST_ROWS = 96  # the table, the cards that count most, and at most three rows for each value

EQUAL, SUM, SCOPA = range(3)  # what a card of some value would take
PRIZES = bits.COINS | bits.SEVENS


@inline
def _race_rows(rows: Rows, size: int, block: int, own: int, theirs: int) -> int:
    nobody = own & 0  # not a plain 0, for which numba would compile second copies
    rows[size] = block + CARDS_RACE + cards_race(own, theirs, nobody)
    rows[size + 1] = block + COINS_RACE + race_for(own, theirs, nobody, bits.COINS, 6)
    rows[size + 2] = block + SEVENS_RACE + race_for(own, theirs, nobody, bits.SEVENS, 4)
    rows[size + 3] = block + PRIMIERA_RACE + primiera_race(own, theirs, nobody)
    return size + RACES


@inline
def standing_rows(position: Position, rows: Rows) -> int:
    """Begin `rows` with the races, the stage and the table, and say how many they are."""
    side = side_of(position, position.turn)
    rows[0] = STAGE + 2 * position.plays_left + (position.last_capture == side)
    size = _race_rows(rows, 1, STANDING, position.piles[side], position.piles[1 - side])
    return list_cards(rows, size, TABLE_CARD, position.table)


@inline
def unpaired(position: Position, gone: int) -> int:
    """The ranks with an odd number of cards gone: the dealer's side wants none, and the other side many."""
    odd = gone ^ gone >> 2
    return 2 * count((odd ^ odd >> 1) & bits.COINS) + (position.plays_left & 1)  # type: ignore[no-any-return]


@inline
def takes(table: int, total: int, value: int) -> int:
    """For a value that captures."""
    return SCOPA if total == value else SUM * (table & of_value(value) == 0)


@inline
def sums_and_prizes(table: int) -> tuple[int, int, int]:
    """The values that capture, and those whose sum can include a coin, or a seven, as a bit for each."""
    sums, coins, sevens = 1, 0, 0
    while table:
        card = table & -table
        value = bits.value_of(card)
        coins |= (sums if card & bits.COINS else coins) << value
        sevens |= (sums if card & bits.SEVENS else sevens) << value
        sums |= sums << value
        table ^= card
    return sums & VALUES, coins, sevens


@inline
def prize(table: int, coins: int, sevens: int, value: int) -> int:
    """What a value that captures could win: 1 for a coin, and 2 for a seven."""
    equals = table & of_value(value)
    if equals:
        return (equals & bits.COINS != 0) + 2 * (equals & bits.SEVENS != 0)
    return (coins >> value & 1) + 2 * (sevens >> value & 1)


@inline
def _marks_on(position: Position, value: int) -> int:
    """The other seats' marks. With two players the seats across the table are empty, and so unmarked."""
    marks, following = position.marks, seat_after(position, position.turn)
    across: int = marks[position.turn ^ 2, value] + MARKS * marks[following ^ 2, value]
    return marks[following, value] + MARKS * across  # type: ignore[no-any-return]


@inline
def sweepers_of(total: int) -> int:
    """The cards that sweep a table of this total."""
    return of_value(total if 0 < total <= HIGHEST_VALUE else HIGHEST_VALUE + 1)


@inline
def _share(held: int, hidden: int, value: int) -> int:
    """One of the 15 ways in which a rank can be held and hidden."""
    own = count(held & of_value(value))
    return (own * (11 - own) >> 1) + count(hidden & of_value(value))


@inline
def position_rows(position: Position, rows: Rows) -> int:
    """Fill `rows` with the features that all of the moves share, and say how many they are."""
    hand, hidden, size = position.held[position.turn], unseen(position), standing_rows(position, rows)
    rows[size] = SETTEBELLO_SEEN + count(hidden & bits.SETTEBELLO) + 2 * count(hand & bits.SETTEBELLO)
    for value in range(1, HIGHEST_VALUE + 1):
        rows[size + value] = SHARE + 15 * (value - 1) + _share(hand, hidden, value)
    size += 1 + HIGHEST_VALUE
    rows[size] = SEVENS_MARKS + 2 * _marks_on(position, 7) + count(hidden & bits.SETTEBELLO)
    return list_cards(rows, size + (hidden & bits.SEVENS != 0), HELD_CARD, hand & PRIZES)


@inline
def move_rows(position: Position, move: int, rows: Rows) -> int:
    """Fill `rows` with a move's own features, and say how many they are."""
    seat, side = position.turn, side_of(position, position.turn)
    taken, table, hidden = move & position.table, table_after(position, move), unseen(position)
    captures, kept, total = taken != 0, position.held[seat] & ~move, total_value(table)
    own, theirs = position.piles[side] | (move if captures else 0), position.piles[1 - side]
    sweeping = sweepers_of(total)

    rows[0] = PLAYED_CARD + 2 * lowest_index(move ^ taken) + captures
    rows[1] = TABLE_SIZE + 8 * count(kept) + min(count(table), 7)
    rows[2] = SWEEP + 10 * count(kept) + 2 * count(hidden & sweeping) + (kept & sweeping != 0)
    size = 3
    if captures:
        played = bits.value_of(move ^ taken)
        rows[3] = KIND + 3 * min(position.plays_left, 8) + is_scopa(position, move)
        rows[4] = PLAYED_SHARE + 15 * (played - 1) + _share(kept, hidden, played)
        rows[5] = UNPAIRED + unpaired(position, own | theirs)
        size = list_cards(rows, _race_rows(rows, 6, RACES_AFTER, own, theirs), TAKEN_CARD, taken)

    values, coins, sevens = sums_and_prizes(table)
    while values:
        value = lowest_index(values)
        values &= values - 1
        kind, unseen_cards = takes(table, total, value), count(hidden & of_value(value))
        # Who could sweep what this reply leaves: nobody, somebody else, or this seat.
        sweeping = sweepers_of(total - value)
        danger = 2 if kept & sweeping else hidden & sweeping != 0
        rows[size] = REPLY + 15 * (7 * (value - 1) + 3 * kind + danger) + _share(kept, hidden, value)
        alive = (kept | hidden) & of_value(value) != 0
        size += alive
        coin = of_value(value) & bits.COINS
        stake = (
            3 * (4 * kind + prize(table, coins, sevens, value))
            + count(hidden & coin)
            + 2 * count(kept & coin)
        )
        following = position.marks[seat_after(position, seat), value] if unseen_cards else 0
        rows[size] = REPLY_PRIZE + MARKS * (5 * stake + unseen_cards) + following
        size += alive
        seen = _marks_on(position, value)
        rows[size] = REPLY_MARKS + 12 * seen + 4 * kind + unseen_cards - 1
        size += (unseen_cards > 0) & (seen >= MARKS)
    return size
