"""Reseating some rounds so that opponents repeat less, and partners no more: simulated annealing.

A meeting costs as much as the times that those two have met before, which also spreads repeats evenly.
"""

import random
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from tournaments.competitions.systems.partnering import Counts, Seats, exchanges
from tournaments.competitions.systems.rests import Rests

TRIES_A_SEAT = 1200
MOST_TRIES = 250_000
SMALL = 14  # a field in which every seat is worth trying, and not only those with a repeat
COLD = 0.15  # the heat at the end of a pass
WAIT = 0.01  # for a second round running without play, in repeated opponents


class Pass(NamedTuple):
    """Both are in repeated opponents."""

    weight: float  # of a repeated partner
    heat: float  # the usual rise in cost that is let through at first


# In a small field the better plans lie beyond a repeated partner. A large one never finds its way back.
SMALL_PASSES = Pass(2, 1.5), Pass(4, 1.5), Pass(2, 0.6), Pass(1000, 0.45)
LARGE_PASSES = (Pass(1000, 0.4),)

Swap = tuple[Seats, int, int]


class Seating:
    """A plan and its cost, which follows each change. The seat `at ^ 1` is the partner's; 2 and 3 oppose."""

    def __init__(self, plan: Sequence[Seats], partnered: Counts, opposed: Counts, rests: Rests) -> None:
        self.plan = [list(seats) for seats in plan]
        self._partnered, self._opposed = [list(row) for row in partnered], [list(row) for row in opposed]
        self._rests, self._playing = rests, len(partnered) - rests.places
        self._dice = random.Random(0)
        self._partners = self._opponents = 0
        for seats in self.plan:
            for at in range(self._playing):
                self._count(seats, at, 1, [each for each in (at ^ 1, at ^ 2, at ^ 3) if each < at])
        self._waits = rests.waits(self._resting()) or 0

    @property
    def cost(self) -> tuple[int, int, int]:
        return self._partners, self._opponents, self._waits

    def improved(self, how: Pass, tries: int) -> list[Seats]:
        """The best that it comes across."""
        size, dice = len(self._opposed), self._dice
        best, lowest = [list(seats) for seats in self.plan], self.cost
        share, spare = divmod(sum(map(sum, self._opposed)) // 2, size * (size - 1) // 2)
        # No plan costs less than one after which all have met equally often.
        ideal = self._opponents - sum(n * (n - 1) for row in self._opposed for n in row) // 4
        ideal += share * (share - 1) * size * (size - 1) // 4 + share * spare
        usual, left = max(share, 1), tries
        while left > 0 and lowest[1:] > (ideal, 0):
            heat = COLD + (how.heat - COLD) * left / tries
            for number, seats in enumerate(self.plan):
                left -= 1 + size // 16
                for at in range(self._playing):
                    met = self._opposed[seats[at]]
                    if size > SMALL and not self._waits and met[seats[at ^ 2]] <= usual >= met[seats[at ^ 3]]:
                        continue
                    for _ in range(4):
                        left -= 1
                        if swaps := self._try(number, at, how.weight, heat * dice.expovariate(1)):
                            left -= 4 * swaps
                            if size <= SMALL and self.cost < lowest:
                                best, lowest = [list(seats) for seats in self.plan], self.cost
            if self.cost < lowest:
                best, lowest = [list(seats) for seats in self.plan], self.cost
        return best

    def _try(self, number: int, at: int, weight: float, allowed: float) -> int:
        """One change of that seat, kept if the cost rises by no more than is `allowed`. Counts its swaps."""
        seats, dice = self.plan[number], self._dice
        to = int(dice.random() * len(seats))
        if to >= self._playing:
            changes = dice.choice(exchanges(self._resting(), number, seats[at], seats[to], dice))
            rounds = [(self.plan[when], one, other) for when, one, other in changes]
            swaps = [(each, each.index(one), each.index(other)) for each, one, other in rounds]
        elif at // 4 == to // 4:
            swaps = [(seats, at, to)] if at // 2 != to // 2 else []
        elif dice.random() < 0.3:
            rise = self._rise(seats, at, to) + self._rise(seats, at ^ 1, to ^ 1)
            swaps = [(seats, at, to), (seats, at ^ 1, to ^ 1)] if rise <= allowed else []
        else:
            one, other = self._partnered[seats[at]], self._partnered[seats[to]]
            mine, theirs = seats[at ^ 1], seats[to ^ 1]
            rise = one[theirs] + other[mine] - one[mine] - other[theirs] + 2
            swaps = [(seats, at, to)] if weight * rise + self._rise(seats, at, to) <= allowed else []
        if not swaps:
            return 0
        partners, opponents, _ = self.cost
        self._swap(swaps)
        allowed -= weight * (self._partners - partners) + self._opponents - opponents
        waits = self._rests.waits(self._resting()) if to >= self._playing and allowed >= 0 else self._waits
        if waits is None or WAIT * (waits - self._waits) > allowed:
            self._swap(swaps)
        else:
            self._waits = waits
        return len(swaps)

    def _rise(self, seats: Seats, at: int, to: int) -> int:
        """In the cost of opponents, if two at different tables change seats."""
        one, other = self._opposed[seats[at]], self._opposed[seats[to]]
        a, b, c, d = seats[at ^ 2], seats[at ^ 3], seats[to ^ 2], seats[to ^ 3]
        return other[a] + other[b] + one[c] + one[d] - one[a] - one[b] - other[c] - other[d] + 4

    def _swap(self, swaps: Sequence[Swap]) -> None:
        for seats, at, to in swaps:
            moved = [
                (seat, [each for each in (seat ^ 1, seat ^ 2, seat ^ 3) if each not in (at, to)])
                for seat in (at, to)
                if seat < self._playing
            ]
            for seat, others in moved:
                self._count(seats, seat, -1, others)
            seats[at], seats[to] = seats[to], seats[at]
            for seat, others in moved:
                self._count(seats, seat, 1, others)

    def _count(self, seats: Seats, at: int, change: int, others: Sequence[int]) -> None:
        """Adds or takes away the meetings of one seat with `others` of its table."""
        one = seats[at]
        for seat in others:
            other, counts = seats[seat], self._partnered if seat == at ^ 1 else self._opposed
            before = counts[one][other]
            counts[one][other] = counts[other][one] = before + change
            cost = before if change > 0 else 1 - before
            if seat == at ^ 1:
                self._partners += cost
            else:
                self._opponents += cost

    def _resting(self) -> list[Seats]:
        return [seats[self._playing :] for seats in self.plan]


def improve(plan: list[Seats], partnered: Counts, opposed: Counts, rests: Rests) -> list[Seats]:
    size = len(partnered)
    tries = min(TRIES_A_SEAT * size * len(plan), MOST_TRIES)
    passes = SMALL_PASSES if size <= SMALL else LARGE_PASSES
    for each in passes:
        plan = Seating(plan, partnered, opposed, rests).improved(each, tries // len(passes))
    return plan


def repeats_last(plan: list[Seats], opposed: Counts, rests: Rests) -> list[Seats]:
    """The same rounds with the fewest repeats first, since an evening may be cut short."""
    playing, met = len(opposed) - rests.places, [list(row) for row in opposed]

    def meetings(seats: Seats) -> list[tuple[int, int]]:
        return [(seats[at], seats[at ^ across]) for at, across in product(range(playing), (2, 3))]

    def waits(rounds: list[Seats]) -> float:
        found = rests.waits(seats[playing:] for seats in rounds)
        return float("inf") if found is None else found

    for at in range(len(plan)):
        costs = {later: sum(met[a][b] for a, b in meetings(plan[later])) for later in range(at, len(plan))}
        orders = (
            [*plan[:at], plan[later], *plan[at:later], *plan[later + 1 :]]
            for later in sorted(costs, key=costs.__getitem__)
        )
        most = waits(plan)
        plan = next(order for order in orders if waits(order) <= most)
        for one, other in meetings(plan[at]):
            met[one][other] += 1
    return plan
