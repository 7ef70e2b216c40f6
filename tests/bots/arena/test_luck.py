from statistics import mean, stdev

import pytest

from bots.arena.luck import luck_of
from bots.engine.matches import built_in, play_hand
from games.accounts.builtin import current
from games.rules.options import Rules
from tests.bots.arena.test_arena_command import arena, report


@pytest.fixture(scope="module")
def hands():
    """Side 0's margin and luck, between players that the value network has never met."""
    rules, players = Rules(), [built_in(current("standard")), built_in(current("easy"))]
    played = (play_hand(rules, players, seed, number=1, scores=(0, 0), ply=0) for seed in range(200))
    return [(hand.points[0] - hand.points[1], luck_of(rules, hand, 0), hand) for hand in played]


def test_luck_averages_zero_even_when_one_side_plays_better(hands):
    lucks = [luck for _, luck, _ in hands]
    assert abs(mean(lucks)) < 2 * stdev(lucks) / len(lucks) ** 0.5


def test_a_margin_less_its_luck_varies_less(hands):
    assert stdev(margin - luck for margin, luck, _ in hands) < 0.9 * stdev(margin for margin, *_ in hands)


def test_one_sides_good_luck_is_the_others_bad_luck(hands):
    _, luck, hand = hands[0]
    assert luck_of(Rules(), hand, 1) == -luck != 0


def test_subtracting_luck_changes_the_points_and_nothing_else():
    contest = ("standard", "easy", "--pairs=10")
    plain, adjusted = report(*contest), report(*contest, "--subtract-luck")
    changed = {name for name in plain if plain[name] != adjusted[name]} - {"a", "b"}
    assert changed == {"points_per_hand", "luck_subtracted"}
    assert "less luck" in arena(*contest, "--subtract-luck")
