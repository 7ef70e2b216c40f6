"""The comparison of names, arguments and flags, on small changes that do and do not break a program."""

from argparse import ArgumentParser

import pytest

from tests.upgrade.programs import names
from tests.upgrade.releases import RELEASES


@pytest.mark.parametrize(
    ("now", "complaints"),
    [
        (lambda rules, deck=None, *, seed=1: 0, []),
        (lambda rules=None, deck=None, dealer=0, seed=1, **more: 0, []),
        (lambda rules, *, seed=1: 0, ["deal lost the argument deck"]),
        (lambda rules, *, deck=None, seed=1: 0, ["deal moved the argument deck"]),
        (lambda rules, dealer=0, deck=None, *, seed=1: 0, ["deal moved the argument deck"]),
        (lambda rules, /, deck=None, *, seed=1: 0, ["deal no longer takes rules by name"]),
        (lambda rules, deck, *, seed=1: 0, ["deal changed the default of deck"]),
        (lambda rules, deck=None, *, seed=2: 0, ["deal changed the default of seed"]),
        (lambda rules, deck=None, *, seed=1, dealer: 0, ["deal requires the new argument dealer"]),
    ],
)
def test_arguments(now, complaints):
    was = names.parameters(lambda rules, deck=None, *, seed=1: 0)
    assert list(names.call_breaks("deal", was, names.parameters(now))) == complaints


def test_a_module_name_member_or_model_field_that_is_gone():
    gone = ["games.rules.dice:roll", "games.rules.deal:cut", "games.rules.options:Rules.jokers"]
    match = [*names.describe("games.models:Match"), ["stake", "KEYWORD_ONLY", "..."]]
    assert list(names.python_breaks(dict.fromkeys(gone) | {"games.models:Match": match})) == [
        *(f"{name} is gone" for name in gone),
        "games.models:Match lost the argument stake",
    ]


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
    assert list(names.operated_breaks(released, now)) == []
    del now["commands"]["backup"], now["commands"]["verify"]["--bots"], now["tasks"]["bots.play.tasks.sweep"]
    now["tasks"]["bots.play.tasks.attend"].pop()
    now["settings"].remove("SCOPA_THROTTLE")
    now["scripts"] = {}
    now["migrations"]["games/migrations/0001_initial.py"] = "0"
    assert set(names.operated_breaks(released, now)) == {
        "backup is gone from the commands",
        "verify lost --bots",
        "bots.play.tasks.sweep is gone from the tasks",
        "bots.play.tasks.attend lost the argument ply",
        "SCOPA_THROTTLE is gone from the settings",
        "scopa is gone from the scripts",
        "games/migrations/0001_initial.py was edited",
    }
