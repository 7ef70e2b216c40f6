"""What must be true once the faults are over."""

import json

from tests.deploy.programs import run
from tests.support.service import SCOPA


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
