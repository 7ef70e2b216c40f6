"""The fit, against simulated players of known strength."""

import math
import random
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from tournaments.ratings.fit import Trial, fit

TRUE = {"standard": 1500, "weak": 1320, "strong": 1600, "best": 1700}


def simulate(dice, pairs, luck):
    """With probability `luck`, one draw decides both matches of a pair, favouring the same side in each."""
    trials = Counter()
    for one, other in combinations(TRUE, 2):
        chance = 1 / (1 + 10 ** ((TRUE[other] - TRUE[one]) / 400))
        deal, fresh, shared = dice.random((3, pairs))
        wins = (deal < chance).astype(int) + (np.where(shared < luck, 1 - deal, fresh) < chance)
        trials.update({Trial(one, other, 2, won): int(n) for won, n in enumerate(np.bincount(wins)) if n})
    return trials


def test_it_recovers_known_strengths():
    found = fit(simulate(np.random.default_rng(1), 20_000, luck=0.5), ["standard"])

    assert {name: each.rating for name, each in found.items()} == pytest.approx(TRUE, abs=5)
    assert found["standard"] == (1500, 1500, 1500)


@pytest.mark.parametrize(("pairs", "luck"), [(100, 0), (100, 0.8), (10, 0.5)])
def test_the_intervals_cover_the_truth_about_95_times_in_100(pairs, luck):
    dice = np.random.default_rng(2)
    fits = [fit(simulate(dice, pairs, luck), ["standard"]) for _ in range(400)]

    covered = [each[name].low <= TRUE[name] <= each[name].high for each in fits for name in list(TRUE)[1:]]

    assert 0.93 < np.mean(covered) < 0.975


def test_luck_that_the_pairs_cancel_narrows_the_interval():
    def width(trials):
        _, low, high = fit(trials, ["b"])["a"]
        return high - low

    unpaired = {Trial("a", "b", 1, 1): 50, Trial("a", "b", 1, 0): 50}
    mostly_split = {Trial("a", "b", 2, 2): 3, Trial("a", "b", 2, 1): 44, Trial("a", "b", 2, 0): 3}

    assert width(unpaired) == pytest.approx(2 * 68, abs=2)
    assert width(mostly_split) == pytest.approx(2 * 68 * math.sqrt(12 / 50), abs=4)


def test_two_players_get_the_textbook_difference():
    assert fit({Trial("a", "b", 1, 1): 7600, Trial("b", "a", 1, 1): 2400}, ["b"])["a"].rating == 1700


def test_an_unbeaten_bot_stays_finite_and_rises_with_the_evidence():
    few, many, countless = (fit({Trial("a", "b", 2, 2): pairs}, ["b"])["a"] for pairs in (1, 50, 50_000))

    assert 1500 < few.rating < many.rating < countless.rating < 4000
    assert few.low < 1500 < many.low


def test_the_order_of_the_results_does_not_matter():
    trials = list(simulate(np.random.default_rng(3), 30, 0.5).items())

    assert fit(dict(random.Random(1).sample(trials, len(trials))), ["standard"]) == fit(
        dict(trials), ["standard"]
    )


def test_bots_with_no_path_to_an_anchor_get_no_interval():
    found = fit({Trial("a", "old", 1, 1): 3, Trial("x", "y", 1, 1): 3}, ["new", "old"])

    assert found["old"].rating == 1500
    assert (found["x"].rating + found["y"].rating, found["x"].low, found["y"].high) == (3000, None, None)
