"""Calls a WSGI application from the event loop, with one hop to a thread and one back.

General bridges hop for the body and for each part of the reply, and every hop waits for the GIL.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import closing
from contextvars import copy_context
from io import BytesIO
from typing import Any

from a2wsgi.wsgi import build_environ

from games.live.serving import Message, Send


async def call_wsgi(
    django: Callable[..., Any], threads: Executor, scope: Message, body: bytes, send: Send
) -> None:
    loop = asyncio.get_running_loop()
    start: Message = {"type": "http.response.start"}

    def start_response(status: str, headers: list[tuple[str, str]]) -> None:
        start["status"] = int(status[:3])
        start["headers"] = [(name.lower().encode(), text.strip().encode("latin1")) for name, text in headers]

    def send_from_thread(message: Message) -> None:
        async def sending() -> None:
            await send(message)

        asyncio.run_coroutine_threadsafe(sending(), loop).result()

    def respond() -> list[Message]:
        """The messages that are left to send."""
        environ = build_environ(scope, BytesIO(body))  # type: ignore[arg-type]
        with closing(django(environ, start_response)) as response:
            if not response.streaming:
                return [start, {"type": "http.response.body", "body": response.content}]
            send_from_thread(start)
            for chunk in response:
                send_from_thread({"type": "http.response.body", "body": chunk, "more_body": True})
            return [{"type": "http.response.body"}]

    for message in await loop.run_in_executor(threads, copy_context().run, respond):
        await send(message)
