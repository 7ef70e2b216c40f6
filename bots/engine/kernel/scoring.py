"""The points of a finished hand."""

from bots.engine.kernel.bits import COINS, DECK, NAPOLA, RE_BELLO, SETTEBELLO, SEVENS, count, lowest_index
from bots.engine.kernel.compiler import compiled, inline
from bots.engine.kernel.position import Position
from games.rules.cards import PRIMIERA_VALUE, RANKS

Points = tuple[int, int, int]  # by side

# Each rank's place in a mask and its primiera value, best first.
_BY_PRIMIERA = tuple(
    sorted(((4 * place, PRIMIERA_VALUE[rank + "D"]) for place, rank in enumerate(RANKS)), key=lambda r: -r[1])
)


@inline
def _best_of_each_suit(pile: int) -> tuple[int, int]:
    """Their total, and the suits that are missing."""
    total, missing_suits = 0, 0b1111
    for shift, value in _BY_PRIMIERA:
        suits = pile >> shift & missing_suits
        total += value * count(suits)
        missing_suits ^= suits
    return total, missing_suits


@compiled
def primiera(pile: int) -> int:
    """0 for a pile that lacks a suit."""
    total, missing_suits = _best_of_each_suit(pile)
    return 0 if missing_suits else total


@compiled
def _partial_primiera(pile: int) -> int:
    return _best_of_each_suit(pile)[0]


@inline
def _extras(position: Position, pile: int) -> int:
    """The points that need no comparing."""
    total = count(pile & SETTEBELLO)
    if position.re_bello:
        total += count(pile & RE_BELLO)
    if position.napola and pile & NAPOLA == NAPOLA:
        total += lowest_index(COINS & ~pile | DECK + 1) >> 2
    return total


@inline
def _award(points: Points, a: int, b: int, c: int) -> Points:
    return points[0] + (a > max(b, c)), points[1] + (b > max(a, c)), points[2] + (c > max(a, b))


@compiled
def score(position: Position) -> Points:
    a, b, c = position.piles[0], position.piles[1], position.piles[2]
    scope = position.scope
    points = scope[0] + _extras(position, a), scope[1] + _extras(position, b), scope[2] + _extras(position, c)
    points = _award(points, count(a), count(b), count(c))
    points = _award(points, count(a & COINS), count(b & COINS), count(c & COINS))
    if position.sevens:
        return _award(points, count(a & SEVENS), count(b & SEVENS), count(c & SEVENS))
    if position.partial:
        return _award(points, _partial_primiera(a), _partial_primiera(b), _partial_primiera(c))
    return _award(points, primiera(a), primiera(b), primiera(c))


@inline
def margin(position: Position, points: Points, side: int) -> float:
    """A side's lead over the other side, or over the mean of the other two."""
    own = points[side]
    lead: float = own - (points[0] + points[1] + points[2] - own) / (position.sides - 1)
    return lead
