"""Ranking the entries: by points, then by their opponents' points, then by points scored less conceded."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tournaments.competitions.systems.results import PastRound

TIE_BREAKS = ("opponents_points", "difference")
DECIMALS = 9  # sums of duplicate's fractions that are equal must compare so


@dataclass(slots=True)
class Row:
    entry: str
    group: int | None = None
    rank: int = 0
    points: float = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    byes: int = 0
    opponents_points: float = 0
    scored: int = 0
    conceded: int = 0
    decided_by: str | None = None
    reached: int | None = None
    opponents: list[str] = field(default_factory=list)

    @property
    def played(self) -> int:
        return len(self.opponents)

    @property
    def difference(self) -> int:
        return self.scored - self.conceded

    @property
    def merit(self) -> tuple[float, ...]:
        if self.reached is not None:
            return (self.reached,)
        return self.points, self.opponents_points, self.difference


def standings(
    groups: Mapping[str, int | None],
    rounds: Sequence[PastRound],
    *,
    bye_points: float,
    reached: Mapping[str, int] | None = None,
) -> list[Row]:
    """`groups` has every entry, in the order that level ones keep. A knockout ranks by `reached` alone."""
    rows = {entry: Row(entry, group) for entry, group in groups.items()}
    for past in rounds:
        _add(rows, past, bye_points)
    for row in rows.values():
        row.points = round(row.points, DECIMALS)
    by_group = defaultdict(list)
    for row in rows.values():
        row.opponents_points = round(sum(rows[each].points for each in row.opponents), DECIMALS)
        row.reached = reached.get(row.entry) if reached else None
        by_group[row.group or 0].append(row)
    return [row for group in sorted(by_group) for row in _ranked(by_group[group])]


def _add(rows: Mapping[str, Row], past: PastRound, bye_points: float) -> None:
    for entry in past.byes:
        rows[entry].byes += 1
        rows[entry].points += bye_points
    for entries, scores, points, winner, both_forfeited in past.results:
        for side, other in ((0, 1), (1, 0)):
            row = rows[entries[side]]
            row.opponents.append(entries[other])
            row.points += points[side]
            row.scored += scores[side]
            row.conceded += scores[other]
            if winner == side:
                row.wins += 1
            elif winner == other or both_forfeited:
                row.losses += 1
            else:
                row.draws += 1


def _ranked(rows: list[Row]) -> list[Row]:
    rows.sort(key=lambda row: row.merit, reverse=True)
    for at, row in enumerate(rows):
        row.rank = rows[at - 1].rank if at and rows[at - 1].merit == row.merit else at + 1
        if row.reached is None and (row.played or row.byes):
            neighbours = [each for each in rows[max(at - 1, 0) : at + 2] if each is not row]
            row.decided_by = _last_tie_break(row, [each for each in neighbours if each.points == row.points])
    return rows


def _last_tie_break(row: Row, rivals: list[Row]) -> str | None:
    """The one that it takes to tell the row from all of its rivals, or `level` if none does."""
    if not rivals:
        return None
    for name in TIE_BREAKS:
        if not (rivals := [each for each in rivals if getattr(each, name) == getattr(row, name)]):
            return name
    return "level"
