import pytest

from bots.engine.audit import recompute_moves
from games.models import Match
from games.records.checking import check
from games.records.parsing import parse_record
from tests.games.records.making import make_record
from tests.games.replays.storing import store
from tests.support.callers import problem

WON = make_record(3, target=7)
PLIES = 36 * len(WON["hands"])


@pytest.mark.parametrize("ply", [0, 35, 36, PLIES - 1])
def test_a_branch_begins_at_that_position_as_a_private_unrated_match(ada, bea, ply):
    match = store(WON, bea, "standard", public=True)
    replay = ada.ok("GET", f"{match}/replay/{ply // 36 + 1}")
    frame = replay["frames"][ply % 36]

    view = ada.ok("POST", f"{match}/branch", {"ply": ply})

    assert (view["ply"], view["seat"], view["legal"]) == (ply, frame["turn"], frame["legal"])
    assert (view["hand"]["cards"], view["hand"]["table"]) == (frame["cards"][view["seat"]], frame["table"])
    assert (view["scores"], view["origin"]) == (replay["scores_before"], {"match": replay["id"], "ply": ply})
    assert (view["kind"], view["rated"], view["public"]) == ("practice", False, False)
    assert ada.view(view) == view


def test_a_branch_goes_on_with_that_deck_and_then_a_fresh_one_and_verifies(worker, ada):
    origin = make_record(3, target=21, stop_at=80)
    view = ada.ok("POST", f"{store(origin, ada, 'easy')}/branch", {"ply": 64})
    while (view := ada.await_turn(view))["hand"]["number"] == 2:
        ada.move(view)
    ada.ok("POST", f"/matches/{view['id']}/resign")
    record = ada.ok("GET", f"/matches/{view['id']}/record")

    copied, branched, fresh = record["hands"]
    assert copied == origin["hands"][0]
    assert branched["deck"] == origin["hands"][1]["deck"]
    assert branched["moves"][:28] == origin["hands"][1]["moves"][:28]
    assert branched["salt"] != origin["hands"][1]["salt"]
    assert fresh["deck"] not in [hand["deck"] for hand in origin["hands"]]
    check(parse_record(record))
    assert recompute_moves(parse_record(record))[None] >= 4


def test_i_keep_my_seat_bots_keep_theirs_and_expert_stands_in_for_people(ada, bea):
    match = store(make_record(format="scopone", stop_at=9), bea, "easy", ada, "master")

    def names(**body):
        return [seat["name"] for seat in ada.ok("POST", f"{match}/branch", {"ply": 3, **body})["seats"]]

    assert names() == ["expert", "easy", "Ada", "master"]
    assert names(seat=1, bot="standard") == ["standard", "Ada", "standard", "standard"]


def test_a_conceded_match_can_be_taken_up_where_it_stopped(ada):
    match = store(make_record(stop_at=36, target=21), ada)
    assert ada.ok("POST", f"{match}/branch", {"ply": 36})["hand"]["number"] == 2
    assert problem(ada.post(f"{match}/branch", {"ply": 37})) == (422, "no_such_position")


@pytest.mark.parametrize("ply", [0, 35, 40])
def test_a_match_in_progress_cannot_be_branched_anywhere(ada, ply):
    match = store(make_record(stop_at=40, target=21), ada, finished=False)
    assert problem(ada.post(f"{match}/branch", {"ply": ply, "seat": 1})) == (409, "match_not_finished")


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({"ply": PLIES}, 422),
        ({"ply": 1, "seat": 2}, 422),
        ({}, 400),
        ({"ply": -1}, 400),
        ({"ply": 1, "bot": "open"}, 400),
        ({"ply": 1, "rated": True}, 400),
    ],
)
def test_a_bad_request_makes_no_match(ada, body, status):
    assert problem(ada.post(f"{store(WON)}/branch", body))[0] == status
    assert Match.objects.count() == 1


def test_a_branch_needs_a_token(anyone):
    assert problem(anyone.post("/matches/any/branch", {"ply": 0})) == (401, "token_required")
