"""Holds streams in plain ASGI. In a Django view each would cost a thread and a database connection.

Django still answers the request first, so tokens, limits, CORS and errors work as on any route. A reply
that carries HANDOVER_HEADER is then kept open here.
"""

import asyncio
import json
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any, TypeAlias

from django.conf import settings

from games.core.limits import allowance
from games.core.problems import CONTENT_TYPE, ProblemType
from games.live.hub import hub
from games.live.messages import seat_address
from games.live.streams import AccountStream, MatchStream, Stream
from games.live.views import ViewStream

Message: TypeAlias = dict[str, Any]
Receive: TypeAlias = Callable[[], Awaitable[Message]]
Send: TypeAlias = Callable[[Message], Awaitable[None]]

HANDOVER_HEADER = "x-scopa-stream"
# Per web process.
STREAMS_PER_PLAYER = 50
STREAMS_PER_ADDRESS = 500
TOO_MANY_STREAMS = ProblemType("too_many_streams", 429, "You have too many streams open. Close one, or poll.")

_open: Counter[str] = Counter()


def is_handover(start: Message) -> bool:
    return any(name == HANDOVER_HEADER.encode() for name, _ in start["headers"])


async def serve(start: Message, receive: Receive, send: Send) -> None:
    """Take over from Django, whose reply began with `start`, until either end closes."""
    headers = dict(start.pop("headers"))
    asked = json.loads(headers.pop(HANDOVER_HEADER.encode()))
    headers.pop(b"content-length", None)
    caller = asked["player"] or asked["address"]
    if settings.THROTTLE and _open[caller] >= (
        STREAMS_PER_PLAYER if asked["player"] else STREAMS_PER_ADDRESS * allowance(asked["address"])
    ):
        headers |= {b"content-type": CONTENT_TYPE.encode(), b"retry-after": b"10"}
        await send({**start, "status": TOO_MANY_STREAMS.status, "headers": list(headers.items())})
        await send({"type": "http.response.body", "body": json.dumps(TOO_MANY_STREAMS().to_dict()).encode()})
        return

    stream = _stream(asked)
    if asked.get("gzip"):
        headers[b"content-encoding"] = b"gzip"
    _open[caller] += 1
    watcher = asyncio.create_task(_close_on_disconnect(stream, receive))
    try:
        with hub.holding(stream), _attending(asked):
            await hub.listening_for(stream)
            await send({**start, "headers": list(headers.items())})
            del headers, asked  # they would be a tenth of what a stream holds
            while not stream.closed:
                await send({"type": "http.response.body", "body": await stream.read(), "more_body": True})
        await send({"type": "http.response.body", "body": stream.end()})
    finally:
        watcher.cancel()
        _open[caller] -= 1
        if not _open[caller]:
            del _open[caller]


def _stream(asked: dict[str, Any]) -> Stream:
    if "match" not in asked:
        return AccountStream(**asked)
    if asked.get("view"):
        return ViewStream(
            asked["match"], asked["player"], asked["token"], asked["gzip"], asked.get("phrases", False)
        )
    if asked.get("phrases"):
        return MatchStream(asked["match"], asked["player"], asked["token"])
    return MatchStream(asked["match"])


def _attending(asked: dict[str, Any]) -> AbstractContextManager[None]:
    if "match" in asked and asked["player"]:
        return hub.attending(seat_address(asked["match"], asked["player"]))
    return nullcontext()


async def _close_on_disconnect(stream: Stream, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    stream.close()
