"""What the tournament benchmarks share."""

import signal
import time
from contextlib import contextmanager
from datetime import datetime

import psutil

from tests.support.callers import Caller
from tests.support.service import SCOPA, Process
from tests.support.waiting import eventually

_PROMOTE = "from games.accounts.models import Player; Player.objects.filter(id='{}').update(is_staff=True)"


def operator(server):
    staff = Caller.registered(url=server.url)
    server.scopa("shell", "-c", _PROMOTE.format(staff.id)).check_returncode()
    return staff


def play(staff, **body):
    """A finished tournament, and the seconds that it took by the service's clock."""
    tournament = staff.ok("POST", "/tournaments", body)
    while not tournament["ended_at"]:
        time.sleep(1)
        tournament = staff.ok("GET", f"/tournaments/{tournament['id']}")
    assert tournament["status"] == "finished", tournament
    started, ended = (datetime.fromisoformat(tournament[name]) for name in ("started_at", "ended_at"))
    return tournament, (ended - started).total_seconds()


@contextmanager
def tournament_worker(server, name):
    """Yields it once it is warm and has a child to play in."""
    worker = Process([*SCOPA, "worker", "tournaments"], server.log.parent / f"{name}.log", server.env).start()
    try:
        yield eventually(lambda: psutil.Process(worker.popen.pid).children(), seconds=280, every=0.2)[0]
    finally:
        worker.stop(signal.SIGTERM)
