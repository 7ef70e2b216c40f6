"""The draw of rotating partners, over whole events and against brute force."""

import random
from collections import Counter
from functools import cache
from itertools import combinations, product

import pytest

from tournaments.competitions.systems import rotating
from tournaments.competitions.systems.results import PastRound, TableResult


def people(count):
    return [f"{at:03}" for at in range(count)]


def event(fields):
    """Yields, for each field in turn, the rounds so far and the new one. A round is its tables and rests."""
    past, rounds = [], []
    for at, present in enumerate(fields):
        tables, byes, partners = rotating.draw(present, past, len(fields) - at - 1)
        assert sorted(sum([*tables, *partners], tuple(byes))) == sorted(present)
        assert len(byes) == len(present) % 4
        seated = list(zip(tables, partners, strict=True))
        drawn = (
            frozenset(frozenset(map(frozenset, zip(*each, strict=True))) for each in seated),
            frozenset(byes),
        )
        yield rounds, drawn
        rounds = [*rounds, drawn]
        past.append(
            PastRound([TableResult(one, (11, 0), (1, 0), 0, partners=two) for one, two in seated], byes)
        )


def whole(fields):
    return [drawn for _, drawn in event(fields)]


def comings_and_goings(size, rounds, seed):
    dice, present, fields = random.Random(seed), set(people(size)), []
    while len(fields) < rounds:
        changed = present ^ {dice.choice(people(size + 1))} if dice.random() < 0.3 else present
        present = changed if len(changed) >= 4 else present
        fields.append(sorted(present))
    return fields


def partners_in(*rounds):
    return Counter(side for tables, _ in rounds for table in tables for side in table)


def opponents_in(*rounds):
    return Counter(frozenset(two) for tables, _ in rounds for table in tables for two in product(*table))


def playing(round):
    return frozenset().union(*partners_in(round))


