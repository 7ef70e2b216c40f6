import pytest

from games.rules.cards import DECK
from games.rules.match import winner_at_target, winner_when_conceded
from games.rules.options import Rules
from games.rules.scoring import napola, primiera, score_hand
from tests.games.rules.positions import cards


def awarded(category, *piles, **options):
    scores = score_hand(Rules(players=len(piles), **options), [cards(pile) for pile in piles], [0, 0, 0])
    return [score.points[category] for score in scores]


@pytest.mark.parametrize(
    ("pile", "total"), [("7S 7C 6D 6H KH AS", 78), ("7S 6C AD 5H", 70), ("7S 7C 7D", None), ("", None)]
)
def test_primiera_adds_the_best_card_of_each_of_the_four_suits(pile, total):
    assert primiera(cards(pile)) == total


def test_a_complete_51_beats_three_sevens_without_the_fourth_suit():
    assert primiera(cards("AD 5H KC KS")) == 51
    assert awarded("primiera", "7D 7H 7C", "AD 5H KC KS") == [0, 1]


def test_nobody_scores_primiera_when_no_side_has_four_suits():
    assert awarded("primiera", "7D 7H 7C", "7S") == [0, 0]


def test_a_shared_lead_scores_nothing():
    for category in ("cards", "coins", "primiera"):
        assert awarded(category, "JD JH JC JS", "QD QH QC QS", "2H") == [0, 0, 0]


def test_a_tie_for_second_place_does_not_matter():
    assert awarded("cards", "2H", "3H 4H", "5H") == [0, 1, 0]


def test_a_whole_hand_is_explained():
    first = cards("7S 7C 6D 6H AD 2D 3D 4D AH 2H 3H 4H 5H AC 6C 3C 4C 2C 6S 3S 4S 2S")
    second = tuple(card for card in DECK if card not in first)
    one, other = score_hand(Rules(), [first, second], [1, 2])
    assert one.to_dict() == {
        "total": 3,
        "points": {"cards": 1, "coins": 0, "settebello": 0, "primiera": 1, "scope": 1},
        "cards": 22,
        "coins": 5,
        "primiera": 78,
        "primiera_cards": ["7C", "7S", "6D", "6H"],
    }
    assert other.points == {"cards": 0, "coins": 0, "settebello": 1, "primiera": 0, "scope": 2}
    assert (other.total, other.cards, other.coins, other.primiera) == (3, 18, 5, 73)


def test_re_bello_is_a_point_for_the_king_of_coins():
    assert awarded("re_bello", "KH KC KS", "KD", re_bello=True) == [0, 1]


@pytest.mark.parametrize(
    ("pile", "points"),
    [
        ("AD 2D 4D 5D", 0),
        ("2D 3D 4D", 0),
        ("AH 2H 3H", 0),
        ("3D AD 2D 5D", 3),
        ("AD 2D 3D 4D 5D 6D 7D JD KD", 8),
        ("AD 2D 3D 4D 5D 6D 7D JD QD KD", 10),
    ],
)
def test_napola_is_the_run_of_coins_from_the_ace(pile, points):
    assert napola(cards(pile)) == points


@pytest.mark.parametrize(
    ("scores", "winner"),
    [([10, 3], None), ([11, 10], 0), ([11, 11], None), ([12, 13], 1), ([12, 12, 3], None), ([3, 3, 11], 2)],
)
def test_a_side_wins_at_the_target_only_if_it_leads_alone(scores, winner):
    assert winner_at_target(Rules(players=len(scores)), scores) == winner


@pytest.mark.parametrize(
    ("scores", "loser", "winner"),
    [([10, 0], 0, 1), ([0, 0], 1, 0), ([9, 2, 3], 0, 2), ([9, 2, 2], 0, None), ([0, 0, 0], 2, None)],
)
def test_when_a_side_concedes_the_best_of_the_others_wins(scores, loser, winner):
    assert winner_when_conceded(scores, loser) == winner
