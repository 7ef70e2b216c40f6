import os
import shutil

import pytest
from django.db import connections

from tests.games.play.test_races import mover, race, statuses
from tests.support.callers import Caller, seat_together
from tests.support.service import Redis, Server, scratch_database

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def two_processes(tmp_path):
    if connections["default"].vendor != "postgresql" or not shutil.which("redis-server"):
        pytest.skip("needs PostgreSQL and redis-server")
    with scratch_database(os.environ["DATABASE_URL"]) as database, Redis(tmp_path) as redis:
        servers = [Server(tmp_path, "web", DATABASE_URL=database, REDIS_URL=redis.url) for _ in range(2)]
        servers[0].scopa("migrate").check_returncode()
        with servers[0], servers[1]:
            yield [server.url for server in servers]


def test_two_processes_that_each_keep_a_copy_make_one_move_at_each_ply(two_processes):
    people = [Caller.guest(url=two_processes[0]) for _ in range(2)]
    view = seat_together(*people, rules={"target": 51})
    by_seat = [[Caller(url, person.token) for url in two_processes] for person in people]
    made = []

    for ply in range(40):
        here, there = by_seat[view["turn"]]
        # The second process's copy is fresh at even plies. At odd ones it is so only if its last move won.
        view = here.view(view) if ply % 2 else (here.view(view), there.view(view))[1]
        first, last = view["legal"][0], view["legal"][-1]

        responses = race(mover(here, view, first), mover(there, view, last))

        assert statuses(responses) == ([200, 200] if first == last else [200, 409])
        made.append(first if responses[0].status_code == 200 else last)
        view, other = (each.json().get("view", each.json()) for each in responses)
        assert (view, view["ply"]) == (other, ply + 1)

    log = view["previous"]["log"] + view["hand"]["log"]
    assert [{"card": play["card"], "capture": play["capture"]} for play in log] == made

    here, there = by_seat[view["turn"]]
    view = there.view(view)
    here.ok("DELETE", "/tokens/current")
    assert mover(there, view, view["legal"][0])().status_code == 401
