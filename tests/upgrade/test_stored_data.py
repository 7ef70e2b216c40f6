"""Each release's database opens whole in today's code. tests/system/service/test_upgrading.py plays on."""

from datetime import timedelta
from fnmatch import fnmatchcase

import pytest
import time_machine
from django.core.management import call_command

from tests.upgrade.releases import RELEASES
from tests.upgrade.stored.corrections import CORRECTIONS
from tests.upgrade.stored.replies import differences
from tests.upgrade.stored.upgrade import connected_to, upgrade


@pytest.fixture(scope="module", params=RELEASES, ids=lambda release: release.version)
def upgraded(request, tmp_path_factory, django_db_blocker):
    with upgrade(request.param, tmp_path_factory.mktemp("released"), django_db_blocker) as upgraded:
        yield upgraded


def test_the_replies_are_those_that_the_release_gave(upgraded):
    found = [
        difference
        for question, reply in upgraded.release.read("replies").items()
        for difference in differences(reply, upgraded.replies[question], question)
    ]
    corrected = [each.place for each in CORRECTIONS if each.release == upgraded.release.version]
    unexplained = [each for each in found if not any(fnmatchcase(each[0], place) for place in corrected)]
    assert not unexplained, "\n".join(f"{place}: was {was!r}, is {now!r}" for place, was, now in unexplained)
    assert [place for place in corrected if not any(fnmatchcase(each[0], place) for each in found)] == []


def test_the_ratings_are_what_the_results_say(upgraded, django_db_blocker):
    later = upgraded.left_at + timedelta(hours=1)
    with connected_to(upgraded.database, django_db_blocker), time_machine.travel(later):
        call_command("rebuild_ratings", "--check")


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
