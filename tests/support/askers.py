"""For tests of whose turn it is."""

from unittest.mock import patch

import pytest

from games.accounts import views
from games.core import jobs
from games.core.shares import Shares

FLOOD, ELSEWHERE = "192.0.2.1", "192.0.2.2"


def calling_from(address):
    return patch.object(views, "address", lambda request: address)


@pytest.fixture(autouse=True)
def fresh_rota(monkeypatch):
    monkeypatch.setattr(jobs.rota, "_shares", Shares(fades_in=5))
