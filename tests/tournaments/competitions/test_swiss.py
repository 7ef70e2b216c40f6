"""The Swiss draw, against brute force."""

import random
from collections import Counter

import pytest

from tournaments.competitions.systems import swiss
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
