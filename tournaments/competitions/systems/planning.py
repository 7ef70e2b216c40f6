"""Finding several rounds in which no pair meets twice: disjoint perfect matchings of a graph.

That is NP-hard, so the search counts its steps and may give up. Short of that, it misses nothing.
"""

import random
from collections.abc import Iterator, Sequence, Set
from contextlib import suppress
from itertools import combinations

from tournaments.competitions.systems.matchings import Pair, pair_of

Graph = list[int]  # each vertex's neighbours, a bit for each
Plan = list[list[Pair]]

STEPS_A_SEARCH = 400_000  # a step is about one look at a vertex


class _OutOfSteps(Exception):
    pass


class Planner:
    """It works in the order of `names`, not of the standings, so a plan found once is found again later."""

    def __init__(self, names: Sequence[str], pairs: Set[Pair]) -> None:
        self.steps = 0
        self._pairs = pairs
        self._order = sorted(range(len(names)), key=names.__getitem__)
        self._everyone = (1 << len(names)) - 1
        self._limit = 0
        self._dice = random.Random(0)

    def plan(self, rounds: int, settled: Sequence[Pair] = ()) -> Plan | None:
        """The first round has the pairs that are `settled`."""
        order, size, left = self._order, len(self._order), self._pairs - set(settled)
        graph = [
            sum(1 << at for at, other in enumerate(order) if pair_of(one, other) in left) for one in order
        ]
        seated = {each for pair in settled for each in pair}
        degrees = [rounds - (one in seated) for one in order]
        free = sum(1 << at for at, one in enumerate(order) if one not in seated)
        self._dice.seed(0)
        self.steps += size * size
        end, allowance = self.steps + STEPS_A_SEARCH, size * (max(degrees) + 4) * size
        # A bad early choice takes long to undo, so it starts afresh, with more patience each time.
        while self.steps < end:
            self._limit = min(self.steps + allowance, end)
            allowance += allowance // 2
            with suppress(_OutOfSteps):
                for thinned in self._thinned(graph, degrees):
                    for found in self._split(thinned, free or self._everyone):
                        plan = [[pair_of(order[a], order[b]) for a, b in each] for each in found]
                        return [[*settled, *plan[0]], *plan[1:]] if free else [[*settled], *plan]
                return None
        return None

    def _thinned(self, graph: Graph, degrees: list[int]) -> Iterator[Graph]:
        """Every way to leave each vertex just so many neighbours."""
        self._spend(4 * len(graph))
        spare = [each.bit_count() - degree for each, degree in zip(graph, degrees, strict=True)]
        if min(spare) < 0:
            return
        if not (loose := sum(1 << at for at, count in enumerate(spare) if count)):
            yield graph
            return
        leeway = {at: (graph[at] & loose).bit_count() - spare[at] for at in _members(loose)}
        one = min(leeway, key=leeway.__getitem__)
        others = sorted(self._shuffled(graph[one] & loose), key=leeway.__getitem__)
        for dropped in combinations(others, spare[one]):
            yield from self._thinned(_without(graph, [(one, other) for other in dropped]), degrees)

    def _split(self, graph: Graph, free: int) -> Iterator[Plan]:
        """All of its pairs into rounds. Only the `free` vertices still lack a place in the first."""
        if not any(graph):
            yield []
            return
        begun: list[Pair] = []
        if free == self._everyone:
            # Some round has this pair, and their order is of no account.
            other = self._shuffled(graph[0])[0]
            begun, free = [(0, other)], free - 1 - (1 << other)
        for rest in self._matchings(graph, free):
            for later in self._split(_without(graph, begun + rest), self._everyone):
                yield [begun + rest, *later]

    def _matchings(self, graph: Graph, free: int) -> Iterator[list[Pair]]:
        self._spend(8 + free.bit_count())
        if not free:
            yield []
            return
        one = min(_members(free), key=lambda at: (graph[at] & free).bit_count())
        for other in self._shuffled(graph[one] & free):
            for rest in self._matchings(graph, free - (1 << one) - (1 << other)):
                yield [(one, other), *rest]

    def _shuffled(self, vertices: int) -> list[int]:
        return sorted(_members(vertices), key=lambda _: self._dice.random())

    def _spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > self._limit:
            raise _OutOfSteps


def _members(vertices: int) -> Iterator[int]:
    while vertices:
        yield (last := vertices.bit_length() - 1)
        vertices -= 1 << last


def _without(graph: Graph, pairs: list[Pair]) -> Graph:
    graph = graph.copy()
    for one, other in pairs:
        graph[one] -= 1 << other
        graph[other] -= 1 << one
    return graph
