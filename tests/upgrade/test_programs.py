"""A program written against any kept release still works: see docs/contributors/compatibility.md."""

import re

import pytest

from tests.support.service import ROOT
from tests.upgrade.programs import names, schema
from tests.upgrade.releases import RELEASES

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.version)
# The first releases stated no cap for these. Each now has one, far above any value that means something.
CAPPED_SINCE = re.compile(
    r"""\ (?: parameters\.path\.(?:code|entrant|name|opponent|player_id)
            | parameters\.query\.(?:cursor|entrant|opponent|search|status)
            | parameters\.header\.(?:Idempotency-Key|If-None-Match|Last-Event-ID|Prefer)
            | request\.(?:bot|bots\[]|capture\[]|card|seats\[]|seats\[]\.player|text)
        ):\ has\ a\ stricter\ max(?:Length|Items)$""",
    re.VERBOSE,
)


def test_the_first_release_is_kept():
    assert "1.0.0" in [release.version for release in RELEASES]


@each_release
def test_the_api_takes_every_released_request_and_gives_replies_of_the_released_shape(release):
    broken = schema.breaks(release.read("openapi"), schema.current())
    if release.version in ("1.0.0", "1.1.0"):
        broken = [each for each in broken if not CAPPED_SINCE.search(each)]
    assert not broken, "\n".join(broken)


@each_release
def test_commands_settings_scripts_and_migrations_stay(release):
    broken = list(names.breaks(release.read("names"), names.offered(ROOT)))
    assert not broken, "\n".join(broken)
