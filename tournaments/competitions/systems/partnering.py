"""Rounds of new partners, with rests in turn. People are numbered from 0.

It is Dinitz and Stinson's hill-climbing: somebody without a partner takes one, if need be from another pair,
who then looks in turn. That finds a way very quickly where there is one, but cannot prove that there is none.
"""

import random
from collections.abc import Sequence
from itertools import combinations

from tournaments.competitions.systems.matchings import Pair, cheapest, pair_of
from tournaments.competitions.systems.rests import Rests

Seats = list[int]  # a round: each two are partners, each four a table, and any left over rest
Counts = Sequence[Sequence[int]]  # of each two people

STEPS_A_PAIR = 100
MOST_STEPS = 100_000


def fewest(partnered: Counts) -> int:
    return min(min(row[:one]) for one, row in enumerate(partnered) if one)


def plan(partnered: Counts, rests: Rests, rounds: int) -> list[Seats]:
    """As many of the rounds as can be played without a repeat, or else one with as few as can be.

    Once all have been partners, the second times are shared out as the first were.
    """
    climb = _Climb(partnered, rests)
    found: list[Seats] = []
    while len(found) < rounds and climb.add_round():
        found = climb.seats()
    return found or [_least_repeated(partnered, rests)]


def _least_repeated(partnered: Counts, rests: Rests) -> Seats:
    """Each place to rest is one more partner, who costs more for each rest taken than any round does."""
    size, dear = len(partnered), len(partnered) * max(map(max, partnered)) + 1
    costs = {(one, other): partnered[one][other] for one, other in combinations(range(size), 2)}
    for place in range(size, size + rests.places):
        costs |= {(one, place): dear * taken for one, taken in enumerate(rests.taken)}
    pairs = sorted(cheapest(size + rests.places, costs), key=max)
    return [one for pair in pairs for one in pair if one < size]


class _Climb:
    def __init__(self, partnered: Counts, rests: Rests) -> None:
        level, self._rests, self._dice = fewest(partnered), rests, random.Random(0)
        self._fresh = [
            {other for other, times in enumerate(row) if times == level} - {one}
            for one, row in enumerate(partnered)
        ]
        self._unused = [set(each) for each in self._fresh]
        self._round_of: dict[Pair, int] = {}
        self._mates: list[dict[int, int]] = []
        self._resting: list[list[int]] = []
        self._alone: list[set[int]] = []
        self._steps = 0

    def seats(self) -> list[Seats]:
        return [
            [one for pair in mates.items() if pair[0] < pair[1] for one in pair] + resting
            for mates, resting in zip(self._mates, self._resting, strict=True)
        ]

    def add_round(self) -> bool:
        """The rounds before it may change to make room. If it fails they are left in pieces."""
        size = len(self._fresh)
        if sum(map(len, self._unused)) < size - self._rests.places:
            return False
        self._resting.append(self._rests.due(self._resting))
        self._alone.append(set(range(size)).difference(self._resting[-1]))
        self._mates.append({})
        end = min(self._steps + STEPS_A_PAIR * size * size, MOST_STEPS)
        while unfinished := [at for at, alone in enumerate(self._alone) if alone]:
            self._steps += 1
            if self._steps > end:
                return False
            at = self._dice.choice(unfinished)
            self._step(at, self._dice.choice(sorted(self._alone[at])))
        return True

    def _step(self, at: int, one: int) -> None:
        alone, resting, luck = self._alone[at], self._resting[at], self._dice.random()
        if not (choices := self._unused[one] & alone):
            if luck < 0.1 and resting:
                self._rest_instead(at, one, self._dice.choice(resting))
                return
            if luck > 0.99:  # a step back, without which it can go round in circles
                choices = self._fresh[one]
            else:
                choices = self._unused[one] if luck < 0.55 else self._fresh[one] & alone
        if playing := sorted(choices.difference(resting)):
            self._join(at, one, self._dice.choice(playing))

    def _rest_instead(self, at: int, one: int, other: int) -> None:
        for changes in exchanges(self._resting, at, one, other, self._dice):
            planned = [list(each) for each in self._resting]
            for when, rests, plays in changes:
                planned[when][planned[when].index(plays)] = rests
            if self._rests.waits(planned) is not None:
                self._resting = planned
                for when, rests, plays in changes:
                    self._part(when, rests)
                    self._alone[when] ^= {rests, plays}
                return

    def _join(self, at: int, one: int, other: int) -> None:
        pair = pair_of(one, other)
        self._part(at, other)
        if pair in self._round_of:
            self._part(self._round_of[pair], one)
        self._round_of[pair] = at
        for each, mate in (one, other), (other, one):
            self._mates[at][each] = mate
            self._unused[each].remove(mate)
            self._alone[at].remove(each)

    def _part(self, at: int, one: int) -> None:
        if (other := self._mates[at].get(one)) is not None:
            del self._round_of[pair_of(one, other)]
            for each, mate in (one, other), (other, one):
                del self._mates[at][each]
                self._unused[each].add(mate)
                self._alone[at].add(each)


def exchanges(
    resting: Sequence[Sequence[int]], at: int, one: int, other: int, dice: random.Random
) -> list[list[tuple[int, int, int]]]:
    """Ways for `one` to rest instead of `other`: for good, or for a rest of their own in return.

    Each change is a round, who rests in it, and who plays.
    """
    returns = [when for when, each in enumerate(resting) if one in each and other not in each]
    dice.shuffle(returns)
    return [[(at, one, other)], *([(at, one, other), (when, other, one)] for when in returns)]
