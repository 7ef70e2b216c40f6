"""Who in a quick-match queue is dealt in with whom. Nothing here reads the database."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

FIRST_GAP = 100  # in rating points
GAP_PER_SECOND = 20
ANYONE_AFTER_SECONDS = 30


@dataclass(frozen=True, eq=False)
class Party:
    """Those who wait at one table, or a newcomer who has none yet."""

    table: str | None
    players: frozenset[str]
    rating: float  # their mean
    waited: float = 0  # in seconds
    close_ratings: bool = False
    is_pair: bool = False
    people_only: bool = False
    has_program: bool = False
    blocked: frozenset[str] = frozenset()
    away: int = 0  # how many of the players

    @property
    def size(self) -> int:
        """The seats that it fills now. A pair plays whole or not at all."""
        return 0 if self.is_pair and self.away else len(self.players) - self.away

    @property
    def can_move(self) -> bool:
        """Any other was promised that its match would have the id that it was given."""
        return self.table is None or self.close_ratings or self.is_pair

    @property
    def widest_gap(self) -> float:
        if not self.close_ratings or self.waited >= ANYONE_AFTER_SECONDS:
            return math.inf
        return FIRST_GAP + GAP_PER_SECOND * self.waited

    def gap(self, other: "Party") -> float:
        return abs(self.rating - other.rating)

    def suits(self, other: "Party") -> bool:
        return (
            self.is_pair == other.is_pair
            and (self.can_move or other.can_move)
            and self.players.isdisjoint(other.players)
            and self._accepts(other)
            and other._accepts(self)
        )

    def _accepts(self, other: "Party") -> bool:
        return (
            self.gap(other) <= self.widest_gap
            and self.blocked.isdisjoint(other.players)
            and not (self.people_only and other.has_program)
        )


Suited = Callable[[Party], set[Party]]


def company(party: Party, line: Sequence[Party], seats: int, suited: Suited | None = None) -> list[Party]:
    """The party and the closest to it in rating who fill a table, or nobody. Ties go to the longest wait."""
    there = [other for other in line if party.size and other.size and party.suits(other)]
    nearest = sorted(there, key=lambda other: (party.gap(other), -other.waited))
    return _filled([party], nearest, seats - party.size, suited or _suited_in(there))


def companies(line: Sequence[Party], seats: int) -> list[list[Party]]:
    """All the tables that can be filled. Whoever has waited longest chooses first."""
    left, found, suited = sorted(line, key=lambda party: -party.waited), [], _suited_in(line)
    while left:
        if group := company(left.pop(0), left, seats, suited):
            found.append(group)
            dealt = {player for party in group for player in party.players}
            left = [party for party in left if party.players.isdisjoint(dealt)]
    return found


def filling(newcomer: Party, line: Sequence[Party]) -> list[str]:
    """The tables at which one who cannot be dealt in yet may wait: the fullest first, so that one fills."""
    fullest = sorted(line, key=lambda party: -party.size)
    return [party.table for party in fullest if party.table and not party.can_move and newcomer.suits(party)]


def _suited_in(line: Sequence[Party]) -> Suited:
    return cache(lambda party: set(filter(party.suits, line)))


def _filled(group: list[Party], others: list[Party], free: int, suited: Suited) -> list[Party]:
    """Each of the `others` suits all of the group."""
    if not free:
        return group
    for at, other in enumerate(others):
        if other.size <= free:
            rest = list(filter(suited(other).__contains__, others[at + 1 :]))
            if full := _filled([*group, other], rest, free - other.size, suited):
                return full
    return []
