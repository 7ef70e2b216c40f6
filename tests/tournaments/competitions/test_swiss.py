"""The Swiss draw, over whole events and against brute force."""

import random
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from tournaments.competitions.systems import look_ahead, planning, swiss
from tournaments.competitions.systems.standings import Row

BYE = "bye"


def better_seed_wins(dice, one, other):
    return (1, 0) if one < other else (0, 1)


def anyone_wins(dice, one, other):
    return dice.choice([(1, 0), (1, 0), (0, 1), (0, 1), (0.5, 0.5)])


def duplicate(dice, one, other):
    margin = dice.randrange(-60, 60) / 6
    return margin, -margin


RESULTS = better_seed_wins, anyone_wins, duplicate


def event(size, rounds, result, seed, absence=0):
    """Yields each round's field, number and pairs, before it is played."""
    dice, rows = random.Random(seed), {f"{at:03}": Row(f"{at:03}") for at in range(size)}
    for played in range(rounds):
        field = [row for row in rows.values() if dice.random() >= absence]
        if len(field) < 2:
            continue
        field.sort(key=lambda row: -row.points)
        tables, byes, _ = swiss.draw(field, played, rounds - played - 1)
        assert sorted(sum(tables, tuple(byes))) == sorted(row.entry for row in field)
        assert len(byes) == len(field) % 2
        yield field, played, frozenset(map(frozenset, [*tables, *((bye, BYE) for bye in byes)]))
        for bye in byes:
            rows[bye].byes += 1
            rows[bye].points += 1
        for table in tables:
            for entry, other, points in zip(table, table[::-1], result(dice, *table), strict=True):
                rows[entry].opponents.append(other)
                rows[entry].points += points


def meetings(*arguments):
    return Counter(pair for _, _, pairs in event(*arguments) for pair in pairs)


@cache
def every_draw(entries):
    if len(entries) % 2:
        return every_draw(entries | {BYE})
    if not entries:
        return [frozenset()]
    first, *others = sorted(entries)
    return [
        rest | {frozenset((first, other))}
        for other in others
        for rest in every_draw(entries - {first, other})
    ]


def can_play(draws, rounds):
    choices = Counter(entry for pair in frozenset().union(*draws) for entry in pair)
    if min(choices.values(), default=0) < rounds:
        return False
    return not rounds or any(
        can_play([later for later in draws[at + 1 :] if later.isdisjoint(each)], rounds - 1)
        for at, each in enumerate(draws)
    )


def met_so_far(field):
    met = {
        frozenset((one.entry, other.entry)): one.opponents.count(other.entry)
        for one, other in combinations(field, 2)
    }
    return met | {frozenset((row.entry, BYE)): row.byes for row in field if len(field) % 2}


def allowed_draws(field, rounds):
    """Those that put off the next repeat for longest."""
    met, draws = met_so_far(field), every_draw(frozenset(row.entry for row in field))
    fresh = {pair for pair in met if met[pair] == min(met.values())}
    clean = [each for each in draws if each <= fresh]
    for after in reversed(range(min(rounds, len(field)))):
        if starts := [
            one for one in clean if can_play([each for each in clean if each.isdisjoint(one)], after)
        ]:
            return starts
    return draws


def faults(pairs, field, played, met):
    """In the order in which the rules put them."""
    points = {row.entry: row.points for row in field}
    levels = sorted(set(points.values()), reverse=True)
    depth = {entry: levels.index(points[entry]) for entry in points} | {BYE: len(levels)}
    drops = [max(map(depth.get, pair)) for pair in pairs if min(map(depth.get, pair)) == 0]
    gaps = [
        abs(round(2 * points[one]) - round(2 * points[other]))
        for one, other in pairs
        if BYE not in (one, other)
    ]
    resting = [row for row in field if {row.entry, BYE} in pairs]
    return (
        sum(met[pair] for pair in pairs),
        sum(map(bool, drops)),
        sum(drops),
        [row.played + row.byes < played for row in resting],
        [row.points for row in resting],
        sum(gaps),
        sum(gap**2 for gap in gaps),
        [-field.index(row) for row in resting],
    )


