"""A request's way to Django and back. Django runs as WSGI on a few threads, which costs half the CPU of its
ASGI handler; streams stay on the event loop."""

import asyncio
from contextlib import suppress
from functools import partial
from io import BytesIO
from typing import Any

from corsheaders.middleware import CorsMiddleware
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpResponse

from games.core.http.parsing import MAX_BODY_BYTES
from games.core.problems import UNAVAILABLE
from games.live import serving
from games.live.serving import AsgiMessage, Receive, Send
from scopa_service.server import pools, pulse
from scopa_service.server.bridge import call_wsgi
from scopa_service.server.sorting import Route, caller_of

STALLED_SECONDS = 30.0

_wsgi: Any = WSGIHandler()


async def answer(route: Route, scope: AsgiMessage, receive: Receive, send: Send) -> None:
    if (body := await _read_body(receive)) is None:
        return
    with suppress(ConnectionError):  # the caller has gone, so there is no more to do
        try:
            ticket = await route.pool.enter(
                caller_of(scope),
                partial(_hang_up, receive),
                is_move=route.is_move,
                is_play=bool(route.match_in_play),
            )
        except pools.Overloaded:
            await refuse(route, scope, send, retry_after=route.pool.retry_after)
        else:
            if start := await _ask_django(route, ticket, scope, body, receive, send):
                await serving.serve(start, receive, send)


async def refuse(route: Route, scope: AsgiMessage, send: Send, *, retry_after: int) -> None:
    """A 503 that takes no thread. A page on another origin can read it, and its preflight passes."""
    pulse.keeper.note_refusal(route.match_in_play)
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
    route: Route, ticket: pools.Ticket, scope: AsgiMessage, body: bytes, receive: Receive, send: Send
) -> AsgiMessage | None:
    """Relays Django's reply, unless it is the start of a stream, which is returned instead.

    The thread that the pool reserved is given back as the reply begins, before anything waits for the reader.
    """
    answered, handover = False, None
    gone: asyncio.Future[None] | None = None

    async def relay(message: AsgiMessage) -> None:
        nonlocal answered, handover, gone
        if not answered:
            answered = True
            route.pool.leave(ticket)
            if message["status"] == UNAVAILABLE.status:
                pulse.keeper.note_refusal(route.match_in_play, failed_write=scope["method"] == "POST")
            handover = message if "stream" in message else None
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
        await route.pool.between_parts(ticket)

    try:
        await call_wsgi(_wsgi, partial(route.pool.submit, ticket), _plain(scope, body), body, relay)
    finally:
        if not answered:
            route.pool.leave(ticket)
        if gone:
            gone.cancel()
    return handover


def _plain(scope: AsgiMessage, body: bytes) -> AsgiMessage:
    # Django would take a chunked body, which has no length, for an empty one. And it fails on an odd
    # charset before any middleware runs, while nothing here needs a content type's parameters.
    kept = [
        (name, value) for name, value in scope["headers"] if name not in (b"content-length", b"content-type")
    ]
    media_type = dict(scope["headers"]).get(b"content-type", b"").partition(b";")[0]
    return scope | {"headers": [*kept, (b"content-length", b"%d" % len(body)), (b"content-type", media_type)]}
