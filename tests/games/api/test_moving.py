from hashlib import sha256

import pytest

from games.models import Move
from games.records.checking import check
from games.records.parsing import parse_record
from tests.support.callers import Caller, play_together, problem, seat_together
from tests.support.rigging import rigged


@pytest.fixture
def view(ada, bea):
    return rigged(ada, bea, cards="7S 5S KD", table="AD 6H 3C 4S")


def send(caller, view, **move):
    return caller.post(f"/matches/{view['id']}/moves", {"ply": view["ply"], **move})


def test_a_capture_goes_to_the_pile_and_passes_the_turn(ada, view):
    after = ada.move(view, {"card": " 7♠", "capture": ["4s", "3♣\ufe0f"]})

    assert after["hand"]["log"] == [{"seat": 0, "card": "7S", "capture": ["3C", "4S"], "scopa": False}]
    assert (after["hand"]["table"], after["hand"]["piles"]) == (["AD", "6H"], [["7S", "3C", "4S"], []])
    assert (after["ply"], after["turn"], after["legal"]) == (1, 1, [])
    assert after["version"] > view["version"]


def test_a_capture_left_out_means_the_only_play(ada, view):
    assert ada.move(view, {"card": "5S"})["hand"]["log"][0]["capture"] == ["AD", "4S"]


@pytest.mark.parametrize(
    ("move", "rule", "options"),
    [
        ({"card": "7S"}, "capture_ambiguous", 2),
        ({"card": "7S", "capture": []}, "must_capture", 2),
        ({"card": "7S", "capture": ["6H"]}, "wrong_sum", 2),
        ({"card": "5S", "capture": ["5H"]}, "not_on_table", 1),
        ({"card": "2H"}, "card_not_held", 0),
    ],
)
def test_an_illegal_move_names_its_rule_and_what_the_card_may_do(ada, view, move, rule, options):
    response = send(ada, view, **move)

    assert problem(response) == (422, "illegal_move")
    assert response.json()["rule"] == rule
    assert response.json()["legal"] == [each for each in view["legal"] if each["card"] == move["card"]]
    assert len(response.json()["legal"]) == options
    assert ada.view(view) == view


@pytest.mark.parametrize(
    "move",
    [
        {"card": "8S"},
        {"card": 7},
        {"card": "7S", "capture": ["3C", "3c"]},
        {"card": "7S", "capture": ["7S"]},
        {"card": "7S", "capture": "3C"},
        {"card": "5S", "ply": "0"},
        {"card": "5S", "ply": False},
        {"card": "5S", "ply": -1},
        {"card": "5S", "ply": 10**30},
        {},
    ],
)
def test_a_malformed_move_is_a_400(ada, view, move):
    assert problem(send(ada, view, **move)) == (400, "invalid_request")


def test_a_wrong_ply_or_turn_is_a_409_with_the_view(ada, bea, view):
    early, out_of_turn = send(ada, view, card="5S", ply=1), send(bea, view, card="2H")

    assert (problem(early), early.json()["view"]) == ((409, "wrong_ply"), view)
    assert (problem(out_of_turn), out_of_turn.json()["view"]) == ((409, "not_your_turn"), bea.view(view))


def test_a_move_sent_again_changes_nothing_however_late(ada, bea, view):
    move = {"card": "7S", "capture": ["AD", "6H"]}
    assert ada.move(view, move) == ada.move(view, move)

    for moves in (1, 40, 10_000):
        latest = play_together([ada, bea], view, moves)
        assert ada.move(view, {"card": "7s", "capture": ["6H", "AD"]}) == latest
        assert Move.objects.count() == latest["ply"]


def test_another_move_at_a_past_ply_is_refused(ada, bea, view):
    ada.move(view, {"card": "7S", "capture": ["AD", "6H"]})

    assert problem(send(ada, view, card="7S", capture=["3C", "4S"])) == (409, "wrong_ply")
    assert problem(send(ada, view, card="7S")) == (409, "wrong_ply")
    assert problem(send(bea, view, card="7S", capture=["AD", "6H"])) == (409, "wrong_ply")


def test_the_last_play_scores_the_hand_and_deals_the_next(ada, bea, view):
    after = play_together([ada, bea], view, 36)

    (result,) = after["results"]
    assert after["scores"] == [side["total"] for side in result["sides"]]
    assert sum(side["cards"] for side in result["sides"]) == 40
    assert sum(side["coins"] for side in result["sides"]) == 10
    assert all(side["total"] == sum(side["points"].values()) for side in result["sides"])
    assert all(
        (len(side["primiera_cards"]) == 4) == (side["primiera"] is not None) for side in result["sides"]
    )
    assert (after["previous"]["number"], len(after["previous"]["log"])) == (1, 36)
    assert (after["hand"]["number"], after["hand"]["dealer"], after["hand"]["log"], after["turn"]) == (
        2,
        0,
        [],
        1,
    )


@pytest.mark.parametrize(
    "rules",
    [{"players": 3, "target": 4}, {"format": "scopone", "target": 1}, {"format": "scientifico", "target": 9}],
)
def test_a_finished_match_has_a_record_that_verifies(db, anyone, rules):
    callers = [Caller.guest() for _ in range(rules.get("players", 4))]
    first = seat_together(*callers, rules=rules)
    assert problem(anyone.get(f"/matches/{first['id']}/record")) == (409, "match_not_finished")

    last = play_together(callers, first)

    record = anyone.ok("GET", f"/matches/{first['id']}/record")
    check(parse_record(record))
    assert (last["status"], last["turn"], last["legal"]) == ("finished", None, [])
    assert (record["scores"], record["winner"], record["ending"]) == (
        last["scores"],
        last["winner"],
        "target",
    )
    hand = record["hands"][0]
    assert (
        sha256(f"{hand['salt']}:{','.join(hand['deck'])}".encode()).hexdigest() == first["hand"]["commitment"]
    )


def test_resigning_loses_and_can_be_repeated(ada, bea, view):
    resigned = ada.ok("POST", f"/matches/{view['id']}/resign")

    assert [resigned[key] for key in ("status", "ending", "winner", "ended_by")] == [
        "finished",
        "resignation",
        1,
        0,
    ]
    assert ada.ok("POST", f"/matches/{view['id']}/resign") == resigned
    assert problem(bea.post(f"/matches/{view['id']}/resign")) == (409, "match_over")
    assert problem(send(ada, view, card="5S")) == (409, "match_over")
    assert ada.ok("GET", f"/matches/{view['id']}/record")["hands"][0]["points"] is None


def test_nobody_wins_when_one_of_three_resigns_and_the_others_are_level(ada):
    view = ada.create("me", "easy", "easy")

    assert ada.ok("POST", f"/matches/{view['id']}/resign")["winner"] is None
