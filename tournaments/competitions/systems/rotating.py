"""Rotating partners: who rests, who partners whom, and which pairs meet."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, product

from tournaments.competitions.systems.look_ahead import next_round
from tournaments.competitions.systems.matchings import cheapest
from tournaments.competitions.systems.results import Draw, PastRound

MOST_ROUNDS = 30
USUAL_ROUNDS = 5


def rounds_for(people: int, wanted: int | None) -> int:
    """Without a number that is `wanted`, as many as it takes to partner everybody."""
    if wanted is None:
        return min(-(-(people * (people - 1) // 2) // (people // 4 * 2)), MOST_ROUNDS)
    return 3 if (people, wanted) == (4, USUAL_ROUNDS) else wanted


def draw(present: Sequence[str], past: Sequence[PastRound], rounds_left: int) -> Draw:
    """`present` is in the order of seeding, and `rounds_left` come after this one."""
    tables = [table.sides for each in past for table in each.results]
    rests = Counter(entry for each in past for entry in each.byes)
    partnered = Counter(frozenset(side) for sides in tables for side in sides)
    opposed = Counter(frozenset(two) for sides in tables for two in product(*sides))
    byes = sorted(present[::-1], key=rests.__getitem__)[: len(present) % 4]
    names = [each for each in present if each not in byes]
    costs = {
        (a, b): partnered[frozenset((names[a], names[b]))] for a, b in combinations(range(len(names)), 2)
    }
    fewest = min(costs.values())
    fresh = {pair for pair, cost in costs.items() if cost == fewest}
    pairs = [(names[a], names[b]) for a, b in next_round(names, costs, fresh, 1 + rounds_left)]
    costs = {
        (a, b): sum(opposed[frozenset(two)] for two in product(pairs[a], pairs[b]))
        for a, b in combinations(range(len(pairs)), 2)
    }
    met = [(pairs[a], pairs[b]) for a, b in cheapest(len(pairs), costs)]
    return Draw([(home[0], away[0]) for home, away in met], byes, [(home[1], away[1]) for home, away in met])
