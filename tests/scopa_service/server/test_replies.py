"""The ASGI application in front of Django, when readers stall or leave and when it is overloaded."""

import asyncio
import json
from threading import Event

import pytest
from django.http import StreamingHttpResponse

from scopa_service import asgi
from scopa_service.server import pools, pulse, requests
from tests.scopa_service.server.test_pools import enter, on_a_loop

PARTS = 50


class Reader:
    """Reads five messages, and then does as it is told."""

    def __init__(self, then="reads", path="/long", headers=()):
        self.then, self.sent, self.hung_up, self.stalled = then, [], asyncio.Event(), asyncio.Event()
        self.request = [{"type": "http.request"}]
        self.scope = {"type": "http", "http_version": "1.1", "method": "GET", "path": path}
        self.scope |= {"query_string": b"", "headers": list(headers)}

    async def receive(self):
        if self.request:
            return self.request.pop()
        await self.hung_up.wait()
        return {"type": "http.disconnect"}

    async def send(self, message):
        if len(self.sent) >= 5 and self.then == "hangs up":
            self.hung_up.set()
        if len(self.sent) >= 5 and self.then == "stalls":
            self.stalled.set()
            await asyncio.Event().wait()
        self.sent.append(message)

    def ask(self):
        return asyncio.create_task(asgi.application(self.scope, self.receive, self.send))

    @property
    def got_the_end(self):
        return not self.sent[-1].get("more_body")


class LongReplies:
    def __init__(self):
        self.made, self.closed = 0, Event()

    def __call__(self, environ, start_response):
        start_response("200 OK", [])
        response = StreamingHttpResponse(self._parts())
        response.close = self.closed.set
        return response

    def _parts(self):
        for _ in range(PARTS):
            self.made += 1
            yield bytes(2**16)


@pytest.fixture
def django(monkeypatch):
    monkeypatch.setattr(pools, "DJANGO", pools.Pool("test", 1, patience=60))
    monkeypatch.setattr(requests, "_wsgi", LongReplies())
    return requests._wsgi


@on_a_loop
async def test_a_reply_is_sent_whole_while_more_readers_stall_than_there_are_threads(django):
    stalling, reader = [Reader("stalls") for _ in range(8)], Reader()
    asking = [each.ask() for each in stalling]
    for each in stalling:
        await each.stalled.wait()

    await reader.ask()

    assert not any(task.done() for task in asking)
    assert reader.got_the_end
    assert sum(len(message.get("body", b"")) for message in reader.sent) == PARTS * 2**16


@pytest.mark.parametrize("then", ["hangs up", "stalls"])
@on_a_loop
async def test_an_abandoned_reply_stops_and_is_never_marked_complete(django, monkeypatch, then):
    if then == "stalls":
        monkeypatch.setattr(requests, "STALLED_SECONDS", 0.5)
    reader = Reader(then)

    await reader.ask()

    assert django.closed.wait(30)
    assert django.made < 10
    assert not reader.got_the_end


@on_a_loop
async def test_overload_is_a_503_that_another_origin_can_read_and_that_the_pulse_hears_of(
    django, settings, monkeypatch
):
    settings.CORS_ALLOW_ALL_ORIGINS, pools.DJANGO.patience, refused = True, 0.01, []
    monkeypatch.setattr(pulse.keeper, "note_refusal", refused.append)
    await enter(pools.DJANGO, "another")
    odd = (b"content-type", b"text/plain; charset*=x''%ff")
    reader = Reader(path="/api/v1/matches/abc", headers=[(b"origin", b"https://cards.example"), odd])

    await reader.ask()

    start, body = reader.sent
    headers = dict(start["headers"])
    assert (start["status"], json.loads(body["body"])["code"]) == (503, "unavailable")
    assert (headers[b"retry-after"], headers[b"access-control-allow-origin"]) == (b"1", b"*")
    assert (django.made, refused) == (0, ["abc"])
