"""The web entry point. Django runs as WSGI on a few threads, which costs half the CPU of its ASGI handler;
streams stay on the event loop."""

import asyncio
import os
import time
from collections.abc import Hashable
from contextlib import suppress
from functools import partial
from io import BytesIO
from typing import Any

from django.core.handlers.asgi import ASGIRequest
from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "scopa_service.settings")
_wsgi: Any = get_wsgi_application()

from corsheaders.middleware import CorsMiddleware  # noqa: E402

from games.core.background import keep_running  # noqa: E402
from games.core.http.parsing import MAX_BODY_BYTES  # noqa: E402
from games.core.problems import UNAVAILABLE  # noqa: E402
from games.live import serving  # noqa: E402
from games.live.hub import hub  # noqa: E402
from games.live.serving import Message, Receive, Send  # noqa: E402
from scopa_service.server import pools, pulse  # noqa: E402
from scopa_service.server.bridge import call_wsgi  # noqa: E402

STALLED_SECONDS = 30.0


async def application(scope: Message, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await _lifespan(receive, send)
    elif (body := await _read_body(receive)) is not None:
        pool = pools.pool_of(scope)
        caller = pools.caller_of(scope, pool)
        with suppress(ConnectionError):  # the caller has gone, so there is no more to do
            try:
                await pool.enter(caller, partial(_hang_up, receive), is_move=pools.is_move(scope))
            except pools.Overloaded:
                await refuse(scope, send, retry_after=pool.retry_after)
            else:
                if handover := await _ask_django(pool, caller, scope, body, receive, send):
                    await serving.serve(handover, receive, send)


async def refuse(scope: Message, send: Send, *, retry_after: int) -> None:
    """A 503 that takes no thread. A page on another origin can read it, and its preflight passes."""
    pulse.keeper.note_refusal(scope["path"])
    respond: Any = CorsMiddleware(lambda request: UNAVAILABLE(retry_after=retry_after).response())
    await send_whole(respond(ASGIRequest(_plain(scope, b""), BytesIO())), send)


async def send_whole(response: HttpResponse, send: Send) -> None:
    response["Content-Length"] = len(response.content)
    headers = [(name.lower().encode(), value.encode()) for name, value in response.items()]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})


async def _read_body(receive: Receive) -> bytes | None:
    """Read here, so that a slow sender holds no thread. Past the limit, enough for Django to refuse."""
    body = b""
    while len(body) <= MAX_BODY_BYTES:
        message = await receive()
        if message["type"] != "http.request":
            return None
        body += message.get("body", b"")
        if not message.get("more_body"):
            break
    return body


async def _hang_up(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _ask_django(
    pool: pools.Pool, caller: Hashable, scope: Message, body: bytes, receive: Receive, send: Send
) -> Message | None:
    """Relays Django's reply, unless it is the start of a stream, which is returned instead.

    The thread that `pool` reserved is given back as the reply begins, before anything waits for the reader.
    """
    began, answered, handover = time.monotonic(), False, None
    gone: asyncio.Future[None] | None = None

    async def relay(message: Message) -> None:
        nonlocal answered, handover, gone
        if not answered:
            answered = True
            pool.leave(caller, began)
            if message["status"] == UNAVAILABLE.status:
                pulse.keeper.note_refusal(scope["path"], failed_write=scope["method"] == "POST")
            handover = message if serving.is_handover(message) else None
        if handover:
            return
        if not message.get("more_body"):
            await send(message)
            return
        # A long reply that is given up is never ended, so a reader who wakes sees that it is cut short.
        gone = gone or asyncio.ensure_future(_hang_up(receive))
        if gone.done():
            raise ConnectionError
        try:
            await asyncio.wait_for(send(message), STALLED_SECONDS)
        except TimeoutError:
            raise ConnectionError from None

    try:
        await call_wsgi(_wsgi, pool.threads, _plain(scope, body), body, relay)
    finally:
        if not answered:
            pool.leave(caller, began)
        if gone:
            gone.cancel()
    return handover


def _plain(scope: Message, body: bytes) -> Message:
    # Django would take a chunked body, which has no length, for an empty one. And it fails on an odd
    # charset before any middleware runs, while nothing here needs a content type's parameters.
    kept = [
        (name, value) for name, value in scope["headers"] if name not in (b"content-length", b"content-type")
    ]
    media_type = dict(scope["headers"]).get(b"content-type", b"").partition(b";")[0]
    return scope | {"headers": [*kept, (b"content-length", b"%d" % len(body)), (b"content-type", media_type)]}


async def _lifespan(receive: Receive, send: Send) -> None:
    async def keep_pulse() -> None:
        await pulse.keeper.run(pools.DJANGO.threads)

    await receive()
    tasks = [asyncio.create_task(hub.run()), asyncio.create_task(keep_running(keep_pulse))]
    await send({"type": "lifespan.startup.complete"})
    await receive()
    for task in tasks:
        task.cancel()
    await send({"type": "lifespan.shutdown.complete"})
