"""Calls a WSGI application from the event loop, with one hop to a thread and one back.

General bridges hop for the body and for each part of the reply, and every hop waits for the GIL. Threads
only make a reply, and the loop sends it, so a reader that stalls holds none of them.
"""

import asyncio
import sys
from collections.abc import Callable, Generator
from concurrent.futures import Future
from contextvars import copy_context
from functools import partial
from io import BytesIO
from typing import Any, TypeAlias

from games.live.serving import AsgiMessage, Send, StreamResponse

Submit: TypeAlias = Callable[[Callable[[], Any]], Future[Any]]  # to a thread

_PART_BYTES = 64 * 1024
# Django gives these a length of 0, which a cache would take for the length of what it holds.
_BODILESS = (204, 304)


async def call_wsgi(
    django: Callable[..., Any], submit: Submit, scope: AsgiMessage, body: bytes, send: Send
) -> None:
    """A long reply is made a part at a time, and no further once `send` has raised."""
    start: AsgiMessage = {"type": "http.response.start"}

    def start_response(status: str, headers: list[tuple[str, str]]) -> None:
        start["status"] = int(status[:3])
        start["headers"] = [
            (name.lower().encode(), text.strip().encode("latin1"))
            for name, text in headers
            if start["status"] not in _BODILESS or name.lower() != "content-length"
        ]

    def parts() -> Generator[AsgiMessage, None, None]:
        response = django(_environ(scope, body), start_response)
        if isinstance(response, StreamResponse):
            start["stream"] = response.stream
        try:
            part = bytearray()
            for chunk in response:
                part += chunk
                if response.streaming and len(part) >= _PART_BYTES:
                    yield {"type": "http.response.body", "body": bytes(part), "more_body": True}
                    part.clear()
        finally:
            response.close()
        del response  # or all that it holds would outlive the collection that follows a large request
        yield {"type": "http.response.body", "body": bytes(part)}

    reply = parts()
    make_part = partial(copy_context().run, next, reply)
    making = submit(make_part)
    whole = False
    try:
        message = await asyncio.wrap_future(making)
        await send(start)
        while not (whole := "more_body" not in message):
            await send(message)
            making = submit(make_part)
            message = await asyncio.wrap_future(making)
        await send(message)
    finally:
        if not whole:
            # Closing a response may use the database, which the loop must not.
            making.add_done_callback(lambda _: submit(reply.close))


def _environ(scope: AsgiMessage, body: bytes) -> dict[str, Any]:
    """The request as PEP 3333 describes it, in which text stands for bytes read as Latin-1."""
    root = scope.get("root_path", "")
    host, port = scope.get("server") or ("localhost", 80)
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": root.encode().decode("latin1"),
        "PATH_INFO": scope["path"].removeprefix(root).encode().decode("latin1"),
        "QUERY_STRING": scope["query_string"].decode("latin1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port or 0),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope.get("scheme", "http"),
        "wsgi.input": BytesIO(body),
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    if client := scope.get("client"):
        environ["REMOTE_ADDR"], environ["REMOTE_PORT"] = client[0], str(client[1])
    for name, value in scope["headers"]:
        if b"_" in name:  # it would pass for the header that has a dash there
            continue
        key, text = name.decode("latin1").upper().replace("-", "_"), value.decode("latin1")
        if key not in ("CONTENT_LENGTH", "CONTENT_TYPE"):
            key = f"HTTP_{key}"
        joint = "; " if key == "HTTP_COOKIE" else ","
        environ[key] = f"{environ[key]}{joint}{text}" if key in environ else text
    return environ
