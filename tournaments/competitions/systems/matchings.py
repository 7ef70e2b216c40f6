"""The ways to pair off a field, cheapest first."""

import heapq
from collections.abc import Collection, Iterator, Mapping, Sequence

Pair = tuple[int, int]  # the lower number first


def pair_of(one: int, other: int) -> Pair:
    return min(one, other), max(one, other)


def cheapest_first(size: int, costs: Mapping[Pair, int]) -> Iterator[list[Pair]]:
    """Lawler's method: those not yet given are kept in disjoint families, each known by its cheapest."""
    families: list[tuple[int, list[Pair], list[Pair], set[Pair]]] = []

    def add(kept: list[Pair], banned: set[Pair]) -> None:
        if rest := cheapest(size, costs, kept, banned):
            heapq.heappush(families, (sum(costs[pair] for pair in kept + rest), rest, kept, banned))

    add([], set())
    while families:
        _, rest, kept, banned = heapq.heappop(families)
        yield sorted(kept + rest)
        for at, pair in enumerate(rest[:-1]):
            add(kept + rest[:at], banned | {pair})


def cheapest(
    size: int, costs: Mapping[Pair, int], kept: Sequence[Pair] = (), banned: Collection[Pair] = ()
) -> list[Pair]:
    """The pairs that complete `kept`, in order. There are none if it cannot be done."""
    # Imported late, since it brings numpy, which a web process otherwise does without.
    import rustworkx

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size))
    dearest = max(costs.values())
    graph.add_edges_from([(one, other, 1 + dearest - cost) for (one, other), cost in costs.items()])
    graph.remove_edges_from(list(banned))
    graph.remove_nodes_from([each for pair in kept for each in pair])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted(pair_of(*each) for each in matching) if len(kept) + len(matching) == size // 2 else []
