import pytest

from tests.games.play.test_clocks import start, take_turns
from tests.support.callers import Caller
from tests.support.rigging import let_time_run_out


@pytest.fixture
def pair(db):
    return [Caller.registered(), Caller.registered()]


@pytest.mark.parametrize(
    ("rated", "turns", "left"),
    [
        (False, "", 3),
        (False, "mt", 2),
        (False, "mtt", 1),
        (False, "ttmttmtm", 3),
        (True, "ttmttm", 2),
        (True, "ttmttmtm", 1),
    ],
)
def test_the_view_says_how_many_more_timeouts_forfeit(pair, rated, turns, left):
    view = take_turns(pair, start(pair, rated=rated), turns)
    assert view["timeouts_left"] == left

    assert take_turns(pair, view, "t" * (left - 1))["status"] == "playing"
    let_time_run_out(view)
    after = pair[0].view(view)
    assert (after["status"] == "playing", after["timeouts_left"]) == (False, None)


def test_a_spectator_and_a_seat_without_a_clock_have_no_timeouts(pair):
    assert Caller().view(start(pair))["timeouts_left"] is None
    assert start(pair, turn_seconds=None)["timeouts_left"] is None
