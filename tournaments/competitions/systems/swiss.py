"""Swiss pairing, as the cheapest perfect matching of the whole field. The bye is one more opponent."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from tournaments.competitions.systems.results import Draw
from tournaments.competitions.systems.standings import Row


class Cost(NamedTuple):
    """Of a table or the bye. Summed over a round, each part outweighs all those after it."""

    repeats: int = 0  # earlier meetings of the two, or earlier byes
    unearned_bye: int = 0  # for an entry that is low only because it came late or stayed away
    bye_points: int = 0
    gap: int = 0
    squared_gap: int = 0  # two small gaps are better than one large one
    bye_height: int = 0  # in the standings


def draw(field: Sequence[Row], rounds_played: int, rounds_after: int = 0) -> Draw:
    """`field` holds those who play this round, best first."""
    # Imported late, since it brings numpy, which a web process otherwise does without.
    import rustworkx

    costs, bye = _costs(field, rounds_played), len(field)
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(len(field) + len(field) % 2))
    graph.add_edges_from([(*pair, weight) for pair, weight in zip(costs, _weights(costs), strict=True)])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    pairs = sorted(sorted(pair) for pair in matching)
    return Draw(
        tables=[(field[one].entry, field[other].entry) for one, other in pairs if other != bye],
        byes=[field[one].entry for one, other in pairs if other == bye],
    )


def _costs(field: Sequence[Row], rounds_played: int) -> dict[tuple[int, int], Cost]:
    halves = [round(2 * row.points) for row in field]
    met = [Counter(row.opponents) for row in field]
    costs = {}
    for one, other in combinations(range(len(field)), 2):
        gap = abs(halves[one] - halves[other])
        costs[one, other] = Cost(met[one].get(field[other].entry, 0), 0, 0, gap, gap * gap)
    for at, row in enumerate(field if len(field) % 2 else ()):
        costs[at, len(field)] = Cost(
            repeats=row.byes,
            unearned_bye=row.played + row.byes < rounds_played,
            bye_points=halves[at] - min(halves),
            bye_height=len(field) - at,
        )
    return costs


def _weights(costs: dict[tuple[int, int], Cost]) -> list[int]:
    """Each cost as one number, the cheapest the heaviest."""
    distinct, tables = set(costs.values()), max(other for _, other in costs) // 2 + 1
    totals = dict.fromkeys(distinct, 0)
    for part, name in enumerate(Cost._fields):
        beyond_any_round = max(cost[part] for cost in distinct) * (1 if "bye" in name else tables) + 1
        totals = {cost: total * beyond_any_round + cost[part] for cost, total in totals.items()}
    dearest = max(totals.values())
    return [1 + dearest - totals[cost] for cost in costs.values()]
