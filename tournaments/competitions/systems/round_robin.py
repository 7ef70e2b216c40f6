"""All play all within each group, by the circle method."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from tournaments.competitions.systems.results import Draw

T = TypeVar("T")


def split(seeded: Sequence[T], groups: int) -> list[list[T]]:
    """Dealt out there and back, so that the groups are equally strong. Fewer, if one would be alone."""
    groups = min(groups, len(seeded) // 2)
    dealt: list[list[T]] = [[] for _ in range(groups)]
    for at, entry in enumerate(seeded):
        lap, place = divmod(at, groups)
        dealt[-1 - place if lap % 2 else place].append(entry)
    return dealt


def rounds_needed(entries: int) -> int:
    return entries - 1 + entries % 2


def draw(groups: Sequence[Sequence[str]], number: int, present: Collection[str]) -> Draw:
    """Whoever is there without an opponent has a bye. A group that has played all its rounds rests."""
    drawn = Draw([], [])
    for group in groups:
        for pair in _pairs(group, number) if number <= rounds_needed(len(group)) else ():
            drawn.add([entry for entry in pair if entry and entry in present])
    return drawn


def fixtures(groups: Sequence[Sequence[str]], number: int) -> list[tuple[str, str]]:
    return draw(groups, number, {entry for group in groups for entry in group}).tables


def _pairs(group: Sequence[str], number: int) -> list[tuple[str | None, str | None]]:
    even: list[str | None] = [*group, None] if len(group) % 2 else [*group]
    fixed, *circle = even
    turn = len(circle) - (number - 1)
    seats = [fixed, *circle[turn:], *circle[:turn]]
    return [(seats[at], seats[-1 - at]) for at in range(len(seats) // 2)]
