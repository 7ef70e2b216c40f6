from itertools import accumulate

import pytest

from bots.engine.matches import built_in, play_hands
from bots.engine.players import choose
from games.accounts.builtin import current
from games.rules.deal import is_void
from games.rules.fairness import bot_seed
from games.rules.hand import HandState
from games.rules.match import winner_at_target
from games.rules.options import Rules
from games.rules.scoring import score_hand
from games.rules.view import seat_view

EASY, STANDARD = current("easy"), current("standard")


def play_bots(rules, bots, seed):
    return play_hands(rules, list(map(built_in, bots)), seed)


def test_a_match_can_be_recomputed_from_its_hands():
    rules, bots = Rules(players=3), [EASY, STANDARD, EASY]
    match, scores = play_bots(rules, bots, 7), (0, 0, 0)
    plies = accumulate((len(hand.moves) for hand in match.hands), initial=0)
    for number, (hand, first_ply) in enumerate(zip(match.hands, plies, strict=False), 1):
        assert winner_at_target(rules, scores) is None
        assert hand.dealer == (match.hands[0].dealer + number - 1) % 3
        state = HandState.deal(rules, hand.dealer, hand.deck)
        for ply, move in enumerate(hand.moves, first_ply):
            view = seat_view(state, state.turn, number=number, scores=scores)
            assert choose(view, bots[state.turn], bot_seed(hand.salt, ply)) == move
            state = state.play(*move)
        assert hand.points == tuple(side.total for side in score_hand(rules, state.piles, state.scope))
        scores = tuple(map(sum, zip(scores, hand.points, strict=True)))
    assert (match.scores, match.winner) == (scores, winner_at_target(rules, scores))


def test_swapping_the_players_keeps_the_deals():
    there, back = play_bots(Rules(), [EASY, STANDARD], 3), play_bots(Rules(), [STANDARD, EASY], 3)
    for one, other in zip(there.hands, back.hands, strict=False):
        assert (one.dealer, one.deck, one.salt) == (other.dealer, other.deck, other.salt)
        assert one.moves != other.moves


def test_deals_differ_between_seeds_and_are_never_void():
    rules = Rules(target=1)
    hands = [play_bots(rules, [EASY, EASY], seed).hands[0] for seed in range(40)]
    assert len({hand.deck for hand in hands}) == len({hand.salt for hand in hands}) == 40
    assert {hand.dealer for hand in hands} == {0, 1}
    assert not any(is_void(rules, hand.deck) for hand in hands)


def test_the_wrong_number_of_players_is_refused():
    with pytest.raises(ValueError, match="seat 2 players, not 3"):
        play_bots(Rules(), [EASY] * 3, 0)
