import pytest

from tests.upgrade.stored.replies import differences


@pytest.mark.parametrize(
    ("now", "places"),
    [
        ({"scores": [1, 2], "rated": True, "detail": "Reworded.", "added": 0}, []),
        ({"scores": [1, 3], "rated": True, "detail": ""}, [".scores.1"]),
        ({"scores": [1, 2, 0], "rated": 1, "detail": None}, [".scores", ".rated", ".detail"]),
        ({"scores": [1, 2]}, [".rated", ".detail"]),
    ],
)
def test_a_reply_may_only_gain_fields(now, places):
    released = {"scores": [1, 2], "rated": True, "detail": "Words."}
    assert [place for place, *_ in differences(released, now)] == places
