"""What the systems are told of a competition's past, and what they answer. An entry is its id."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

WIN, DRAW = 1.0, 0.5


class TableResult(NamedTuple):
    """Of one table, by side."""

    entries: tuple[str, str]
    scores: tuple[int, int]
    points: tuple[float, float]
    winner: int | None
    forfeited: Collection[int] = ()
    unplayed: bool = False  # it tells nothing of how good either side is
    partners: tuple[str, str] | None = None  # of its entries, where partners rotate


class PastRound(NamedTuple):
    results: Sequence[TableResult]
    byes: Sequence[str]
    fixtures: Sequence[tuple[str, str]] = ()  # in a round robin: who were to meet, whether or not they did

    def walkovers(self) -> list[tuple[str, str]]:
        """Each entry that had a bye for want of its opponent, and that opponent."""
        byes = set(self.byes)
        return [pair for each in self.fixtures for pair in (each, (each[1], each[0])) if pair[0] in byes]


class Draw(NamedTuple):
    """A round's pairings, in the order of their tables."""

    tables: list[tuple[str, str]]
    byes: list[str]
    partners: Sequence[tuple[str, str]] = ()  # of each table's entries, where partners rotate

    def add(self, present: Sequence[str]) -> None:
        """Those who are there, of two who were to meet."""
        if len(present) == 2:
            self.tables.append((present[0], present[1]))
        else:
            self.byes.extend(present)


def points_for(winner: int | None, *, both_forfeited: bool) -> tuple[float, float]:
    if winner is None:
        return (0, 0) if both_forfeited else (DRAW, DRAW)
    return (WIN, 0) if winner == 0 else (0, WIN)
