"""The comparison of commands, flags and settings, on small changes that do and do not break a program."""

from argparse import ArgumentParser

import pytest

from tests.upgrade.programs import names
from tests.upgrade.releases import RELEASES


def flags(*spellings, **options):
    parser = ArgumentParser()
    parser.add_argument(*spellings, **options)
    return names.flags(parser)


@pytest.mark.parametrize(
    ("now", "complaint"),
    [
        (flags("--format", "-f", choices=["scopa", "scopone", "cirulla"], default="scopa"), None),
        (flags("--format", default="scopa"), None),
        (flags("--game", default="scopa"), "lost --format"),
        (flags("--format", choices=["scopa"], default="scopa"), "--format has fewer choices"),
        (flags("--format", default="scopone"), "--format has another default"),
        (flags("--format", action="store_const", const=1), "--format takes another number of values"),
        (flags("--format", required=True), "now requires --format"),
        (flags("--format", default="scopa") | flags("file"), "now requires argument 1"),
    ],
)
def test_flags(now, complaint):
    was = flags("--format", choices=["scopa", "scopone"], default="scopa")
    assert list(names.flag_breaks("arena", was, now)) == ([f"arena {complaint}"] if complaint else [])


def test_what_operators_use():
    released, now = RELEASES[0].read("names"), RELEASES[0].read("names")
    assert list(names.breaks(released, now)) == []
    del now["commands"]["backup"], now["commands"]["verify"]["--bots"]
    now["settings"].remove("SCOPA_THROTTLE")
    released["scripts"], now["scripts"] = {"scopa": "scopa_service.cli:start"}, {}
    now["migrations"]["games/migrations/0001_initial.py"] = "0"
    assert set(names.breaks(released, now)) == {
        "backup is gone from the commands",
        "verify lost --bots",
        "SCOPA_THROTTLE is gone from the settings",
        "scopa is gone from the scripts",
        "scopa_service.cli:start is gone",
        "games/migrations/0001_initial.py was edited or removed",
    }
