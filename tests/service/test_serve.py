"""`scopa serve` from its first start to a restart."""

import signal
import sqlite3
from contextlib import closing

from tests.support.callers import Caller
from tests.support.service import Server
from tests.support.waiting import eventually

ORIGIN = "https://cards.example"


def test_it_starts_stops_on_ctrl_c_and_resumes_a_bots_turn(tmp_path):
    with Server(tmp_path, SCOPA_CORS_ORIGINS=ORIGIN) as server:
        eventually(lambda: f"{server.url}/api/v1/docs" in server.output())
        key = (tmp_path / "secret_key").read_text()
        assert (len(key) > 50, (tmp_path / "secret_key").stat().st_mode & 0o077) == (True, 0)
        second = server.scopa("serve", "--port", str(server.port))
        assert (second.returncode, "Try another --host or --port" in second.stderr) == (1, True)

        ada = Caller.guest("Ada", server.url)
        before = ada.await_turn(ada.create("me", "expert"))
        ada.move(before)
        after = ada.await_turn(before)
        assert (
            "Access-Control-Allow-Origin"
            not in ada.get("/me", headers={"Origin": "https://other.example"}).headers
        )
        with ada.follow(f"/matches/{before['id']}/events", {"Origin": ORIGIN}) as (headers, _):
            assert headers["Access-Control-Allow-Origin"] == ORIGIN
            assert server.stop(signal.SIGINT) == 0
        assert "Traceback" not in server.output()

        # As if it had stopped between Ada's move and the bot's reply.
        with closing(sqlite3.connect(tmp_path / "scopa.sqlite3")) as database, database:
            database.execute("DELETE FROM games_move WHERE ply = ?", [after["ply"] - 1])
            database.execute(
                "UPDATE games_match SET ply = ply - 1, turn = 1, expires_at = NULL, due_at = created_at"
            )
        server.start()

        assert ada.await_turn(before)["hand"] == after["hand"]
        assert (tmp_path / "secret_key").read_text() == key
