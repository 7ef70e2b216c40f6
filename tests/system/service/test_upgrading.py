"""Each release's database opens whole in today's code: on PostgreSQL if DATABASE_URL names one, or SQLite.

The service's clock is set back to the moment when the database was left, so nothing in it ever lapses.
"""

import json
import os
import re
import subprocess
import sys
from contextlib import ExitStack
from datetime import datetime, timedelta
from fnmatch import fnmatchcase
from types import SimpleNamespace

import pytest

from tests.support.callers import Caller, problem
from tests.support.service import ROOT, Server, environment, scratch_database
from tests.support.waiting import eventually
from tests.upgrade.releases import RELEASES
from tests.upgrade.stored.backdated import scopa_at
from tests.upgrade.stored.corrections import CORRECTIONS
from tests.upgrade.stored.replies import differences

ON_POSTGRESQL = os.environ.get("DATABASE_URL", "").startswith("postgres")


def run(*command, env):
    done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module", params=RELEASES, ids=lambda release: release.version)
def upgraded(request, tmp_path_factory):
    """The migrated database, with the replies that it gave before any worker touched it."""
    release, folder = request.param, tmp_path_factory.mktemp("released")
    file, replies = folder / "scopa.sqlite3", folder / "replies.json"
    release.unpack_database(file)
    with ExitStack() as stack:
        variables = {"PYTHONPATH": str(ROOT)}
        if ON_POSTGRESQL:
            variables["DATABASE_URL"] = stack.enter_context(scratch_database(os.environ["DATABASE_URL"]))
        env = environment(folder, DJANGO_SETTINGS_MODULE="scopa_service.settings", **variables)
        run(sys.executable, "-m", "tests.upgrade.stored.upgrade", release.folder, file, replies, env=env)
        story = release.read("story")
        left_at = datetime.fromisoformat(story["ended_at"])
        yield SimpleNamespace(
            release=release,
            folder=folder,
            variables=variables,
            left_at=left_at,
            replies=json.loads(replies.read_text()),
            scopa=lambda *words: run(*scopa_at(left_at + timedelta(hours=1)), *words, env=env),
            **story,
        )


@pytest.fixture(scope="module")
def served(upgraded):
    """The same, with `scopa serve` and its workers running on it."""
    scopa = scopa_at(upgraded.left_at + timedelta(seconds=1))
    with Server(upgraded.folder, scopa=scopa, **upgraded.variables) as server:
        callers = {who: Caller(server.url, each["token"]) for who, each in upgraded.people.items()}
        by_id = {each["id"]: callers[who] for who, each in upgraded.people.items()}
        yield SimpleNamespace(
            **vars(upgraded), url=server.url, anyone=Caller(server.url), callers=callers, by_id=by_id
        )


def play_on(served, match_id):
    """Returns the final view."""

    def turn_of_a_person():
        view = served.anyone.view({"id": match_id})
        return (view["turn"] is None or view["seats"][view["turn"]]["id"]) and view

    while (view := eventually(turn_of_a_person, 120))["turn"] is not None:
        caller = served.by_id[view["seats"][view["turn"]]["id"]]
        caller.move(caller.view(view))
    return view


def rating_of(served, name):
    path = f"/matches/{served.matches[name]}/rating"
    return eventually(lambda: (rating := served.anyone.ok("GET", path))["status"] != "pending" and rating)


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


def test_the_ratings_are_what_the_results_say(upgraded):
    upgraded.scopa("rebuild_ratings", "--check")


def test_those_who_were_waiting_get_their_matches(served):
    """First of the tests with a running clock, since a place in a queue lapses."""
    ada, bea, cleo = (served.callers[who] for who in ("ada", "bea", "cleo"))
    quick = cleo.ok("POST", "/quick-match", {"format": "scopa", "rated": True})
    rematch = bea.ok("POST", f"/matches/{served.matches['rated-scopa']}/rematch")
    table = bea.accept(ada.view({"id": served.matches["waiting-table"]}))
    for name, view in (("queue", quick), ("rematch-offer", rematch), ("waiting-table", table)):
        assert (view["id"], view["status"]) == (served.matches[name], "playing")
    cleo.ok("POST", f"/matches/{quick['id']}/resign")
    assert play_on(served, table["id"])["ending"] == "target"


