from datetime import timedelta

import pytest
import time_machine
from django.db import transaction
from django.utils import timezone

from tournaments.competitions import tasks


@pytest.fixture
def sweep(monkeypatch):
    """The sweep, with the tasks that it sends run at once."""

    def run(after=0):
        with monkeypatch.context() as patch, time_machine.travel(timezone.now() + timedelta(seconds=after)):
            patch.setattr(tasks.broker, "enqueue", lambda task, *args: task is tasks.attend and task(*args))
            tasks.sweep()

    return run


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
