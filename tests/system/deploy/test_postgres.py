"""The service's connections: behind PgBouncer in transaction mode, and while the tables change under them."""

import os
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.support.callers import Caller, problem, seat_together
from tests.support.service import SCOPA, Process, Server, environment, free_port, scratch_database
from tests.support.waiting import eventually
from tests.system.deploy.programs import program, run

SESSIONS = 3


@pytest.fixture(scope="module")
def pooler(folder, postgres):
    port, settings = free_port(), folder / "pgbouncer.ini"
    settings.write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=scopa\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
        f"pool_mode = transaction\ndefault_pool_size = {SESSIONS}\nserver_round_robin = 1\n"
    )
    user = ["--user", "nobody"] if os.geteuid() == 0 else []
    with Process([program("pgbouncer"), *user, settings], folder / "pgbouncer.log") as process:
        eventually(lambda: "process up" in process.output())
        yield f"scopa@127.0.0.1:{port}"


@pytest.fixture(scope="module", params=["direct", "pooled"])
def site(request, tmp_path_factory, postgres, pooler):
    folder = tmp_path_factory.mktemp(request.param)
    with scratch_database(postgres.url) as direct:
        url = urlsplit(direct)._replace(netloc=pooler).geturl() if request.param == "pooled" else direct
        with Server(folder, DATABASE_URL=url) as server:
            server.direct = direct
            yield server


def table(site):
    """A match, and the player whose turn it is."""
    players = [Caller.guest(url=site.url), Caller.guest(url=site.url)]
    view = seat_together(*players)
    return players[view["turn"]], players[view["turn"]].view(view)


def send_move(player, view):
    return player.post(f"/matches/{view['id']}/moves", {"ply": view["ply"], **view["legal"][0]})


def test_a_match_is_played_and_no_other_client_inherits_a_setting_or_a_statement(site):
    ada = Caller.guest(url=site.url)
    assert ada.play_out(ada.create("me", "easy", rules={"target": 1}))["ending"] == "target"
    left_over = "SELECT current_setting('lock_timeout'), (SELECT count(*) FROM pg_prepared_statements)"
    with psycopg.connect(site.env["DATABASE_URL"], autocommit=True, prepare_threshold=None) as other:
        assert {other.execute(left_over).fetchone() for _ in range(5 * SESSIONS)} == {("0", 0)}
    assert "Traceback" not in site.output()


@pytest.mark.parametrize("held", ["SELECT FROM games_match FOR UPDATE", "LOCK players_token"])
def test_a_lock_is_waited_for_only_so_long_in_a_transaction_or_outside_one(site, held):
    player, view = table(site)
    with psycopg.connect(site.direct) as other:
        other.execute(held)
        assert problem(send_move(player, view)) == (503, "unavailable")
    eventually(lambda: send_move(player, view).status_code < 300, every=0.2)


def test_processes_carry_on_after_a_columns_type_changes(site):
    tables = [table(site) for _ in range(10)]  # enough for every thread to have prepared its statements
    with psycopg.connect(site.direct, autocommit=True) as other:
        other.execute("ALTER TABLE players_player ALTER password TYPE text")
        other.execute("ALTER TABLE games_match ALTER ply TYPE bigint")
    for player, view in tables:
        assert player.get("/me").status_code == 200
        # A transaction cannot be taken up again, so each connection may refuse one.
        statuses = [send_move(player, view).status_code for _ in range(10)]
        assert set(statuses) <= {200, 201, 503}
        assert player.view(view)["ply"] == view["ply"] + 1
    assert 503 not in statuses


@pytest.mark.parametrize(("setting", "prepared"), [("auto", "1"), ("on", "0")])
def test_statements_are_prepared_unless_the_operator_says_that_there_is_a_pooler(
    tmp_path, postgres, setting, prepared
):
    count = "SELECT count(*) FROM pg_prepared_statements"
    code = f"from games.core.queries import run; print(run({count!r}, [])[0][0])"
    env = environment(tmp_path, DATABASE_URL=postgres.url, SCOPA_DATABASE_POOLER=setting)
    assert run(*SCOPA, "shell", "--no-imports", "-c", code, env=env).strip() == prepared
