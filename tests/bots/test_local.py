import copy

import pytest

from bots.engine.audit import recompute_moves
from bots.engine.matches import built_in, play_hands
from bots.local import Match, play
from games.accounts.builtin import parse_bot
from games.records.checking import check
from games.records.parsing import parse_record
from games.rules.options import Rules


def first(view):
    return view["legal"][0]


@pytest.mark.parametrize(
    ("game", "seats"), [("scopa", 2), ("scopa", 3), ("scopone", 4), ("escoba", 2), ({"hands": 2}, 2)], ids=str
)
def test_a_match_ends_in_a_record_that_verifies_with_its_bots(game, seats):
    match = play([first, *["expert@20"] * (seats - 1)], game, seed=5)
    check(record := parse_record(match.record()))
    assert (record.scores, record.winner, record.seats[0].name) == (match.scores, match.winner, "first")
    assert set(recompute_moves(record)) == {None}


def test_a_seed_gives_the_same_match_as_in_a_tournament():
    names = ["easy", "expert@20"]
    theirs, ours = play_hands(Rules(), [built_in(parse_bot(name)) for name in names], 9), play(names, seed=9)
    assert [hand.moves for hand in ours.hands] == [hand.moves for hand in theirs.hands]
    assert Match().view() != Match().view()


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (None, "A move is like"),
        ({"card": "7D", "capture": "3S"}, "A move is like"),
        ({"card": "8D"}, "is not a card"),
        ({}, "is not a card"),
    ],
)
def test_a_bad_move_is_explained_and_changes_nothing(move, message):
    match = Match(seed=1)
    before = match.view()
    with pytest.raises(ValueError, match=message):
        match.play(move)
    with pytest.raises(ValueError, match="You do not hold"):
        match.play({"card": before["hand"]["table"][0].lower()})
    assert match.view() == before


def test_other_mistakes_are_named():
    over = play([first, first], {"hands": 1})
    for mistake, message in [
        (lambda: Match("briscola"), "is not a game"),
        (lambda: play([first] * 2, "scopone"), "scopone is for 4 players"),
        (lambda: play([first] * 3, Rules()), "seat 2 players, not 3"),
        (lambda: play([first, "exprt"]), "is not a bot"),
        (lambda: Match().view(2), "The seats are 0 to 1"),
        (lambda: Match().record(), "not over"),
        (lambda: over.play({"card": "7D"}), "is over"),
    ]:
        with pytest.raises(ValueError, match=message):
            mistake()


def test_a_copy_plays_on_by_itself():
    match = Match(seed=1)
    before, other = match.view(), copy.deepcopy(match)
    while not other.is_over:
        other.play(first(other.view()))
    assert (match.view(), match.hands) == (before, [])
