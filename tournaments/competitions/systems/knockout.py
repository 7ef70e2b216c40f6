"""A seeded bracket. The best seeds have the byes, and can meet only as late as possible."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from tournaments.competitions.systems.results import Draw, PastRound


class Tie(NamedTuple):
    entries: tuple[str | None, str | None]  # None for a place that is empty, or not yet decided
    through: str | None


def rounds_needed(entries: int) -> int:
    return (entries - 1).bit_length()


def bracket(seeded: Sequence[str], rounds: Sequence[PastRound]) -> list[list[Tie]]:
    """Every round up to the final. The ties 2i and 2i + 1 of one feed the tie i of the next."""
    places = [seeded[seed] if seed < len(seeded) else None for seed in _seed_order(len(seeded))]
    ties = []
    for at in range(rounds_needed(len(seeded))):
        through = _went_through(rounds[at]) if at < len(rounds) else set()
        pairs = zip(places[::2], places[1::2], strict=True)
        ties.append([Tie(pair, next((each for each in pair if each in through), None)) for pair in pairs])
        places = [tie.through for tie in ties[-1]]
    return ties


def draw(ties: Sequence[Tie], present: Collection[str]) -> Draw:
    drawn = Draw([], [])
    for tie in ties:
        drawn.add([entry for entry in tie.entries if entry and entry in present])
    return drawn


def reached(rounds: Sequence[Sequence[Tie]]) -> dict[str, int]:
    """The last round for which each entry qualified; for the winner, one more than there are."""
    last = {entry: 1 for tie in rounds[0] for entry in tie.entries if entry}
    for number, ties in enumerate(rounds, 2):
        last |= {tie.through: number for tie in ties if tie.through}
    return last


def champion(rounds: Sequence[Sequence[Tie]], played: int, withdrawn: Collection[str]) -> str | None:
    """Of a knockout that ends after so many rounds: the final's winner, or else the only one left."""
    through = [tie.through for tie in rounds[played - 1] if tie.through]
    left = through if played == len(rounds) else [each for each in through if each not in withdrawn]
    return left[0] if len(left) == 1 else None


def seed_leaders(tiers: Sequence[Sequence[str]], groups: Mapping[str, int | None]) -> list[str]:
    """The groups' winners, then their runners-up and so on, each tier best first. Seeds change within a
    tier as little as it takes for group mates to meet as late as they can: the first two in the final."""
    order = _seed_order(sum(map(len, tiers)))
    places, final = {seed: place for place, seed in enumerate(order)}, rounds_needed(len(order))
    seeded: list[str] = []

    def earliness(entry: str, seed: int) -> int:
        mates = [places[at] for at, each in enumerate(seeded) if groups[each] == groups[entry]]
        return sum(4 ** (final - (mate ^ places[seed]).bit_length()) for mate in mates)

    for tier in tiers:
        size = len(tier)
        costs = [
            [earliness(entry, len(seeded) + to) * size**3 + (at - to) ** 2 for to in range(size)]
            for at, entry in enumerate(tier)
        ]
        seeded += [tier[at] for at in _cheapest_order(costs)]
    return seeded


def _cheapest_order(costs: Sequence[Sequence[int]]) -> list[int]:
    """Who takes each place, where `costs[who][place]` are to add up to the least."""
    import rustworkx  # late, since it brings numpy, which a web process otherwise does without

    size, dearest = len(costs), max(map(max, costs))
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(2 * size))
    graph.add_edges_from(
        [(who, size + to, 1 + dearest - cost) for who, row in enumerate(costs) for to, cost in enumerate(row)]
    )
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [min(pair) for pair in sorted(matching, key=max)]


def _seed_order(entries: int) -> list[int]:
    order = [0]
    while len(order) < entries:
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return order


def _went_through(past: PastRound) -> set[str]:
    return {*past.byes, *(each.entries[each.winner] for each in past.results if each.winner is not None)}
