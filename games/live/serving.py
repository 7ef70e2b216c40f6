"""Holds streams in plain ASGI. In a Django view each would cost a thread and a database connection.

Django still answers the request first, so tokens, limits, CORS and errors work as on any route. A
`StreamResponse` is then kept open here.
"""

import asyncio
import json
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from typing import Any, TypeAlias

from django.conf import settings
from django.http import HttpResponse

from games.core.limits import allowance
from games.core.problems import CONTENT_TYPE, ProblemType
from games.live.hub import hub
from games.live.messages import seat_address
from games.live.streams import Stream

AsgiMessage: TypeAlias = dict[str, Any]
Receive: TypeAlias = Callable[[], Awaitable[AsgiMessage]]
Send: TypeAlias = Callable[[AsgiMessage], Awaitable[None]]

# Per web process.
STREAMS_PER_PLAYER = 50
STREAMS_PER_ADDRESS = 500
TOO_MANY_STREAMS = ProblemType("too_many_streams", 429, "You have too many streams open. Close one, or poll.")

_open: Counter[str] = Counter()


class StreamResponse(HttpResponse):
    def __init__(self, stream: Stream, player: str | None, address: str) -> None:
        headers = {"Cache-Control": "no-cache, no-transform", "X-Accel-Buffering": "no"}
        super().__init__(content_type="text/event-stream", headers=headers)
        self.stream = stream, player, address


async def serve(start: AsgiMessage, receive: Receive, send: Send) -> None:
    """Take over from Django, whose reply began with `start` and a `stream`, until either end closes."""
    headers, (stream, player, address) = dict(start.pop("headers")), start.pop("stream")
    headers.pop(b"content-length", None)
    caller, most = (
        (player, STREAMS_PER_PLAYER) if player else (address, STREAMS_PER_ADDRESS * allowance(address))
    )
    if settings.THROTTLE and _open[caller] >= most:
        headers.pop(b"content-encoding", None)
        headers |= {b"content-type": CONTENT_TYPE.encode(), b"retry-after": b"10"}
        await send({**start, "status": TOO_MANY_STREAMS.status, "headers": list(headers.items())})
        await send({"type": "http.response.body", "body": json.dumps(TOO_MANY_STREAMS().to_dict()).encode()})
        return

    stream.holder, stream.origin = player, address
    is_at_table = player and stream.address.kind == "match"
    _open[caller] += 1
    watcher = asyncio.create_task(_close_on_disconnect(stream, receive))
    try:
        with (
            hub.holding(stream),
            hub.attending(seat_address(stream.address.id, player)) if is_at_table else nullcontext(),
        ):
            await hub.listening_for(stream)
            await send({**start, "headers": list(headers.items())})
            del headers  # they would be a tenth of what a stream holds
            while not stream.closed:
                await send({"type": "http.response.body", "body": await stream.read(), "more_body": True})
        await send({"type": "http.response.body", "body": stream.end()})
    finally:
        watcher.cancel()
        _open[caller] -= 1
        if not _open[caller]:
            del _open[caller]


async def _close_on_disconnect(stream: Stream, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    stream.close()
