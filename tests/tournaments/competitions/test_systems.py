"""The pairing systems and duplicate's scoring, against brute force where there is one."""

import random
from itertools import combinations

import pytest

from games.rules.options import Rules
from tournaments.competitions.systems import duplicate, knockout, round_robin
from tournaments.competitions.systems.results import PastRound, TableResult, points_for
from tournaments.competitions.systems.standings import standings


def result(one, other, *scores):
    winner = None if scores[0] == scores[1] else int(scores[1] > scores[0])
    return TableResult((one, other), scores, points_for(winner, both_forfeited=False), winner)


def table_of(entries, past):
    return standings(dict.fromkeys(entries), past, bye_points=1)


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
