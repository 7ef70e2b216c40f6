"""The web entry point. Django runs as WSGI on a few threads, which costs half the CPU of its ASGI handler;
streams stay on the event loop."""

import asyncio
import logging
import os
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import Error as DatabaseError
from django.db import close_old_connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "scopa_service.settings")
_wsgi: Any = get_wsgi_application()

from games.background import keep_running  # noqa: E402
from games.http.parsing import MAX_BODY_BYTES  # noqa: E402
from games.live import serving  # noqa: E402
from games.live.hub import hub  # noqa: E402
from games.live.serving import Message, Receive, Send  # noqa: E402
from games.play.clocks import PULSE_SECONDS, take_pulse  # noqa: E402
from games.replays.downloads import watch_downloads  # noqa: E402
from scopa_service.bridge import call_wsgi  # noqa: E402

logger = logging.getLogger(__name__)
_threads = ThreadPoolExecutor(settings.WEB_THREADS, thread_name_prefix="django")


@watch_downloads
async def application(scope: Message, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await _lifespan(receive, send)
    elif (body := await _read_body(receive)) is not None:
        handover = await _ask_django(scope, body, send)
        if handover:
            await serving.serve(handover, receive, send)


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


async def _ask_django(scope: Message, body: bytes, send: Send) -> Message | None:
    """Relays Django's reply, unless it is the start of a stream, which is returned instead."""
    handover = None

    async def relay(message: Message) -> None:
        nonlocal handover
        if message["type"] == "http.response.start" and serving.is_handover(message):
            handover = message
        elif not handover:
            await send(message)

    await call_wsgi(_wsgi, _threads, {**scope, "headers": _plain_headers(scope, body)}, body, relay)
    return handover


def _plain_headers(scope: Message, body: bytes) -> list[tuple[bytes, bytes]]:
    # Django would take a chunked body, which has no length, for an empty one. And it fails on an odd
    # charset before any middleware runs, while nothing here needs a content type's parameters.
    kept = [
        (name, value) for name, value in scope["headers"] if name not in (b"content-length", b"content-type")
    ]
    media_type = dict(scope["headers"]).get(b"content-type", b"").partition(b";")[0]
    return [*kept, (b"content-length", b"%d" % len(body)), (b"content-type", media_type)]


async def _lifespan(receive: Receive, send: Send) -> None:
    await receive()
    tasks = [asyncio.create_task(hub.run()), asyncio.create_task(keep_running(_keep_pulse))]
    await send({"type": "lifespan.startup.complete"})
    await receive()
    for task in tasks:
        task.cancel()
    await send({"type": "lifespan.shutdown.complete"})


async def _keep_pulse() -> None:
    """On the requests' own threads, so that a process too jammed to take a move has no pulse either."""
    while True:
        await asyncio.get_running_loop().run_in_executor(_threads, _pulse)
        await asyncio.sleep(PULSE_SECONDS)


def _pulse() -> None:
    try:
        close_old_connections()
        take_pulse()
    except DatabaseError as error:
        logger.warning("The database is unavailable, so clocks are paused: %s", error)
