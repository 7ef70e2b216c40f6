"""Adding up a season from its evenings' final ranks.

Nothing is stored, so it follows every correction. Each process keeps the sums that it has made, for as long
as the versions of the club and of the finished evenings stay the same.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db.models import Q

from games.core.kept import kept
from tournaments.clubs.claims import played_online
from tournaments.clubs.evenings import Evening
from tournaments.clubs.models import Club, Season
from tournaments.competitions.models import Competition, Entry

_RESULT_BYTES = 250  # there is one for each member and evening


class Result(NamedTuple):
    evening: Evening
    entry_name: str
    rank: int
    of: int
    below: int
    points: float


class Total(NamedTuple):
    rank: int
    member: str
    name: str
    points: float
    results: list[Result]  # by date
    counted: frozenset[str]  # the evenings that are in `points`


class Tally(NamedTuple):
    evenings: list[Evening]  # those that count, by date
    totals: list[Total]  # by rank, and then by name
    unlisted: dict[str, list[str]]  # by evening: the entries in which somebody is not on the roster


@dataclass
class _Side:
    name: str
    rank: int
    members: set[str]
    in_knockout: bool = False
    players: dict[str, None] = field(default_factory=dict)  # online, their names in order

    @property
    def place(self) -> tuple[bool, int]:
        return not self.in_knockout, self.rank


def tally_of(club: Club, season: Season | None, evenings: Sequence[Evening]) -> Tally:
    """Read the club and the evenings first, so that a sum is never older than the versions it is kept by."""
    called_off = [each for each in evenings if each.source and each.status == Competition.Status.CANCELLED]
    finished = [each for each in evenings if each.status == Competition.Status.FINISHED] + called_off
    best, scale = (season.best, tuple(season.scale or ())) if season else (None, ())
    key, version = (club.id, "tally", season and season.id), (club.edition, finished, best, scale)
    return kept(key, version, lambda: _add_up(club, finished, best, scale), _size)


def _size(tally: Tally) -> int:
    return _RESULT_BYTES * sum(2 + len(each.results) for each in tally.totals) + 500 * len(tally.evenings)


def _add_up(club: Club, finished: Sequence[Evening], best: int | None, scale: tuple[float, ...]) -> Tally:
    names = dict(club.members.values_list("id", "name"))
    evenings, sides = [each for each in finished if not each.source], _sides(club, finished, names)
    sizes = {
        each.id: each.entry_size
        for each in Competition.objects.filter(id__in=list(sides)).only("options", "partners")
    }
    results, unlisted = defaultdict(list), defaultdict(list)
    for evening in evenings:
        in_order, placed = sorted(sides[evening.id], key=lambda side: side.place), set[str]()
        places = [side.place for side in in_order]
        for side in in_order:
            # First place stays empty where the evening itself left it so.
            rank = max(bisect_left(places, side.place) + 1, min(side.rank, 2))
            below = len(places) - bisect_right(places, side.place)
            points = scale[min(rank, len(scale)) - 1] if scale else below + 1
            result = Result(evening, side.name or " & ".join(side.players), rank, len(places), below, points)
            members = side.members & names.keys()
            for member in members - placed:
                results[member].append(result)
            placed |= members
            if len(members) < sizes.get(evening.id, 0):
                unlisted[evening.id].append(result.entry_name)
    return Tally(evenings, _totals(results, names, best), dict(unlisted))


def _sides(club: Club, finished: Sequence[Evening], names: dict[str, str]) -> dict[str, list[_Side]]:
    """By evening. A knockout is part of the evening before it, and its entries rank above the rest."""
    evening_of = {each.id: each.source or each.id for each in finished}
    ranked = Q(rank__isnull=False) | Q(competition__status=Competition.Status.CANCELLED, seed__isnull=False)
    entries = Entry.objects.filter(ranked, competition__in=evening_of).order_by("position")
    rows = list(entries.values_list("id", "competition", "source", "name", "rank", "roster"))
    by_entry: dict[str, _Side] = {}
    sides = defaultdict(list)
    for id, competition, source, name, rank, roster in sorted(rows, key=lambda row: row[2] is not None):
        evening = evening_of[competition]
        if not (side := by_entry.get(source or "")):
            sides[evening].append(side := _Side(name, 0, set()))
        # A knockout that was called off after it began has no winner, and leaves its entries level.
        side.rank, side.in_knockout = rank or 2, evening != competition
        side.members.update(roster)
        by_entry[id] = side
    for entry, member, account_name in played_online(club, evening_of):
        if side := by_entry.get(entry):
            side.members.update([member] if member else [])
            side.players[names.get(member or "", account_name)] = None
    return sides


def _totals(results: dict[str, list[Result]], names: dict[str, str], best: int | None) -> list[Total]:
    totals = []
    for member, all_theirs in results.items():
        counted = sorted(all_theirs, key=lambda each: -each.points)[:best]
        points, evenings = (
            sum(each.points for each in counted),
            frozenset(each.evening.id for each in counted),
        )
        totals.append(Total(0, member, names[member], points, all_theirs, evenings))
    totals.sort(key=lambda each: (-each.points, each.name.casefold()))
    in_order = [-each.points for each in totals]
    return [each._replace(rank=bisect_left(in_order, -each.points) + 1) for each in totals]
