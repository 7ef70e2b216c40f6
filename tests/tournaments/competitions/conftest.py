import pytest
from django.db import transaction


@pytest.fixture(autouse=True)
def _commits(request, monkeypatch):
    """A test's own transaction never commits, so what would follow a commit runs when a request's ends."""
    if "db" in request.fixturenames and "transactional_db" not in request.fixturenames:
        request.getfixturevalue("db")
        database, leave = transaction.get_connection(), transaction.Atomic.__exit__
        depth = len(database.atomic_blocks)

        def leave_and_follow(block, *raised):
            leave(block, *raised)
            while len(database.atomic_blocks) == depth and database.run_on_commit:
                database.run_on_commit.pop(0)[1]()

        monkeypatch.setattr(transaction.Atomic, "__exit__", leave_and_follow)
