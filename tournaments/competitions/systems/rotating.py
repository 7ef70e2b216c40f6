"""Rotating partners: who rests, who partners whom, and which pairs meet.

The aims, each of which outweighs all those after it:

1. those who have rested least rest;
2. no partner repeats, for as many of the rounds to come as can be, and then as few as can be;
3. over those rounds, opponents repeat as little and as evenly as can be;
4. nobody sits out two rounds running, by resting again or on arrival.

Results play no part. The rounds to come are planned together, for those who are there now. The searches count
their steps and throw the same dice each time, so a plan need not be stored: it is made again.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from tournaments.competitions.systems import opposing, partnering, whist
from tournaments.competitions.systems.partnering import Counts, Seats
from tournaments.competitions.systems.rests import Rests, take
from tournaments.competitions.systems.results import MAX_ROUNDS, USUAL_ROUNDS, Draw, PastRound

GIRO = 3


class _History(NamedTuple):
    partnered: Counts
    opposed: Counts
    rests: Rests


def rounds_for(people: int, wanted: int | None) -> int:
    """Without a number that is `wanted`, as many as it takes to partner everybody."""
    if wanted is None:
        return min(-(-(people * (people - 1) // 2) // (people // 4 * 2)), MAX_ROUNDS)
    return GIRO if (people, wanted) == (4, USUAL_ROUNDS) else wanted


def draw(present: Sequence[str], past: Sequence[PastRound], rounds_left: int) -> Draw:
    """Of four or more. `rounds_left` come after this one."""
    # Ids are random, so this is by lot. By seed, the same people would partner and rest every week.
    names = sorted(present)
    now = _history(names, past)
    begun = _plan_begun(names, past, now.partnered)
    played = len(past) - begun
    plan = _plan(_history(names, past[:begun]), played + 1 + rounds_left)
    if played < len(plan) and all(
        _tables(_draw(names, seats)) == {frozenset(map(frozenset, table.sides)) for table in each.results}
        for seats, each in zip(plan, past[begun:], strict=False)
    ):
        return _draw(names, plan[played])
    # The plan has run out, or was another because the number of rounds has changed.
    return _draw(names, _plan(now, 1 + rounds_left)[0])


def _plan_begun(names: Sequence[str], past: Sequence[PastRound], partnered: Counts) -> int:
    """After how many rounds: a plan lasts while the same people are there, and no partner has to repeat."""
    number, once = {name: at for at, name in enumerate(names)}, partnering.fewest(partnered) + 1
    for begun in range(len(past), 0, -1):
        sides = [side for table in past[begun - 1].results for side in table.sides]
        if _people(past[begun - 1]) != set(names) or any(
            partnered[number[one]][number[other]] != once for one, other in sides
        ):
            return begun
    return 0


@lru_cache(maxsize=8)
def _plan(history: _History, rounds: int) -> list[Seats]:
    partnered, opposed, rests = history
    perfect = _whist(history)
    if perfect and rounds >= len(perfect):
        return perfect
    plans = [opposing.improve(partnering.plan(partnered, rests, rounds), *history)]
    plans += [perfect[:rounds]] if perfect else []
    best = min(plans, key=lambda plan: (-len(plan), opposing.Seating(plan, *history).cost))
    return opposing.repeats_last(best, opposed, rests)


def _whist(history: _History) -> list[Seats]:
    """Only from a level start."""
    partnered, opposed, rests = history
    counts = ({times for one, row in enumerate(each) for times in row[:one]} for each in (partnered, opposed))
    if any(len(each) > 1 for each in (*counts, set(rests.taken))):
        return []
    plan = whist.rounds(len(partnered))
    return opposing.repeats_last(sorted(plan, key=lambda seats: seats[-1] in rests.idle), opposed, rests)


def _history(names: Sequence[str], past: Sequence[PastRound]) -> _History:
    """Of those who are here, by their places in `names`."""
    everyone = [*names, *{name for each in past for name in _people(each)}.difference(names)]
    number, size = {name: at for at, name in enumerate(everyone)}, len(names)
    partnered, opposed = ([[0] * len(everyone) for _ in everyone] for _ in range(2))
    taken, idle = [0] * len(everyone), set[int]()
    for each in past:
        idle = set(range(size))
        for table in each.results:
            home, away = ([number[name] for name in side] for side in table.sides)
            idle.difference_update(home, away)
            for counts, pairs in (partnered, (home, away)), (opposed, product(home, away)):
                for one, other in pairs:
                    counts[one][other] += 1
                    counts[other][one] += 1
        most = max((taken[number[name]] for name in _people(each)), default=0)
        take(taken, [number[name] for name in each.byes], most)
    return _History(
        tuple(tuple(row[:size]) for row in partnered[:size]),
        tuple(tuple(row[:size]) for row in opposed[:size]),
        Rests(tuple(taken[:size]), frozenset(idle)),
    )


def _people(past: PastRound) -> set[str]:
    return {*past.byes, *(name for table in past.results for side in table.sides for name in side)}


def _draw(names: Sequence[str], seats: Seats) -> Draw:
    seated, playing = [names[one] for one in seats], len(seats) // 4 * 4
    tables, partners = ([(seated[at], seated[at + 2]) for at in range(first, playing, 4)] for first in (0, 1))
    return Draw(tables, seated[playing:], partners)


def _tables(drawn: Draw) -> set[frozenset[frozenset[str]]]:
    return {
        frozenset(map(frozenset, zip(*table, strict=True)))
        for table in zip(drawn.tables, drawn.partners, strict=True)
    }
