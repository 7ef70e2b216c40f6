import copy
import random
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_equal  # numpy 2.0 starts a process as it loads this
from pettingzoo.test import api_test, seed_test

from bots.environment import TAKE, ScopaEnv, env
from games.rules.cards import DECK

GAMES = ["scopa", "scopone", "scientifico", "escoba", {"players": 3, "assi": True}]


def steps(game, seed, **options):
    """The environment before each step of a random hand."""
    table, dice = ScopaEnv(game, **options), random.Random(seed)
    table.reset(seed)
    while not table.match.hands:
        yield table
        table.step(dice.choice(allowed(table)))


def allowed(table):
    return np.flatnonzero(table.observe(table.agent_selection)["action_mask"]).tolist()


# It makes these remarks on any observation that carries an action mask, outside its own list of games.
@pytest.mark.filterwarnings(
    "error",
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
    "ignore:Action mask numpy array is all zeros",
)
@pytest.mark.parametrize("game", GAMES, ids=str)
@pytest.mark.parametrize("reward", ["win", "points"])
def test_it_passes_pettingzoos_own_tests(game, reward):
    api_test(env(game, reward=reward), num_cycles=300)
    seed_test(lambda: env(game, reward=reward), num_cycles=100)


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_an_observation_does_not_depend_on_where_hidden_cards_lie(game):
    dice, moved = random.Random(1), 0
    for table in steps(game, seed=2):
        for seat, agent in enumerate(table.agents):
            state, other = table.match._state, copy.copy(table)
            hidden = [
                *state.stock,
                *(card for each in state.held if each != state.held[seat] for card in each),
            ]
            swap = dict(zip(hidden, dice.sample(hidden, len(hidden)), strict=True))
            held = tuple(tuple(swap.get(card, card) for card in each) for each in state.held)
            other.match = copy.copy(table.match)
            other.match._state = replace(state, held=held, stock=tuple(map(swap.get, state.stock)))
            other._begin_turn()
            for action in table._chosen if agent == table.agent_selection else ():
                other.step(action)
            assert_equal(other.observe(agent), table.observe(agent))
            rival = table.agents[seat - 1]
            moved += not np.array_equal(
                other.observe(rival)["observation"], table.observe(rival)["observation"]
            )
    assert moved > 50


def outcomes(table):
    """The move that each sequence of allowed actions makes."""
    plays = len(table.match._state.log)
    for action in allowed(table):
        other = copy.copy(table)
        other.match, other._chosen = copy.copy(table.match), list(table._chosen)
        other.match.hands = []
        other.step(action)
        if other._chosen:
            yield from outcomes(other)
        else:
            made = other.match.hands[0].moves[-1] if other.match.hands else other.match._state.log[plays]
            yield made.card, frozenset(made.capture)


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_the_actions_express_every_legal_move_and_no_other(game):
    choices = 0
    for table in (table for seed in range(6) for table in steps(game, seed) if not table._chosen):
        legal = table.match.view()["legal"]
        assert set(outcomes(table)) == {(move["card"], frozenset(move["capture"])) for move in legal}
        choices += len(legal) > len({move["card"] for move in legal})
    assert choices


def test_a_choice_of_captures_takes_more_steps_by_the_same_agent():
    table = ScopaEnv()
    table.reset(0)
    held, cards = (("7S",), ("KS",)), ("AD", "2D", "4H", "4C", "6C")
    table.match._state = replace(table.match._state, turn=0, held=held, table=cards)
    table._begin_turn()
    move = {"card": "7S", "capture": ["4C", "2D", "AD"]}
    with pytest.raises(ValueError, match="cannot take the action 0"):
        table.step(0)

    table.step(table.action_for(move))
    assert (table.agent_selection, allowed(table)) == (
        "player_0",
        [TAKE + DECK.index(c) for c in ("2D", "4H", "4C", "6C")],
    )
    table.step(table.action_for(move))
    assert allowed(table) == [TAKE + DECK.index(card) for card in ("4H", "4C")]
    table.step(table.action_for(move))

    assert (table.agent_selection, table.match.view()["hand"]["table"]) == ("player_1", ["4H", "6C"])


def test_the_rows_are_as_documented():
    *_, table = zip(range(9), steps("scopone", seed=1), strict=False)
    table, seat = table[1], 2
    hand, rows = (
        table.match.view(seat)["hand"],
        table.observe("player_2")["observation"][:440].reshape(11, 40),
    )
    marked = [{DECK[index] for index in np.flatnonzero(row)} for row in rows]
    played = [{play["card"] for play in hand["log"] if play["seat"] == each} for each in (2, 3, 0, 1)]
    piles = list(map(set, hand["piles"]))
    assert marked[2:] == [set(hand["cards"]), set(hand["table"]), *piles, *played, piles[0] | piles[1]]


@pytest.mark.parametrize("reward", ["win", "points"])
def test_rewards_go_to_both_partners_and_add_up_to_the_result(reward):
    game, totals = env("scopone", reward=reward), [0.0] * 4
    game.reset(seed=4)
    for agent in game.agent_iter():
        observation, gained, terminated, *_ = game.last()
        totals[int(agent[-1])] += gained
        game.step(None if terminated else observation["action_mask"].argmax())
    lead = game.unwrapped.match.scores[0] - game.unwrapped.match.scores[1]
    lead = lead if reward == "points" else np.sign(lead)
    assert totals == [lead, -lead, lead, -lead]
