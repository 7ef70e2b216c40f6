import copy
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from bots.engine.players import PLAYERS, choose
from games.accounts.builtin import LEVELS, MAX_BUDGET, VERSIONS, Bot, current, is_shipped
from games.rules.moves import Move
from games.rules.options import Rules
from tests.bots.engine.hands import SOME_RULES, choices, crowded_table, first_turn, random_hand, view_of


def quick(level):
    return current(level)._replace(budget=min(current(level).budget, 40))


def shuffled(view, random):
    view = copy.deepcopy(view)
    hand = view["hand"]
    captures = [move["capture"] for move in view["legal"] + hand["log"]]
    for items in (view["legal"], hand["cards"], hand["table"], hand["opening"], *hand["piles"], *captures):
        random.shuffle(items)
    return view


@pytest.mark.parametrize("level", LEVELS)
def test_every_format_and_option_gets_a_legal_move_whatever_the_order_of_the_lists(level):
    for seed, rules in enumerate(SOME_RULES):
        for state in choices(rules, seed)[seed % 4 :: 4]:
            move = choose(view_of(state), quick(level), seed)
            again = choose(shuffled(view_of(state), Random(seed)), quick(level), seed)
            assert move in state.legal_moves()
            assert (move.card, set(move.capture)) == (again.card, set(again.capture))


@pytest.mark.parametrize("level", LEVELS)
def test_a_crowded_table_gets_a_legal_move(level):
    state = crowded_table()
    assert choose(view_of(state), current(level), 1) in state.legal_moves()


@pytest.mark.parametrize("version", [1, 2])
def test_threads_do_not_disturb_each_other(version):
    views = [view_of(state) for state in choices(Rules("scopone", 4), 3)]
    profile = Bot("master", version, 100)
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(lambda view: choose(view, profile, 5), views))
    assert together == [choose(view, profile, 5) for view in views]


def test_easy_takes_the_most_cards_and_breaks_ties_by_its_seed():
    assert choose(first_turn("7S 6C JH", "7D AH 2S 3C"), current("easy"), 0).card == "6C"
    trails = {choose(first_turn("AS 2C 3H", "7D JH QS KC"), current("easy"), seed).card for seed in range(30)}
    assert trails == {"AS", "2C", "3H"}


@pytest.mark.parametrize("level", LEVELS[1:])
def test_the_settebello_comes_before_more_cards(level):
    assert choose(first_turn("7S 5C QH", "7D 2H 3S KC"), current(level), 0) == Move("7S", ("7D",))


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_scopa_is_taken(level):
    assert choose(first_turn("KS 4C QH", "AH 2H 3S 4D"), current(level), 0).card == "KS"


def test_standard_does_not_leave_an_easy_sweep():
    assert choose(first_turn("KS 2C KD", "KH 2H 3S 4C"), current("standard"), 0) == Move("2C", ("2H",))


def test_a_seat_that_is_not_in_turn_is_refused():
    state = random_hand(Rules(), 0)[0]
    with pytest.raises(ValueError, match="not this seat's turn"):
        choose(view_of(state, seat=state.dealer), current("easy"), 0)


def test_only_known_versions_at_sound_budgets_are_shipped():
    assert all(is_shipped(current(level)) for level in LEVELS)
    assert is_shipped(Bot("master", 1, MAX_BUDGET))
    assert list(PLAYERS) == list(VERSIONS)
    assert {level for level, _ in VERSIONS} == set(LEVELS)
    strangers = [
        ("guru", 1, 0),
        ("easy", 99, 0),
        ("easy", 1, 5),
        ("expert", 1, 0),
        ("master", 1, MAX_BUDGET + 1),
    ]
    for stranger in strangers:
        assert not is_shipped(Bot(*stranger))
        with pytest.raises(ValueError, match="cannot play as"):
            choose(first_turn("7S 6C KH", "7D AH 2S 3C"), Bot(*stranger), 0)
