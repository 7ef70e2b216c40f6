from dataclasses import replace

import pytest

from bots.coach.reviews.grades import accuracy, grade, luck_and_play
from games.records.parsing import parse_record
from tests.games.records.making import make_record


def lost(seat, loss, *, auto=False):
    return {"seat": seat, "loss": loss, "grade": grade(loss, 0), "auto": auto}


def split(points, moves, *, seats=2):
    hand = replace(parse_record(make_record(seats=seats, stop_at=0)).hands[0], points=points)
    return [
        (side["margin"], side["play"], side["luck"]) for side in luck_and_play(hand.rules, [(hand, moves)])
    ]


@pytest.mark.parametrize(
    ("loss", "error", "name"),
    [
        (0, 0, None),
        (0.1, 0, None),
        (0.2, 0.01, "inaccuracy"),
        (0.6, 0.1, "mistake"),
        (2, 0, "blunder"),
        (2, 0.7, None),
    ],
)
def test_a_loss_is_graded_only_beyond_the_noise(loss, error, name):
    assert grade(loss, error) == name


def test_a_side_can_lose_the_hand_and_still_have_played_better():
    assert split((1, 3), [lost(0, 0.5), lost(1, 1.5)]) == [(-2, 1, -3), (2, -1, 3)]


def test_partners_share_their_losses():
    assert split((2, 2), [lost(0, 0.5), lost(2, 0.5)], seats=4) == [(0, -1, 1), (0, 1, -1)]


def test_with_three_sides_a_loss_is_shared_by_the_other_two():
    assert split((3, 1, 0), [lost(0, 1)], seats=3) == [(2.5, -1, 3.5), (-0.5, 0.5, -1), (-2, 0.5, -2.5)]


def test_a_hand_that_was_cut_short_has_neither_luck_nor_play():
    assert split(None, [lost(0, 1)]) == [(0, 0, 0), (0, 0, 0)]


def test_accuracy_counts_only_the_moves_that_the_seat_chose():
    moves = [lost(0, 1.2), lost(0, 0), lost(0, 3, auto=True), lost(1, 0.3)]
    assert accuracy(moves, 0) == {
        "moves": 2,
        "loss": 1.2,
        "mean_loss": 0.6,
        "grades": {"blunder": 1, "mistake": 0, "inaccuracy": 0},
    }
    assert accuracy([], 0)["mean_loss"] is None
