"""Whose turn it is to rest, where partners rotate. People are numbered from 0."""

from collections.abc import Collection, Iterable
from typing import NamedTuple


class Rests(NamedTuple):
    taken: tuple[int, ...]  # by each
    idle: frozenset[int]  # those who did not play the last round

    @property
    def places(self) -> int:
        return len(self.taken) % 4

    def due(self, planned: Iterable[Collection[int]]) -> list[int]:
        """Some who may rest in the round after those."""
        taken, idle = list(self.taken), set(self.idle)
        for resting in planned:
            take(taken, resting, max(taken))
            idle = set(resting)
        return sorted(range(len(taken)), key=lambda one: (taken[one], one in idle))[: self.places]

    def waits(self, planned: Iterable[Collection[int]]) -> int | None:
        """How often somebody sits out two rounds running, or None if anybody rests out of turn."""
        taken, idle, waits = list(self.taken), self.idle, 0
        for resting in planned:
            in_order = sorted(taken)
            if sum(taken[one] for one in resting) > sum(in_order[: len(resting)]):
                return None
            take(taken, resting, in_order[-1])
            waits += len(idle.intersection(resting))
            idle = frozenset(resting)
        return waits


def take(taken: list[int], resting: Iterable[int], most: int) -> None:
    """One rest brings a latecomer level with the `most` that anyone has, or they would sit out many."""
    for one in resting:
        taken[one] = max(taken[one] + 1, most)
