"""One service's data goes through every step of docs/operators/operations.md, and play then resumes."""

import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.support.callers import PASSWORD, Caller, play_together, seat_together
from tests.support.service import SCOPA, Server, environment, scratch_database
from tests.support.waiting import eventually
from tests.system.deploy.programs import program, run


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A backup, taken from a running `scopa serve`, and what its API said at the time."""
    folder = tmp_path_factory.mktemp("original")
    with Server(folder) as server:
        ada, bea = Caller.registered("ada", server.url), Caller.registered("Béa", server.url)
        finished = play_together([ada, bea], seat_together(ada, bea, rated=True, turn_seconds=600))
        unfinished = play_together([ada, bea], seat_together(ada, bea, rules={"target": 1}), moves=7)
        run(
            *SCOPA,
            "tournament",
            "--format",
            "scopa",
            "--pairs",
            1,
            "--bots",
            "easy",
            "standard",
            env=server.env,
        )
        (tournament,) = ada.ok("GET", "/tournaments")["results"]
        played = ada.ok("GET", f"/tournaments/{tournament['id']}/matches")["results"]
        rating = f"/matches/{finished['id']}/rating"
        eventually(lambda: ada.ok("GET", rating)["status"] == "counted")
        paths = [
            *(f"/matches/{match['id']}/record" for match in (finished, played[0])),
            f"/matches/{unfinished['id']}",
            f"/tournaments/{tournament['id']}",
            "/leaderboards/scopa?pool=bots",
            rating,
        ]
        replies = {path: ada.ok("GET", path) for path in paths}
        file = folder / "backup #1?.sqlite3"
        run(*SCOPA, "backup", file, env=server.env)
    return SimpleNamespace(
        file=file, env=server.env, tokens=[ada.token, bea.token], replies=replies, unfinished=unfinished
    )


def check_all_is_there(server, saved):
    players = [Caller(server.url, token) for token in saved.tokens]
    assert {path: players[0].ok("GET", path) for path in saved.replies} == saved.replies
    assert play_together(players, saved.unfinished)["ending"] == "target"
    # New rows find their ids free.
    login = Caller(server.url).ok("POST", "/tokens", {"username": "ada", "password": PASSWORD})
    ada = Caller(server.url, login["token"])
    ada.await_turn(ada.create("easy", "me"))


def test_a_sqlite_backup_is_restored_by_putting_it_in_a_new_data_folder(saved, tmp_path):
    assert saved.file.stat().st_mode & 0o077 == 0
    (tmp_path / "scopa.sqlite3").write_bytes(saved.file.read_bytes())
    with Server(tmp_path) as server:
        check_all_is_there(server, saved)


def test_sqlite_moves_to_postgresql_which_is_then_dumped_and_restored(saved, postgres, tmp_path):
    with scratch_database(postgres.url) as first, scratch_database(postgres.url) as second:
        env, dump = environment(tmp_path, DATABASE_URL=first), tmp_path / "scopa.dump"
        run(*SCOPA, "import_sqlite", saved.file, env=env)
        again = Server(tmp_path, DATABASE_URL=first).scopa("import_sqlite", saved.file)
        assert (again.returncode, "already has players" in again.stderr) == (1, True)

        run(program("pg_dump"), "--format=custom", f"--file={dump}", first)
        run(program("pg_restore"), "--single-transaction", f"--dbname={second}", input=dump.read_bytes())
        with Server(tmp_path, DATABASE_URL=second) as server:
            check_all_is_there(server, saved)


def test_a_backup_never_replaces_a_file(saved):
    before = saved.file.read_bytes()
    done = Server(saved.file.parent).scopa("backup", saved.file)
    assert (done.returncode, "already exists" in done.stderr) == (1, True)
    assert saved.file.read_bytes() == before


def test_a_file_that_cannot_be_imported_is_refused_with_the_reason(saved, postgres, tmp_path):
    cut, old = tmp_path / "cut", tmp_path / "old"
    cut.write_bytes(saved.file.read_bytes()[:50_000])
    old.write_bytes(saved.file.read_bytes())
    with closing(sqlite3.connect(old)) as file, file:
        file.execute("DELETE FROM django_migrations WHERE app = 'sessions'")
    with scratch_database(postgres.url) as database:
        for file, reason in ((cut, "Cannot read"), (old, "another release")):
            done = Server(tmp_path, DATABASE_URL=database).scopa("import_sqlite", file)
            assert (done.returncode, reason in done.stderr) == (1, True), done.stderr
