"""Swiss pairing: the cheapest perfect matching that leaves a way to draw the rounds after it.

Entries are numbered by their place in the standings, and the bye is one more opponent, after them.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from tournaments.competitions.systems.look_ahead import next_round
from tournaments.competitions.systems.matchings import Pair
from tournaments.competitions.systems.results import Draw
from tournaments.competitions.systems.standings import Row


class Cost(NamedTuple):
    """Of a table or the bye. Summed over a round, each part outweighs all those after it."""

    repeats: int = 0  # earlier meetings of the two, or earlier byes
    leader_apart: int = 0  # a leader has the most points, and meets one who has not
    leader_drop: int = 0  # how many levels of points down its opponent is
    unearned_bye: int = 0  # for an entry that is low only because it came late or stayed away
    bye_points: int = 0  # in levels from the bottom
    gap: int = 0
    squared_gap: int = 0  # two small gaps are better than one large one
    bye_height: int = 0  # in the standings


def draw(field: Sequence[Row], rounds_played: int, rounds_after: int) -> Draw:
    """`field` holds those who play this round, best first."""
    names, bye = [row.entry for row in field] + [""] * (len(field) % 2), len(field)
    costs = _costs(field, rounds_played)
    # Once all have met, the second meetings are shared out as the first were.
    fewest = min(costs.values()).repeats
    fresh = {pair for pair, cost in costs.items() if cost.repeats == fewest}
    pairs = next_round(names, _totals(costs, len(names) // 2), fresh, 1 + rounds_after)
    return Draw(
        tables=[(names[one], names[other]) for one, other in pairs if other != bye],
        byes=[names[one] for one, other in pairs if other == bye],
    )


def _costs(field: Sequence[Row], rounds_played: int) -> dict[Pair, Cost]:
    levels = sorted({row.points for row in field}, reverse=True)
    depths = [levels.index(row.points) for row in field]
    halves = [round(2 * row.points) for row in field]
    costs, shared = {}, cache(Cost)  # most pairs of a large field cost the same as others
    for one, row in enumerate(field):
        met, depth, own = Counter(row.opponents).get, depths[one], halves[one]
        for other in range(one + 1, len(field)):
            gap = abs(own - halves[other])
            drop = 0 if depth and depths[other] else depth + depths[other]
            costs[one, other] = shared(met(field[other].entry, 0), drop > 0, drop, 0, 0, gap, gap * gap)
    for at, row in enumerate(field if len(field) % 2 else ()):
        costs[at, len(field)] = Cost(
            repeats=row.byes,
            leader_apart=not depths[at],
            leader_drop=0 if depths[at] else len(levels),
            unearned_bye=row.played + row.byes < rounds_played,
            bye_points=len(levels) - 1 - depths[at],
            bye_height=len(field) - at,
        )
    return costs


def _totals(costs: dict[Pair, Cost], tables: int) -> dict[Pair, int]:
    """Each cost as one number."""
    distinct = list(set(costs.values()))
    numbers = [0] * len(distinct)
    for name, parts in zip(Cost._fields, zip(*distinct, strict=True), strict=True):
        beyond_any_round = max(parts) * (1 if "bye" in name else tables) + 1
        numbers = [number * beyond_any_round + part for number, part in zip(numbers, parts, strict=True)]
    totals = dict(zip(distinct, numbers, strict=True))
    return {pair: totals[cost] for pair, cost in costs.items()}
