"""The manual's shell examples, taken from its pages and run as a reader would run them, but smaller."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.support.callers import PASSWORD, Caller
from tests.support.manual import PAGES, blocks
from tests.support.service import ROOT, Server

README = blocks("README.md")[1]
HELPERS = "".join(re.findall(r"^(?:API=|pick\(|call\().*\n", README, re.MULTILINE))
REFUSALS_FAIL = 'curl() { command curl --fail-with-body "$@"; }\n'
NOT_RUN_HERE = {
    "docs/bots/connecting.md": "they name another site, and the tests of `scopa connect` use their flags",
    "docs/operators/deployment.md": "they need Docker, or are run by the deployment tests",
    "docs/operators/operations.md": "the same",
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("service")) as server:
        yield server


@pytest.fixture(scope="module")
def finished(server):
    """A player's token, and a match that they have played."""
    player = Caller.guest(url=server.url)
    view = player.play_out(player.create("me", "standard", rules={"hands": 1}))
    return {"TOKEN": player.token, "MATCH": view["id"]}


@pytest.fixture
def shell(server, tmp_path):
    """Runs scripts in one shell, in which any failure is the test's, and returns what they print."""
    shutil.copy(ROOT / "docs/examples/engine.py", tmp_path)

    def shell(*scripts, **variables):
        script = "".join([REFUSALS_FAIL, HELPERS, *scripts]).replace("http://127.0.0.1:8000", server.url)
        script = re.sub(r"--pairs \d+", "--pairs 2", script)
        script = script.replace("scopa arena", "scopa arena --workers 1")
        script = script.replace("-m bots.training", "-m bots.training --hands 200")
        path = f"{Path(sys.executable).parent}:{server.env['PATH']}"
        done = subprocess.run(
            ["bash", "-e", "-o", "pipefail", "-c", script],
            cwd=tmp_path,
            env=server.env | {"PATH": path} | variables,
            capture_output=True,
            text=True,
            timeout=280,
            check=False,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return shell


def test_no_page_of_examples_is_forgotten():
    named_here = Path(__file__).read_text()
    pages = [page for page in PAGES if blocks(page) and "contributors" not in page]
    assert [page for page in pages if f'"{page}"' not in named_here] == []


def test_the_readme_plays_a_move(shell):
    assert '"seat":0,"card"' in shell(README)


def test_a_record_verifies_and_its_commitment_can_be_checked_by_hand(shell, finished, tmp_path):
    printed = shell(*blocks("docs/players/fairness.md"), **finished)

    assert "match.json: OK, 1 record, 1 hand, 36 moves" in printed
    assert "all the same" in printed
    assert json.loads((tmp_path / "match.json").read_text())["hands"][0]["commitment"] in printed


def test_a_friend_takes_the_open_seat(shell, server):
    printed = shell(*blocks("docs/clients/matches.md"), TOKEN=Caller.guest(url=server.url).token)

    assert re.findall(r'"status":"(\w+)"', printed) == ["playing", "waiting", "playing"]


def test_a_guest_registers_and_replaces_the_password(shell, server):
    shell(*blocks("docs/clients/accounts.md"))

    assert Caller(server.url).ok("POST", "/tokens", {"username": "bea", "password": "king of cups"})["token"]


def test_a_match_is_replayed_reviewed_played_on_and_exported(shell, finished):
    printed = shell(*blocks("docs/clients/replays.md"), **finished)

    assert '"kind":"practice"' in printed
    assert "standard input: OK, 1 record" in printed


def test_a_puzzle_is_tried_and_the_daily_deal_is_begun(shell, server):
    printed = shell(*blocks("docs/clients/learning.md"), TOKEN=Caller.guest(url=server.url).token)

    assert '"counted":true' in printed
    assert '"puzzles_tried":1' in printed
    assert re.search(r'"daily":"\d{4}-', printed)


def test_a_round_with_real_cards_ends_in_a_spreadsheet(shell, server):
    printed = shell(*blocks("docs/clients/competitions.md"), TOKEN=Caller.registered(url=server.url).token)

    assert ";Rossi & Bianchi;" in printed


def test_a_past_evening_counts_for_a_season(shell, server):
    printed = shell(*blocks("docs/clients/clubs.md"), TOKEN=Caller.registered(url=server.url).token)

    assert '"typed_name":"Rossi"' in printed
    assert "1,Neri,2,1,0,2" in printed


def test_a_first_bot_is_reviewed_and_gets_an_account(shell, server):
    *steps, gauntlet = blocks("docs/bots/first-bot.md")
    assert "--gauntlet" in gauntlet  # it takes minutes, so the tests of `scopa connect` play a short one

    printed = shell(*steps, "TOKEN=$SCOPA_TOKEN call $API/me\n")

    assert "costing" in printed
    assert '"name":"ada-bot"' in printed


def test_the_arena_plays_and_an_engine_answers_a_reviewed_view(shell):
    printed = shell(*blocks("docs/bots/arena.md"))

    assert '"points_per_hand"' in printed
    assert set(json.loads(printed.splitlines()[-1])) == {"card", "capture"}


def test_the_bots_are_measured_and_networks_are_trained(shell, tmp_path):
    assert "master:v1" in shell(*blocks("docs/bots/bots.md"))

    for name in ("scopone-v2.npz", "variants.npz"):
        assert np.load(tmp_path / name)["weights"].any()


def test_an_operator_plays_and_schedules_tournaments_and_checks_the_ratings(shell, server):
    shell("scopa createsuperuser --no-input --username boss\n", DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    anyone = Caller(server.url)
    token = anyone.ok("POST", "/tokens", {"username": "boss", "password": PASSWORD})["token"]
    play, schedule = blocks("docs/operators/tournaments.md")

    shell(
        re.sub(r"--pairs \d+", "--pairs=1", play),
        *blocks("docs/operators/moderation.md"),
        schedule,
        TOKEN=token,
    )

    assert [each["status"] for each in anyone.ok("GET", "/tournaments")["results"]][1:] == ["finished"] * 2
    assert "Friday night" in anyone.get("/tournament-schedules").text
