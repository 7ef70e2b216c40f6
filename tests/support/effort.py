"""How much work a call gives SQLite, which unlike its time is the same on every run."""

import pytest
from django.db import connection

on_sqlite = pytest.mark.skipif(connection.vendor != "sqlite", reason="it counts SQLite's instructions")


def steps(call):
    """In tens of instructions."""
    taken = []
    connection.connection.set_progress_handler(lambda: taken.append(1), 10)
    try:
        call()
    finally:
        connection.connection.set_progress_handler(None, 0)
    return len(taken)