def repeats(met):
    return sum(times * (times - 1) // 2 for times in met.values())


@cache
def pairings(things):
    if not things:
        return [frozenset()]
    first, *others = things
    return [rest | {frozenset((first, each))} for each in others for rest in pairings(things - {first, each})]


def rests_taken(rounds):
    taken = Counter()
    for round in rounds:
        most = max(taken[each] for each in playing(round) | round[1])
        taken.update({each: max(1, most - taken[each]) for each in round[1]})
    return taken


def fair_rests(present, taken):
    return [
        frozenset(resting)
        for resting in combinations(present, len(present) % 4)
        if all(taken[one] <= taken[other] for one in resting for other in set(present) - set(resting))
    ]


def every_round(present, rounds):
    return [
        (tables, resting)
        for resting in fair_rests(present, rests_taken(rounds))
        for sides in pairings(frozenset(present) - resting)
        for tables in pairings(sides)
    ]


def can_play(present, fresh, taken, count):
    """So many rounds with only `fresh` partners, each once."""

    @cache
    def search(fresh, taken, count):
        if not count:
            return True
        taken = dict(zip(present, taken, strict=True))
        most = max(taken.values())
        return len(fresh) >= count * (len(present) // 4 * 2) and any(
            search(fresh - sides, after, count - 1)
            for resting in fair_rests(present, taken)
            for after in [tuple(max(n + 1, most) if each in resting else n for each, n in taken.items())]
            for sides in pairings(frozenset(present) - resting)
            if sides <= fresh
        )

    return search(fresh, tuple(taken[each] for each in present), count)


def faults(rounds, planned):
    """In the order of the aims."""
    before = zip([*rounds[-1:], *planned], planned, strict=False)
    waits = sum(len(round[1] - playing(last)) for last, round in before)
    return repeats(partners_in(*rounds, *planned)), repeats(opponents_in(*rounds, *planned)), waits


@pytest.mark.parametrize("size", range(4, 9))
def test_rests_go_in_turn_and_a_repeated_partner_is_put_off_for_as_long_as_can_be(size):
    for seed in range(2):
        fields = comings_and_goings(size, 7, seed)
        for present, (rounds, drawn) in zip(fields, event(fields), strict=True):
            met, pairs = partners_in(*rounds), list(map(frozenset, combinations(present, 2)))
            fresh = frozenset(each for each in pairs if met[each] == min(met[pair] for pair in pairs))
            taken, run = rests_taken(rounds), 0
            while len(rounds) + run < len(fields) and can_play(present, fresh, taken, run + 1):
                run += 1

            assert drawn[1] in fair_rests(present, taken)
            assert sum(met[side] for side in partners_in(drawn)) == min(
                sum(met[side] for side in sides)
                for resting in fair_rests(present, taken)
                for sides in pairings(frozenset(present) - resting)
            )
            left = fresh - set(partners_in(drawn))
            assert not run or can_play(present, left, rests_taken([*rounds, drawn]), run - 1)


@pytest.mark.parametrize(("size", "last"), [(4, 2), (5, 3), (6, 2), (7, 2), (8, 1), (9, 1)])
def test_after_the_last_arrival_no_other_rounds_would_be_better(size, last):
    def every_plan(rounds, count):
        if not count:
            return [[]]
        firsts = every_round(people(size), rounds)
        return [[first, *rest] for first in firsts for rest in every_plan([*rounds, first], count - 1)]

    compared = 0
    for seed in range(3):
        fields = [*comings_and_goings(size, seed, seed), people(size + 1)[1:], *[people(size)] * last]
        rounds = whole(fields)
        before, planned = rounds[:-last], rounds[-last:]
        best = min(faults(before, plan) for plan in every_plan(before, last))
        if last == 1 or best[0] == repeats(partners_in(*before)):  # otherwise a later repeat outweighs fewer
            assert faults(before, planned) == best
            compared += 1
    assert compared


@pytest.mark.parametrize("size", [size for size in range(4, 30) if size % 4 < 2])
def test_a_round_robin_has_each_partner_once_and_each_opponent_twice(size):
    rounds = whole([people(size)] * rotating.rounds_for(size, None))

    pairs = list(map(frozenset, combinations(people(size), 2)))
    assert (partners_in(*rounds), opponents_in(*rounds)) == (Counter(pairs), Counter(pairs * 2))
    assert sorted(each for _, resting in rounds for each in resting) == people(size) * (size % 4)


@pytest.mark.parametrize("size", [6, 7, 10, 11])
def test_where_several_rest_a_round_robin_repeats_a_partner_only_to_fill_its_last_round(size):
    rounds = whole([people(size)] * rotating.rounds_for(size, None))

    assert repeats(partners_in(*rounds[:-1])) == 0
    assert len(partners_in(*rounds)) == size * (size - 1) // 2
    for count in range(len(rounds)):
        rests = Counter(each for _, resting in rounds[: count + 1] for each in resting)
        assert max(rests.values()) - min(rests[each] for each in people(size)) <= 1


@pytest.mark.parametrize(("size", "count"), [(8, 3), (13, 5), (16, 5), (40, 8), (127, 5)])
def test_an_ordinary_evening_repeats_nothing(size, count):
    assert faults([], whole([people(size)] * count))[:2] == (0, 0)


@pytest.mark.parametrize(("size", "count", "times"), [(4, 6, 2), (5, 15, 3), (8, 14, 2)])
def test_a_field_too_small_for_its_rounds_partners_equally_often(size, count, times):
    assert set(partners_in(*whole([people(size)] * count)).values()) == {times}


def test_a_latecomer_plays_at_once_unless_all_have_rested_and_then_rests_only_once():
    early = whole([people(9)] * 2 + [people(10)] * 2)
    late = whole([people(5)] * 10 + [people(6)] * 2)

    assert "009" in playing(early[2])
    assert ["005" in resting for _, resting in late[10:]] == [True, False]


def test_a_draw_is_the_same_again_whatever_the_seeds():
    fields = comings_and_goings(10, 3, seed=1)
    first = whole(fields)
    rotating._plan.cache_clear()

    assert whole([each[::-1] for each in fields]) == first


@pytest.mark.parametrize(
    ("size", "wanted", "rounds"),
    [(4, 5, 3), (4, 6, 6), (5, 5, 5), (4, None, 3), (6, None, 8), (40, None, 30)],
)
def test_the_number_of_rounds(size, wanted, rounds):
    assert rotating.rounds_for(size, wanted) == rounds