def test_tokens_and_passwords_open_their_own_accounts_and_no_closed_one(served):
    for who, person in served.people.items():
        if not person["active"]:
            assert problem(served.callers[who].get("/me")) == (401, "invalid_token")
            assert problem(served.anyone.post("/tokens", person["login"])) == (401, "bad_credentials")
            continue
        assert served.callers[who].ok("GET", "/me")["id"] == person["id"]
        # Twice, since logging in may store the password anew.
        for _ in range(2 if person["login"] else 0):
            token = served.anyone.ok("POST", "/tokens", person["login"])["token"]
            assert Caller(served.url, token).ok("GET", "/me")["id"] == person["id"]


def test_unfinished_matches_are_played_to_the_end_by_the_same_bots(served):
    released = served.release.read("replies")
    before = [released[f"anyone /matches/{id}"]["body"] for id in served.matches.values()]
    before = [view for view in before if view["status"] == "playing"]
    bots = {seat["name"] for view in before for seat in view["seats"] if seat["kind"] == "bot"}
    assert bots >= {"easy", "standard", "expert", "master"}

    records = []
    for view in before:
        assert play_on(served, view["id"])["ending"] == "target"
        record = served.anyone.ok("GET", f"/matches/{view['id']}/record")
        assert record["seats"] == [
            seat | was for seat, was in zip(record["seats"], view["seats"], strict=True)
        ]
        assert not [move for hand in record["hands"] for move in hand["moves"] if move.get("auto")]
        records.append(record)
    # A practice match's first moves were made with another salt, so they cannot be recomputed.
    verify(served, [record for record in records if "origin" not in record])

    for name in ("rated-unfinished", "rated-unfinished-with-bot", "result-waiting"):
        assert rating_of(served, name)["status"] == "counted"
    assert rating_of(served, "rated-unfinished-past-limit")["reason"] == "daily_limit"


def test_the_half_played_tournament_is_finished(served):
    path = f"/tournaments/{served.tournaments['half-played']}"
    eventually(lambda: served.anyone.ok("GET", path)["status"] == "finished", 120, every=0.2)
    released = served.release.read("replies")[f"anyone {path}/matches"]["body"]["results"]
    matches = served.anyone.ok("GET", f"{path}/matches")["results"]
    assert {each["id"] for each in matches} > {each["id"] for each in released} > set()
    assert len(matches) == 12
    verify(served, [served.anyone.ok("GET", f"/matches/{each['id']}/record") for each in matches])


def test_a_sealed_round_a_challenge_and_a_recovery_code_are_taken_up(served):
    if served.release.version == "1.0.0":
        pytest.skip("it had none of them")
    path = f"/competitions/{served.competitions['duplicate']}"
    assert problem(served.anyone.get(f"{path}/rounds/2/hands/1")) == (409, "round_sealed")
    for table in served.anyone.ok("GET", f"{path}/rounds/2")["tables"]:
        play_on(served, table["match"])
    eventually(lambda: served.anyone.ok("GET", path)["status"] == "finished")
    served.anyone.ok("GET", f"{path}/rounds/2/hands/1")

    accepted = served.callers["bea"].ok("POST", f"/matches/{served.matches['challenge']}/accept")
    assert accepted["status"] == "playing"

    person = served.people["forgetful"]
    recovery = {"username": person["login"]["username"], "code": person["recovery_code"]}
    recovered = served.anyone.ok("POST", "/recoveries", recovery | {"new_password": "king of cups"})
    assert recovered["player"]["id"] == person["id"]


def test_the_ratings_are_still_what_the_results_say_and_old_results_keep_their_effect(served):
    rating_of(served, "result-waiting")
    served.scopa("rebuild_ratings", "--check")
    for name, id in served.matches.items():
        was = served.replies[f"anyone /matches/{id}/rating"]["body"]
        if was["status"] != "pending" and was["changes"]:
            assert rating_of(served, name) == was


def verify(served, records):
    file = served.folder / "records.json"
    file.write_text(json.dumps(records))
    report = served.scopa("verify", "--bots", file)
    assert re.search(r"bot moves recomputed", report), report
    assert "NOT recomputed" not in report
