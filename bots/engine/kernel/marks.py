"""What each seat's plays suggest about the cards that it still holds. Everyone at the table can see it.

A seat has one mark for each value. The policy learns what a mark is worth, to read and to leave.
"""

from bots.engine.kernel.bits import HIGHEST_VALUE, lowest_index, total_value, value_of
from bots.engine.kernel.compiler import entry, inline
from bots.engine.kernel.moves import sums_on
from bots.engine.kernel.position import Position, table_after

# A mark gives way only to a greater one, until the seat plays that value.
UNMARKED = 0
PREFERRED_ANOTHER = 1  # the value could have captured, and the seat captured with another
OFFERED = 2  # the seat laid the value down, or left a table that it sweeps
PASSED = 3  # the value could have captured, and the seat took nothing
REFUSED_SCOPA = 4
MARKS = 5

VALUES = (1 << HIGHEST_VALUE + 1) - 2  # a bit for each


@inline
def _mark(position: Position, value: int, mark: int) -> None:
    if value <= HIGHEST_VALUE:
        position.marks[position.turn, value] = max(position.marks[position.turn, value], mark)


@entry
def leave_marks(position: Position, move: int) -> None:
    """Note a move that is about to be played."""
    seat, table = position.turn, position.table
    if position.held[seat] & ~move == 0:
        for value in range(HIGHEST_VALUE + 1):
            position.marks[seat, value] = UNMARKED
        return
    captures, values = move & table != 0, sums_on(table) & VALUES
    while values:
        _mark(position, lowest_index(values), PREFERRED_ANOTHER if captures else PASSED)
        values &= values - 1
    _mark(position, total_value(table), REFUSED_SCOPA)
    position.marks[seat, value_of(move & ~table)] = UNMARKED if captures else OFFERED
    _mark(position, total_value(table_after(position, move)), OFFERED)
