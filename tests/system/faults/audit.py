"""What must be true once the faults are over."""

import json

from tests.support.service import SCOPA
from tests.support.waiting import eventually
from tests.system.deploy.programs import run
from tests.system.faults.players import PATIENCE_SECONDS


def check_matches(api, club, folder):
    """Every match was played to its end, holds exactly the moves that were acknowledged, and verifies."""
    files = []
    for match in club.matches:
        record = api("GET", f"/matches/{match.id}/record")
        assert record["ending"] == "target"
        moves = [move for hand in record["hands"] for move in hand["moves"]]
        stored = [
            (ply, move["seat"], move["card"], sorted(move["capture"]))
            for ply, move in enumerate(moves)
            if move["seat"] in match.tokens
        ]
        assert stored == match.acknowledged
        files.append(folder / f"{match.id}.json")
        files[-1].write_text(json.dumps(record))
    run(*SCOPA, "verify", *files)

    # A creation that was sent again made no second match.
    for token in club.tokens:
        assert api("GET", "/matches?status=waiting&status=playing", token)["results"] == []


def check_a_review(api, club):
    """The worker that has had nothing to do is still listening."""
    match = min(club.matches, key=lambda each: len(each.acknowledged))
    path = f"/matches/{match.id}/review"
    api("POST", path, club.tokens[0])
    eventually(lambda: api("GET", path)["status"] == "done", PATIENCE_SECONDS, every=0.5)


def check_ratings(api, club, env):
    """Each rated match counted once for each of its people, and every rating is what a rebuild gives."""
    gained = dict.fromkeys(club.tokens, 0)
    for match in (each for each in club.matches if each.rated):
        path = f"/matches/{match.id}/rating"
        eventually(lambda path=path: api("GET", path)["status"] != "pending", PATIENCE_SECONDS, every=0.5)
        changes = api("GET", path)["changes"]
        assert sorted(change["seat"] for change in changes) == sorted(match.tokens)
        for change in changes:
            gained[match.tokens[change["seat"]]] += change["change"]
    for token, total in gained.items():
        formats = api("GET", f"/players/{api('GET', '/me', token)['id']}")["formats"]
        assert sum(each["rating"]["rating"] - 1500 for each in formats if each["rating"]) == total
    run(*SCOPA, "rebuild_ratings", "--check", env=env)
