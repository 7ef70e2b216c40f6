"""A seeded bracket. The best seeds have the byes, and can meet only as late as possible."""

from collections.abc import Collection, Sequence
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


def seed_leaders(leaders: Sequence[tuple[str, int | None]]) -> list[str]:
    """Of entries and their groups, best first. Those of one group do not open against each other, if a
    lower seed can give way."""
    seeded, size = list(leaders), 1 << rounds_needed(len(leaders))
    lower = range(size // 2, len(seeded))  # each opens against the seed as far from the top

    def clashes(seed: int, place: int) -> bool:
        return seeded[seed][1] == seeded[size - 1 - place][1]

    for seed in lower:
        if clashes(seed, seed):
            free = [other for other in lower if not clashes(seed, other) and not clashes(other, seed)]
            other = min(free, key=lambda other: abs(other - seed), default=seed)
            seeded[seed], seeded[other] = seeded[other], seeded[seed]
    return [entry for entry, _ in seeded]


def _seed_order(entries: int) -> list[int]:
    order = [0]
    while len(order) < entries:
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return order


def _went_through(past: PastRound) -> set[str]:
    return {*past.byes, *(each.entries[each.winner] for each in past.results if each.winner is not None)}
