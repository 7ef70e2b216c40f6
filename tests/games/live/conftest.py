import asyncio

import pytest
from asgiref.sync import sync_to_async
from django.db import connections

from games.live import hub as hubs
from games.live import serving


@pytest.fixture
def with_deaf_hub(transactional_db, monkeypatch):
    """Runs a coroutine beside a hub that no notice is published to."""
    monkeypatch.setattr(hubs, "HEARTBEAT_SECONDS", 0.05)
    hub = hubs.Hub()
    monkeypatch.setattr(serving, "hub", hub)

    async def beside(test):
        running = asyncio.create_task(hub.run())
        try:
            await asyncio.wait_for(test(hub), 30)
        finally:
            running.cancel()
            await sync_to_async(connections.close_all)()

    yield lambda test: asyncio.run(beside(test))
    hub._database.submit(connections.close_all).result()
