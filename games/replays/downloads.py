"""ASGI middleware that tells a download when nobody is reading it any more, which WSGI has no way to say."""

import asyncio
from collections.abc import Awaitable, Callable
from threading import Event

from django.http import HttpRequest

from games.live.serving import Message, Receive, Send

Application = Callable[[Message, Receive, Send], Awaitable[None]]

STALLED_SECONDS = 30.0
_ABANDONED = "scopa.abandoned"


def abandoned(request: HttpRequest) -> Event:
    """Set once the reader of an export has hung up or stalled."""
    event: Event = request.META.get("asgi.scope", {}).get(_ABANDONED) or Event()
    return event


def watch_downloads(application: Application) -> Application:
    """`application` must have read the request's body before it replies."""

    async def watching(scope: Message, receive: Receive, send: Send) -> None:
        if not scope.get("path", "").rstrip("/").endswith("/export"):
            await application(scope, receive, send)
            return
        gone = Event()
        hang_up: asyncio.Future[Message] | None = None

        async def send_while_read(message: Message) -> None:
            nonlocal hang_up
            hang_up = hang_up or asyncio.ensure_future(receive())
            if hang_up.done() and hang_up.result()["type"] == "http.disconnect":
                gone.set()
            # The body's end is held back too, so that a reader who wakes sees that the file is cut short.
            if not gone.is_set():
                try:
                    await asyncio.wait_for(send(message), STALLED_SECONDS)
                except TimeoutError:
                    gone.set()

        try:
            await application({**scope, _ABANDONED: gone}, receive, send_while_read)
        finally:
            if hang_up:
                hang_up.cancel()

    return watching
