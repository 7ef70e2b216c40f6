"""A program written against any kept release still works: see docs/contributors/compatibility.md."""

import pytest

from tests.support.service import ROOT
from tests.upgrade.programs import names, schema
from tests.upgrade.releases import RELEASES

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.version)


def test_the_first_release_is_kept():
    assert "1.0.0" in [release.version for release in RELEASES]


@each_release
def test_the_api_takes_every_released_request_and_gives_replies_of_the_released_shape(release):
    broken = schema.breaks(release.read("openapi"), schema.current())
    assert not broken, "\n".join(broken)


@each_release
def test_commands_settings_scripts_and_migrations_stay(release):
    broken = list(names.breaks(release.read("names"), names.offered(ROOT)))
    assert not broken, "\n".join(broken)
