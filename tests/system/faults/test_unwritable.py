"""The database answers but cannot store a move. Nobody may lose a turn by it, and no bot may be blamed."""

import signal
import time
from contextlib import ExitStack, contextmanager
from datetime import datetime

import httpx
import psycopg
import pytest

from tests.support.callers import Caller, problem, seat_together
from tests.support.service import SCOPA, Process, Redis, Server
from tests.support.waiting import eventually
from tests.system.deploy.programs import Postgres, open_folder, program, run
from tests.system.faults import disks
from tests.system.faults.players import PATIENCE_SECONDS
from tests.system.faults.storm import TIMEOUT_SECONDS

pytestmark = pytest.mark.timeout(TIMEOUT_SECONDS)

CLOCK, OUTAGE = 5, 7


def is_ready(web):
    return httpx.get(f"{web.url}/readyz", trust_env=False, timeout=PATIENCE_SECONDS).status_code == 200


def send_move(caller, view):
    return caller.post(f"/matches/{view['id']}/moves", {"ply": view["ply"], **view["legal"][0]})


def play_until_refused(pair, matches):
    """Returns the move that was refused, as its player and their view."""
    for match in matches:
        view = match
        while view["turn"] is not None:
            caller = pair[view["turn"]]
            view = caller.view(view)
            reply = send_move(caller, view)
            if reply.status_code != 200:
                assert problem(reply) == (503, "unavailable")
                return caller, view
            view = reply.json()
    raise AssertionError("every move was stored")


@contextmanager
def nobody_is_timed_out(webs, end):
    """Starts a short clock. The body begins an outage, which then lasts until well after the clock's end."""
    pair = [Caller.guest(url=webs[0].url) for _ in range(2)]
    spare = [seat_together(*pair, rules={"target": 51}) for _ in range(3)]
    timed = seat_together(*pair, turn_seconds=CLOCK)
    yield pair, spare
    began, deadline = time.time(), datetime.fromisoformat(timed["deadline"]).timestamp()
    for web in webs:
        eventually(lambda web=web: not is_ready(web), PATIENCE_SECONDS, every=0.1)
    time.sleep(max(0, began + OUTAGE - time.time()))
    assert not any(map(is_ready, webs))
    end()
    for web in webs:
        eventually(lambda web=web: is_ready(web), PATIENCE_SECONDS, every=0.1)
    view = pair[timed["turn"]].view(timed)
    if began < deadline:  # on a stalled machine it can run out before the outage has begun
        assert view["ply"] == 0
        assert datetime.fromisoformat(view["deadline"]).timestamp() > deadline + OUTAGE
    assert send_move(pair[view["turn"]], pair[view["turn"]].view(view)).status_code == 200
    pair[0].ok("POST", f"/matches/{timed['id']}/resign")


@pytest.fixture(scope="module")
def separate(tmp_path_factory):
    """Two web processes, the live worker and beat, with a connection to their database, and its disk."""
    program("redis-server")
    folder = tmp_path_factory.mktemp("unwritable")
    with ExitStack() as stack:
        shared = stack.enter_context(open_folder())
        is_mounted = stack.enter_context(disks.small_disk(shared / "disk", 4))
        postgres, redis = stack.enter_context(Postgres(shared)), stack.enter_context(Redis(folder))
        webs = [Server(folder, "web", DATABASE_URL=postgres.url, REDIS_URL=redis.url) for _ in range(2)]
        run(*SCOPA, "migrate", env=webs[0].env)
        database = stack.enter_context(psycopg.connect(postgres.url, autocommit=True))
        disk = disks.MovesDisk(database, shared / "disk", is_mounted)
        worker = stack.enter_context(Process([*SCOPA, "worker", "live"], folder / "live.log", webs[0].env))
        for process in (Process([*SCOPA, "beat"], folder / "beat.log", webs[0].env), *webs):
            stack.enter_context(process)
        yield webs, worker, database, disk


@contextmanager
def a_bot_is_not_blamed(webs, worker):
    """Leaves Easy a turn, and yields the function that lets the worker go on."""
    ada = Caller.guest(url=webs[0].url)
    view = ada.await_turn(ada.move(ada.await_turn(ada.create("me", "easy"), 280)), 280)
    worker.send(signal.SIGSTOP)
    try:
        ada.move(view)
        yield lambda: worker.send(signal.SIGCONT)
    finally:
        worker.send(signal.SIGCONT)
    assert not [play for play in ada.await_turn(view)["hand"]["log"] if play.get("auto")]


def test_a_full_disk_costs_nobody_a_turn(separate):
    webs, worker, database, disk = separate

    def end():
        assert database.execute("SELECT max(attempts) FROM games_match").fetchone() == (0,)
        disk.empty()

    with a_bot_is_not_blamed(webs, worker) as thaw, nobody_is_timed_out(webs, end) as (pair, spare):
        disk.fill()
        caller, view = play_until_refused(pair, spare)
        thaw()
    assert caller.move(view)["ply"] == view["ply"] + 1


@pytest.mark.parametrize("mode", ["ACCESS EXCLUSIVE", "SHARE"])  # as for a new column, and for a new index
def test_a_lock_on_the_moves_costs_nobody_a_turn(separate, mode):
    webs, worker, database, _ = separate
    with (
        a_bot_is_not_blamed(webs, worker) as thaw,
        nobody_is_timed_out(webs, lambda: database.execute("COMMIT")),
    ):
        database.execute(f"BEGIN; LOCK TABLE games_move IN {mode} MODE")
        thaw()


def test_a_player_whose_own_move_is_refused_gets_time_while_the_service_stays_ready(separate):
    webs, _, database, _ = separate
    pair = [Caller.guest(url=webs[0].url) for _ in range(2)]
    view = seat_together(*pair, turn_seconds=CLOCK + 1)
    caller = pair[view["turn"]]
    view = caller.view(view)
    with database.transaction():
        database.execute("SELECT 1 FROM games_match WHERE id = %s FOR UPDATE", [view["id"]])
        assert problem(send_move(caller, view)) == (503, "unavailable")
        assert is_ready(webs[0])

    after = eventually(lambda: (now := caller.view(view))["deadline"] != view["deadline"] and now, 60)

    assert after["ply"] == 0


def test_a_full_disk_under_sqlite_costs_nobody_a_turn(tmp_path):
    with disks.small_disk(tmp_path / "disk", 32) as is_mounted:
        if not is_mounted:
            pytest.skip("no small disk can be mounted here")
        with Server(tmp_path, DATABASE_URL=f"sqlite:///{tmp_path}/disk/scopa.sqlite3") as server:
            with nobody_is_timed_out([server], lambda: disks.empty(tmp_path / "disk")) as (pair, spare):
                disks.fill(tmp_path / "disk")
                caller, view = play_until_refused(pair, spare)
            assert caller.move(view)["ply"] == view["ply"] + 1
