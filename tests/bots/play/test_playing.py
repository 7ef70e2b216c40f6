"""Bots at live tables: their tasks, and what happens when one is lost, repeated or fails."""

from functools import partial

from bots.engine import players
from bots.play import turns
from bots.play.tasks import play_bot_turn, sweep
from games.accounts.builtin import LEVELS
from games.core import broker
from games.models import Match, Move, Seat
from games.play.game import load
from games.records.checking import check
from games.records.parsing import parse_record
from games.rules.fairness import bot_seed
from tests.support.rigging import let_time_run_out, make_overdue
from tests.support.waiting import eventually


def bots_turn(caller):
    view = caller.create("me", "standard")
    return caller.move(view) if view["legal"] else view


def test_a_worker_plays_every_level_to_the_end_of_a_match(worker, ada):
    view = ada.play_out(
        ada.create("me", *LEVELS[-3:], rules={"format": "scopone", "target": 1, "napola": True})
    )

    record = ada.ok("GET", f"/matches/{view['id']}/record")
    check(parse_record(record))
    assert record["ending"] == "target"
    assert not Move.objects.filter(auto=True).exists()


def test_a_bot_is_given_its_view_and_a_seed_from_the_salt(ada, monkeypatch):
    view, given, choose = bots_turn(ada), [], players.choose
    monkeypatch.setattr(players, "choose", lambda *arguments: given.append(arguments) or choose(*arguments))
    hand = load(view["id"]).hand

    play_bot_turn(view["id"], view["ply"])

    ((seen, _, seed),) = given
    assert seed == bot_seed(hand.salt, view["ply"])
    assert set(seen) == {"rules", "seat", "scores", "legal", "hand"}
    assert not [card for card in (*hand.state.held[0], *hand.state.stock) if card in str(seen)]


def test_a_task_delivered_twice_makes_one_move(ada):
    view = bots_turn(ada)
    stale = load(view["id"])

    play_bot_turn(view["id"], view["ply"])
    play_bot_turn(view["id"], view["ply"])
    turns.take_turn(stale)

    assert ada.view(view)["ply"] == view["ply"] + 1


def test_a_bot_does_not_move_after_a_resignation(ada):
    view = bots_turn(ada)
    stale = load(view["id"])
    resigned = ada.ok("POST", f"/matches/{view['id']}/resign")

    turns.take_turn(stale)

    assert ada.view(view) == resigned


def test_the_sweeper_finds_a_turn_whose_task_was_lost(worker, ada, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(broker, "enqueue", lambda *arguments: False)
        view = bots_turn(ada)
    make_overdue(view)

    sweep.delay()

    assert eventually(lambda: ada.view(view)["legal"])


def test_a_bot_that_keeps_failing_gives_way_to_a_legal_move(ada, monkeypatch, caplog):
    view = bots_turn(ada)
    monkeypatch.setattr(players, "choose", partial(divmod, 1))

    for _ in range(turns.TURNS.tries - 1):
        let_time_run_out(view)
    assert (ada.view(view)["ply"], caplog.text.count("TypeError")) == (view["ply"], 2)
    let_time_run_out(view)

    assert ada.view(view)["hand"]["log"][-1]["auto"] is True
    assert "failed 3 times" in caplog.text
    assert Match.objects.get().attempts == 0


def test_a_version_that_only_a_later_release_has_gets_a_marked_stand_in(ada):
    view = bots_turn(ada)
    Seat.objects.filter(bot_level="standard").update(bot_version=99)
    Match.objects.update(version=view["version"] + 1)

    play_bot_turn(view["id"], view["ply"])

    assert ada.view(view)["hand"]["log"][-1]["auto"] is True
