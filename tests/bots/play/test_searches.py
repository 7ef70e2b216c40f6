"""Searches wait in a line of their own, in which players have equal shares."""

from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.db import OperationalError
from django.utils import timezone

from bots.coach.hints.models import Hint
from bots.coach.hints.tasks import find_hint
from bots.play import searches, turns
from bots.play.tasks import attend, play_bot_turn, sweep
from games.core import broker, shares
from games.models import Match, Move, Pulse
from games.play.game import load
from scopa_service.monitoring import task_trace  # noqa: F401 - gives the gauges their sources
from scopa_service.monitoring.scrape import _from_processes
from tests.support.askers import ELSEWHERE, FLOOD, calling_from, fresh_rota  # noqa: F401
from tests.support.callers import Caller
from tests.support.rigging import let_time_run_out, make_overdue, rigged


@pytest.fixture
def line(monkeypatch):
    """As in a live worker whose search threads are all busy."""
    monkeypatch.setattr(searches, "line", searches.SearchQueue())
    monkeypatch.setattr(searches, "_threads", 2)
    monkeypatch.setattr(searches, "close_old_connections", lambda: None)  # the test's is in a transaction
    return searches.line


def call_bot(caller, level="expert"):
    view = caller.create("me", level)
    view = caller.move(view) if view["legal"] else view
    play_bot_turn(view["id"], view["ply"])
    return view


def order(line, cost):
    """The players, as their searches are taken one at a time."""
    taken = []
    while line.waiting:
        search = line.take()
        taken.append(search.player)
        line.finish(search, cost[search.player])
    return taken


def test_cheap_bots_and_clocks_do_not_wait_for_searches_or_hints(line, ada, bea):
    waiting = call_bot(ada)
    mine = ada.view(call_bot(ada, "standard"))
    find_hint(mine["id"], mine["ply"])

    timed = rigged(ada, bea, cards="7S 5S KD", table="AD 6H 3C 4S", turn_seconds=5)
    let_time_run_out(timed)

    assert ada.view(call_bot(bea, "easy"))["turn"] == 0
    assert (ada.view(timed)["ply"], ada.view(waiting)["ply"], Hint.objects.count()) == (1, waiting["ply"], 0)
    queued = next(family for family in _from_processes() if family.name == "scopa_queued_tasks")
    assert {sample.labels["queue"]: sample.value for sample in queued.samples}["live"] == 2
    for _ in range(2):
        search = line.take()
        search.run()
        line.finish(search, 0)
    assert (ada.view(waiting)["ply"], Hint.objects.count()) == (waiting["ply"] + 1, 1)


def test_players_get_equal_time_however_many_searches_they_ask_for(line, ada, bea):
    for caller in [ada] * 6 + [bea] * 5:
        call_bot(caller)

    taken = order(line, {ada.id: 1, bea.id: 0.3})

    assert taken == [ada.id, *[bea.id] * 4, ada.id, bea.id, *[ada.id] * 4]


def test_a_newcomer_goes_next_and_has_little_credit_for_having_been_away(line, ada, bea, monkeypatch):
    clock = [0]
    monkeypatch.setattr(shares, "time", SimpleNamespace(monotonic=lambda: clock[0]))

    def search_for(seconds):
        search = line.take()
        clock[0] += seconds
        line.finish(search, seconds)
        return search.player

    for _ in range(9):
        call_bot(ada)
    for _ in range(6):
        search_for(5)
    for _ in range(3):
        call_bot(bea)

    assert [search_for(5) for _ in range(6)] == [bea.id, ada.id] * 3


def test_the_guests_of_one_address_have_one_share_between_them(line, bea):
    guests = [Caller.guest() for _ in range(3)]
    with calling_from(FLOOD):
        for guest in guests:
            call_bot(guest)
    with calling_from(ELSEWHERE):
        call_bot(bea), call_bot(bea)

    taken = order(line, {bea.id: 0.3} | {guest.id: 1 for guest in guests})

    assert taken == [guests[0].id, bea.id, bea.id, guests[1].id, guests[2].id]


def test_a_player_and_their_bot_accounts_have_one_thread_between_them(line, bea):
    owner = Caller.registered()
    for caller in (owner, owner.new_bot(), owner, bea):
        call_bot(caller)

    assert [line.take().player, line.take().player] == [owner.id, bea.id]


def test_a_waiting_turn_is_neither_sent_again_nor_counted(line, ada, monkeypatch):
    view, sent = call_bot(ada), []
    monkeypatch.setattr(broker, "enqueue", lambda *task: sent.append(task))
    for _ in range(5):
        make_overdue(view)
        searches.hold(line.held_since(float("inf")))
        sweep()
        attend(view["id"], view["ply"])  # from a sweep that came before the hold

    assert (sent, line.waiting, Match.objects.get().attempts) == ([], 1, 0)


def test_a_hold_does_not_put_off_a_clock(ada, bea):
    match = make_overdue(rigged(ada, bea, cards="7S 5S KD", table="AD 6H 3C 4S", turn_seconds=5))
    searches.hold([match.id])
    assert Match.objects.get().due_at == match.due_at


def test_a_late_sweep_leaves_the_turns_whose_tasks_are_behind_it(line, ada, monkeypatch):
    due, sent = make_overdue(call_bot(ada)).due_at.timestamp(), []
    monkeypatch.setattr(broker, "enqueue", lambda *task: sent.append(task))
    for sent_at, count in ((due - 1, 0), (due + 1, 1)):
        sweep.push_request(sent_at=sent_at)
        sweep.run()
        sweep.pop_request()
        assert len(sent) == count


def test_a_match_that_ended_while_it_waited_is_not_searched(line, ada):
    view, searched = ada.create("me", "expert"), []
    search = searches.Search(load(view["id"]), searched.append, asked_at=0)
    ada.ok("POST", f"/matches/{view['id']}/resign")
    search.run()
    assert not searched


@pytest.mark.parametrize("noticed", [False, True])
def test_a_move_that_could_not_be_stored_is_not_the_bots_crash(ada, monkeypatch, noticed):
    def full_disk(*arguments, **named):
        raise OperationalError("could not extend file")

    Pulse.objects.create(id=1, at=timezone.now() + timedelta(minutes=-10 if noticed else 10))
    view = ada.create("me", "easy")
    view = ada.move(view) if view["legal"] else view
    with monkeypatch.context() as patch:
        patch.setattr(turns, "make_move", full_disk)
        for _ in range(turns.TURNS.tries + 2):
            with pytest.raises(OperationalError):
                let_time_run_out(view)

    let_time_run_out(view)

    assert Move.objects.get(ply=view["ply"]).auto is False
