from datetime import datetime, timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

from bots.engine.players import choose
from bots.play.tasks import attend
from games.accounts.builtin import current
from games.models import Match, Move, Pulse
from games.play.clocks import OUTAGE_AFTER, give_time, in_outage, take_pulse
from games.play.game import load
from games.records.checking import check
from games.records.parsing import parse_record
from games.rules.fairness import bot_seed
from tests.support.callers import Caller, play_together, seat_together
from tests.support.rigging import let_time_run_out, make_overdue, rigged


@pytest.fixture
def pair(db):
    return [Caller.registered(), Caller.registered()]


def start(pair, **body):
    return rigged(*pair, cards="7S 5S KD", table="AD 6H 3C 4S", **{"turn_seconds": 600} | body)


def take_turns(pair, view, pattern):
    """Seat 0 moves at each "m" and times out at each "t"; seat 1 always answers."""
    for step in pattern:
        assert pair[0].view(view)["turn"] == 0
        if step == "t":
            let_time_run_out(view)
        play_together(pair, view, 1 + (step == "m"))
    return pair[0].view(view)


def minutes_left(view):
    return (datetime.fromisoformat(view["deadline"]) - timezone.now()) / timedelta(minutes=1)


def test_standard_plays_the_turn_that_timed_out(pair):
    view = start(pair)
    expected = choose(view, current("standard"), bot_seed(load(view["id"]).hand.salt, 0))

    let_time_run_out(view)

    after = pair[0].view(view)
    assert after["hand"]["log"] == [{"seat": 0, **expected.to_dict(), "scopa": False, "auto": True}]
    assert 9 < minutes_left(after) <= 10


def test_nothing_happens_before_the_deadline(pair):
    view = start(pair)

    attend(view["id"], 0)

    assert pair[0].view(view) == view


def test_the_third_timeout_in_a_row_forfeits(pair):
    view = start(pair)
    assert take_turns(pair, view, "mttmttmttmtt")["status"] == "playing"

    after = take_turns(pair, view, "t")

    assert (after["ending"], after["winner"], after["ended_by"]) == ("timeout", 1, 0)
    record = pair[0].ok("GET", f"/matches/{view['id']}/record")
    check(parse_record(record))
    assert sum(move.get("auto", False) for move in record["hands"][0]["moves"]) == 8


def test_the_sixth_timeout_forfeits_a_rated_match(pair):
    view = start(pair, rated=True)

    assert take_turns(pair, view, "ttmttmtm")["status"] == "playing"
    assert take_turns(pair, view, "t")["ending"] == "timeout"


@pytest.mark.parametrize(("rated", "ending", "winner"), [(False, "aborted", None), (True, "timeout", 1)])
def test_never_moving_aborts_an_unrated_match_and_loses_a_rated_one(pair, rated, ending, winner):
    view = take_turns(pair, start(pair, rated=rated), "ttt")

    assert (view["ending"], view["winner"]) == (ending, winner)


def test_the_first_turn_of_a_new_hand_has_time_to_read_the_score(pair, monkeypatch):
    view, now = start(pair, rules={"target": 51}), timezone.now().replace(microsecond=0)
    monkeypatch.setattr(timezone, "now", lambda: now)

    assert [minutes_left(play_together(pair, view, moves)) for moves in (35, 1, 1)] == [10, 10.25, 10]


def test_a_clockless_match_is_aborted_after_thirty_days(pair):
    view = play_together(pair, seat_together(*pair), 4)
    assert view["deadline"] is None
    assert (datetime.fromisoformat(view["expires_at"]) - timezone.now()).days == 29

    let_time_run_out(view)

    assert pair[0].view(view)["status"] == "aborted"


def test_an_outage_costs_nobody_a_turn(pair):
    view = start(pair)
    Pulse.objects.create(id=1, at=timezone.now() - timedelta(minutes=10))

    for _ in range(5):
        let_time_run_out(view)
    take_pulse()
    attend(view["id"], 0)

    after = pair[0].view(view)
    assert (after["ply"], after["version"], Match.objects.get().attempts) == (0, view["version"] + 1, 1)
    assert minutes_left(after) > 9


def test_a_steady_pulse_extends_nothing(pair):
    take_pulse()
    match = make_overdue(start(pair))

    take_pulse()

    assert Match.objects.get().deadline == match.deadline


def test_a_failed_trial_of_storing_moves_stops_the_clocks_until_one_passes(pair, monkeypatch, client):
    def full_disk(rows):
        raise OperationalError("could not extend file")

    view = start(pair)
    take_pulse()
    with monkeypatch.context() as patch:
        patch.setattr(Move.objects, "bulk_create", full_disk)
        for in_doubt in (True, False):  # the process whose move failed, and any other
            with pytest.raises(OperationalError):
                take_pulse(in_doubt=in_doubt)
            let_time_run_out(view)
            assert client.get("/readyz").status_code == 503

    take_pulse()

    assert (client.get("/readyz").status_code, Move.objects.count()) == (200, 0)
    assert minutes_left(pair[0].view(view)) > 0


def test_the_usual_pulse_is_two_statements(db, django_assert_num_queries):
    take_pulse()
    before = Pulse.objects.get().at
    with django_assert_num_queries(2):
        take_pulse()
    assert Pulse.objects.get().at > before


def test_a_pulse_that_was_under_way_does_not_end_the_outage_that_another_process_has_found(db, monkeypatch):
    def the_other_trial_fails_just_after():
        Pulse.objects.update(at=timezone.now() - OUTAGE_AFTER)
        return False

    take_pulse()
    Pulse.objects.update(at=timezone.now() - OUTAGE_AFTER * 0.6)
    monkeypatch.setattr("games.play.clocks.in_outage", the_other_trial_fails_just_after)

    take_pulse()

    assert in_outage()


def test_a_player_whom_the_server_refused_has_time_to_try_again(pair):
    hurried, at_ease, other = start(pair), start(pair), start(pair)
    for view in (hurried, other):
        make_overdue(view)

    assert give_time({hurried["id"], at_ease["id"]}) == set()

    for view in (hurried, other):
        attend(view["id"], 0)
    assert [pair[0].view(view)["ply"] for view in (hurried, other)] == [0, 1]
    assert pair[0].view(at_ease) == at_ease


def test_a_player_who_gets_refused_on_purpose_cannot_stall_for_ever(ada, bea):
    view = seat_together(ada, bea, turn_seconds=5)

    def is_given_time():
        make_overdue(view)
        assert give_time({view["id"]}) == set()
        return Match.objects.get().deadline > timezone.now()

    extended = [is_given_time() for _ in range(5)]
    play_together([ada, bea], view, 1)

    assert extended == [True, True, True, False, False]
    assert is_given_time()