@pytest.mark.parametrize("size", range(2, 9))
@pytest.mark.parametrize("result", RESULTS)
def test_a_draw_is_the_best_of_those_that_put_off_repeats_longest(size, result):
    for seed, (rounds, absence) in enumerate([(size - 1, 0), (size, 0.1), (size + 2, 0.1), (size, 0.25)]):
        for field, played, pairs in event(size, rounds, result, seed, absence):
            allowed, met = allowed_draws(field, rounds - played), met_so_far(field)

            assert pairs in allowed
            assert faults(pairs, field, played, met) == min(
                faults(each, field, played, met) for each in allowed
            )


@pytest.mark.parametrize(
    ("size", "rounds", "events"),
    [
        (5, 5, 20),
        (6, 5, 20),
        (9, 9, 6),
        (10, 8, 6),
        (10, 9, 6),
        (12, 11, 4),
        (16, 15, 2),
        (20, 19, 1),
        (29, 29, 1),
    ],
)
def test_nothing_repeats_while_there_are_opponents_enough(size, rounds, events):
    for result, seed in [(better_seed_wins, 0), *((anyone_wins, seed) for seed in range(events))]:
        assert set(meetings(size, rounds, result, seed).values()) == {1}


@pytest.mark.parametrize(
    ("size", "rounds", "times"), [(2, 30, 30), (3, 6, 2), (4, 6, 2), (5, 15, 3), (6, 30, 6), (10, 18, 2)]
)
@pytest.mark.parametrize("result", RESULTS)
def test_a_field_too_small_for_its_rounds_meets_equally_often(size, rounds, times, result):
    assert set(meetings(size, rounds, result, 0).values()) == {times}


def test_a_draw_that_runs_out_of_steps_still_has_no_repeat_and_has_the_leaders_meet(monkeypatch):
    monkeypatch.setattr(look_ahead, "_best", lambda *_: None)
    for seed in range(12):
        for field, played, pairs in event(6, 5, anyone_wins, seed):
            allowed, leaders = allowed_draws(field, 5 - played), frozenset(row.entry for row in field[:2])

            assert pairs in allowed
            if field[1].points > field[2].points:
                assert (leaders in pairs) == any(leaders in each for each in allowed)


def test_a_search_for_what_cannot_be_done_stops_at_its_count_of_steps():
    halves = {pair for pair in combinations(range(58), 2) if (pair[0] < 29) == (pair[1] < 29)}
    planner = planning.Planner([str(at) for at in range(58)], halves)

    assert planner.plan(28) is None
    assert planner.steps < 1.1 * planning.STEPS_A_SEARCH


def test_a_plan_is_found_again_in_the_next_round_whatever_the_standings_have_become():
    names, pairs = "ABCDEFGHIJKL", set(combinations(range(12), 2))
    first = [(at, at + 1) for at in range(0, 12, 2)]
    _, *promised = planning.Planner(names, pairs).plan(9, first)

    upside_down = {(11 - other, 11 - one) for one, other in pairs - set(first)}
    found = planning.Planner(names[::-1], upside_down).plan(8)

    assert [[(11 - other, 11 - one) for one, other in each] for each in found] == promised


def field_of(points, *met):
    field = {entry: Row(entry, points=each) for entry, each in zip("ABCDEF", points, strict=False)}
    for one, other in met:
        field[one].opponents.append(other)
        field[other].opponents.append(one)
    return list(field.values())


def test_the_leaders_meet_though_the_gaps_would_be_smaller_with_them_apart():
    field = field_of([3, 3, 2, 2, 0, 0], "CD", "CF")

    assert swiss.draw(field, 3, 0).tables == [("A", "B"), ("C", "E"), ("D", "F")]


def test_the_leaders_meet_though_the_bye_then_goes_higher():
    field = field_of([3, 3, 2, 1, 0], "CD")

    assert swiss.draw(field, 0, 0)[:2] == ([("A", "B"), ("C", "E")], ["D"])


def test_the_widest_spread_of_duplicate_points_still_pairs_neighbours():
    field = [Row(str(at), points=22_000 - 170.0 * at) for at in range(255)]
    field[0].opponents = [field[-1].entry] * 29

    tables, byes, _ = swiss.draw(field, 30, 0)

    assert (tables, byes) == ([(str(at), str(at + 1)) for at in range(0, 254, 2)], ["254"])
