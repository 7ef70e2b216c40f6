import asyncio
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from games.replays import downloads
from games.replays.downloads import abandoned, watch_downloads

LINES = 50


def download(reader):
    """Lines that the application made, and messages that were sent, when `reader` stops after the fifth."""
    made, sent, hung_up = [], [], asyncio.Event()

    async def application(scope, receive, send):
        gone = abandoned(SimpleNamespace(META={"asgi.scope": scope}))
        while len(made) < LINES and not gone.is_set():
            made.append("line")
            await send({"more_body": True})
        await send({"more_body": False})

    async def receive():
        await hung_up.wait()
        return {"type": "http.disconnect"}

    async def send(message):
        if len(sent) >= 5 and reader == "hangs up":
            hung_up.set()
        if len(sent) >= 5 and reader == "stalls":
            await asyncio.Event().wait()
        sent.append(message["more_body"])
        await asyncio.sleep(0)

    scope = {"path": "/api/v1/players/x/matches/export"}
    with ThreadPoolExecutor(1) as thread:  # a browser test may have left a loop running in this one
        thread.submit(asyncio.run, watch_downloads(application)(scope, receive, send)).result()
    return len(made), sent


def test_a_download_that_is_read_is_sent_whole():
    assert download("reads") == (LINES, [True] * LINES + [False])


@pytest.mark.parametrize("reader", ["hangs up", "stalls"])
def test_an_abandoned_download_stops_and_is_never_marked_complete(monkeypatch, reader):
    if reader == "stalls":
        monkeypatch.setattr(downloads, "STALLED_SECONDS", 0.5)
    made, sent = download(reader)
    assert made < 10
    assert all(sent)
