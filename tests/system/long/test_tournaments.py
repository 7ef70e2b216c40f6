"""`scopa tournament`, and a new install's first tournament."""

import signal
import subprocess

from tests.support.callers import Caller
from tests.support.service import SCOPA, Server, environment
from tests.support.waiting import eventually


def test_it_needs_no_server_and_no_set_up(tmp_path):
    arguments = [*SCOPA, "tournament", "--format", "scopa", "--pairs", "1"]

    done = subprocess.run(arguments, env=environment(tmp_path), capture_output=True, text=True, check=True)

    assert all(level in done.stdout for level in ("easy", "standard", "expert", "master"))
    assert "12/12" in done.stderr


def test_a_new_install_fills_its_leaderboard_even_if_it_is_killed_meanwhile(tmp_path):
    with Server(tmp_path, SCOPA_FIRST_TOURNAMENT="on", SCOPA_DAILY_TOURNAMENTS="on") as server:
        anyone = Caller(server.url)

        def scopa():
            return anyone.ok("GET", "/tournaments?format=scopa")["results"]

        eventually(lambda: scopa() and scopa()[0]["progress"]["played"], 120, every=0.2)
        server.stop(signal.SIGKILL)
        server.start()
        rows = eventually(lambda: anyone.ok("GET", "/leaderboards/scopa?pool=bots")["results"], 240, every=1)

        (first,) = scopa()
        assert (first["status"], first["progress"]["played"]) == ("finished", first["progress"]["total"])
        assert {row["name"] for row in rows} == {"easy", "standard", "expert", "master"}
        assert len(anyone.ok("GET", "/tournament-schedules")["results"]) == 3
