#!/usr/bin/env python3
"""A complete bot client in the standard library. It plays every match that its account is seated in.

    SCOPA_TOKEN=... python3 bot.py http://127.0.0.1:8000

Put your own ideas in `choose`.
"""

import json
import os
import sys
import time
from http.client import HTTPException, HTTPResponse
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def choose(view: dict[str, Any]) -> dict[str, Any]:
    """One of the legal moves: here, the one that takes the most cards, counting coins twice."""
    return max(view["legal"], key=lambda move: sum(1 + card.endswith("D") for card in move["capture"]))


def call(path: str, body: dict[str, Any] | None = None) -> HTTPResponse:
    headers = {"Authorization": f"Bearer {os.environ['SCOPA_TOKEN']}", "Content-Type": "application/json"}
    data = None if body is None else json.dumps(body).encode()
    # Heartbeats come every 10 seconds, so a longer silence is a dead connection.
    return urlopen(Request(f"{sys.argv[1].rstrip('/')}/api/v1{path}", data, headers), timeout=30)


def take_turn(match: str) -> None:
    view = json.load(call(f"/matches/{match}"))
    if view["legal"]:
        call(f"/matches/{match}/moves", {"ply": view["ply"], **choose(view)}).close()


def listen() -> None:
    """The stream opens with every turn that is waiting, so reconnecting is all the recovery there is."""
    with call("/me/events") as stream:
        for line in stream:
            if line.startswith(b"data:"):
                event = json.loads(line.removeprefix(b"data:"))
                print(event["event"], event["match"], flush=True)
                if event["event"] == "turn":
                    take_turn(event["match"])


def main() -> None:
    if len(sys.argv) != 2 or "SCOPA_TOKEN" not in os.environ:
        sys.exit(__doc__)
    while True:
        try:
            listen()
        except (OSError, HTTPException) as error:
            if isinstance(error, HTTPError) and error.code == 401:
                sys.exit("The server refused SCOPA_TOKEN.")
            print(f"Reconnecting: {error}", file=sys.stderr)
        time.sleep(1)


if __name__ == "__main__":
    main()
