import pytest

from bots.engine.profiles import LEVELS
from games.records.checking import check
from games.records.parsing import parse_record


@pytest.mark.parametrize("level", LEVELS)
def test_a_worker_plays_a_whole_match_for_each_level(worker, ada, level):
    view = ada.play_out(ada.create("me", level, rules={"target": 1}))

    assert view["ending"] == "target"
    check(parse_record(ada.ok("GET", f"/matches/{view['id']}/record")))
