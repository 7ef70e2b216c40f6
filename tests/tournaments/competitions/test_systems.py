"""The pairing systems and duplicate's scoring, against brute force where there is one."""

import random
from collections import Counter
from itertools import combinations

import pytest

from games.rules.options import Rules
from tournaments.competitions.systems import duplicate, knockout, round_robin, swiss
from tournaments.competitions.systems.results import PastRound, TableResult, points_for
from tournaments.competitions.systems.standings import standings


def result(one, other, *scores):
    winner = None if scores[0] == scores[1] else int(scores[1] > scores[0])
    return TableResult((one, other), scores, points_for(winner, both_forfeited=False), winner)


def table_of(entries, past):
    return standings(dict.fromkeys(entries), past, bye_points=1)


def every_draw(entries):
    if len(entries) % 2:
        for bye in entries:
            yield from (
                (tables, [bye]) for tables, _ in every_draw([each for each in entries if each != bye])
            )
    elif not entries:
        yield [], []
    else:
        for other in entries[1:]:
            rest = [each for each in entries[1:] if each != other]
            yield from (([(entries[0], other), *tables], []) for tables, _ in every_draw(rest))


def faults(tables, byes, field, past):
    """In the order in which the rules put them, counted from the rounds themselves."""
    points, order = {row.entry: row.points for row in field}, [row.entry for row in field]
    met = Counter(frozenset(each.entries) for round in past for each in round.results)
    rested = Counter(bye for round in past for bye in round.byes)
    there = [{*round.byes, *(entry for each in round.results for entry in each.entries)} for round in past]
    gaps = [abs(points[one] - points[other]) for one, other in tables]
    return (
        sum(met[frozenset(table)] for table in tables) + sum(rested[bye] for bye in byes),
        any(bye not in present for bye in byes for present in there),
        sum(points[bye] for bye in byes),
        sum(gaps),
        sum(gap**2 for gap in gaps),
        -sum(map(order.index, byes)),
    )


@pytest.mark.parametrize("size", range(2, 10))
def test_a_swiss_draw_is_as_good_as_the_best_of_all_draws(size):
    dice, entries = random.Random(size), list("ABCDEFGHI"[:size])
    for absence in (0, 0, 0.2, 0.2):
        past = []
        for _ in range(size + 1):
            field = [row for row in table_of(entries, past) if dice.random() >= absence]
            if len(field) < 2:
                continue
            present = [row.entry for row in field]

            tables, byes = swiss.draw(field, len(past))

            assert sorted([*byes, *(entry for table in tables for entry in table)]) == sorted(present)
            best = min(faults(*each, field, past) for each in every_draw(present))
            assert faults(tables, byes, field, past) == best
            past.append(
                PastRound([result(*each, dice.randrange(4), dice.randrange(4)) for each in tables], byes)
            )


def test_the_widest_spread_of_duplicate_points_still_pairs_neighbours():
    field = table_of([str(number) for number in range(255)], [])
    for at, row in enumerate(field):
        row.points = 22_000 - 170.0 * at
    field[0].opponents = [field[-1].entry] * 29

    tables, byes = swiss.draw(field, 0)

    assert (tables, byes) == ([(str(at), str(at + 1)) for at in range(0, 254, 2)], ["254"])


def test_ties_go_by_opponents_points_and_then_by_difference():
    past = [
        PastRound([result("A", "B", 11, 0), result("C", "D", 11, 10), result("E", "F", 3, 3)], []),
        PastRound([result("A", "C", 11, 9), result("B", "D", 11, 0)], ["G"]),
    ]

    rows = table_of("GFEDCBA", past)

    assert [(row.entry, row.rank, row.points, row.opponents_points, row.decided_by) for row in rows] == [
        ("A", 1, 2, 2, None),
        ("B", 2, 1, 2, "difference"),
        ("C", 3, 1, 2, "difference"),
        ("G", 4, 1, 0, "opponents_points"),
        ("F", 5, 0.5, 0.5, "level"),
        ("E", 5, 0.5, 0.5, "level"),
        ("D", 7, 0, 2, None),
    ]


@pytest.mark.parametrize(
    ("size", "asked", "groups"), [(2, 1, 1), (5, 1, 1), (8, 1, 1), (11, 3, 3), (5, 4, 2)]
)
def test_in_a_round_robin_each_meets_each_of_its_group_once(size, asked, groups):
    entries = [str(number) for number in range(size)]
    split = round_robin.split(entries, asked)
    rounds = round_robin.rounds_needed(max(map(len, split)))

    draws = [round_robin.draw(split, number, entries) for number in range(1, rounds + 1)]

    assert len(split) == groups
    met = sorted(sorted(table) for draw in draws for table in draw.tables)
    assert met == sorted(sorted(two) for group in split for two in combinations(group, 2))
    rested = sorted(bye for draw in draws for bye in draw.byes)
    assert rested == sorted(entry for group in split if len(group) % 2 for entry in group)


@pytest.mark.parametrize("size", [2, 3, 5, 8, 13, 256])
def test_if_every_favourite_wins_each_round_of_a_knockout_keeps_the_best_seeds(size):
    seeded, past = [f"{seed:03}" for seed in range(size)], []
    rounds = knockout.rounds_needed(size)

    for at in range(rounds):
        tables, byes = knockout.draw(knockout.bracket(seeded, past)[at], seeded)
        assert sorted(byes) == (seeded[: 2**rounds - size] if at == 0 else [])
        past.append(PastRound([result(*table, int(table[0] < table[1]), 0.5) for table in tables], byes))
        through = [tie.through for tie in knockout.bracket(seeded, past)[at]]
        assert sorted(through) == seeded[: 2 ** (rounds - 1 - at)]


def test_leaders_of_one_group_do_not_open_against_each_other():
    seeded = knockout.seed_leaders([("A1", 1), ("B1", 2), ("C1", 3), ("A2", 1), ("B2", 2), ("C2", 3)])

    tables, byes = knockout.draw(knockout.bracket(seeded, [])[0], seeded)

    assert sorted(byes) == ["A1", "B1"]
    assert all(one[0] != other[0] for one, other in tables)


def test_a_duplicate_score_is_the_margin_less_the_mean_of_those_who_held_the_cards():
    tables = [[(4, 0), (1, 3)], [(1, 3), (1, 3)], [(3, 2), (0, 5)]]
    means = duplicate.mean_margins(tables, 2)

    points = [duplicate.points(Rules(hands=2), duplicate.Played(each), means) for each in tables]

    assert (means, points) == ([1, -3], [(4, -4), (-2, 2), (-2, 2)])


@pytest.mark.parametrize("options", [{}, {"napola": True, "re_bello": True}, {"format": "scientifico"}])
def test_forfeiting_never_scores_better_than_playing_on_however_badly(options):
    rules, dice = Rules.from_dict({"hands": 3, **options}), random.Random(1)
    most = duplicate.most_points(rules)
    assert most == {"napola": 33, "format": 24}.get(next(iter(options), None), 22)

    def hands(count):
        return [dice.choice([(0, most), (most, 0), (1, 3), (2, 2)]) for _ in range(count)]

    def score(mine, others, side):
        return duplicate.points(rules, mine, duplicate.mean_margins([mine.hands, *others], 3))[side]

    for _ in range(300):
        others = [hands(dice.choice([0, 1, 3, 3])) for _ in range(dice.randrange(4))]
        played, side = hands(3), dice.randrange(2)
        given_up = duplicate.Played(played[: dice.randrange(3)], [side])
        assert score(given_up, others, side) <= score(duplicate.Played(played), others, side) + 1e-9
