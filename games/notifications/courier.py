"""Makes requests on an event loop of its own, so that a receiver that hangs holds a socket and no thread."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import aclosing, suppress
from enum import Enum
from functools import cache

import httpx

from games.core.background import keep_running_in_thread

AT_ONCE = 50  # to one receiver
SECONDS = 10.0  # for a whole request, however its reply trickles
CONNECT_SECONDS = 5.0
LOOKUP_THREADS = 300  # only as many start as are needed: a name that does not resolve holds one


class Failure(Enum):
    UNREACHED = "could not be reached"
    UNANSWERED = "did not answer"  # though it may have taken the request


def send(receiver: str, make_request: Callable[[], httpx.Request]) -> Future[int | Failure]:
    """Returns at once. The result is the reply's status."""
    return asyncio.run_coroutine_threadsafe(_send(receiver, make_request), _loop())


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    loop.set_default_executor(ThreadPoolExecutor(LOOKUP_THREADS, "lookup"))
    keep_running_in_thread(loop.run_forever, "courier")
    return loop


@cache
def _transport(receiver: str) -> httpx.AsyncHTTPTransport:
    """Unlike a client, a transport follows no redirect, keeps no cookie and logs no address."""
    return httpx.AsyncHTTPTransport(
        limits=httpx.Limits(max_connections=AT_ONCE, max_keepalive_connections=10)
    )


async def _send(receiver: str, make_request: Callable[[], httpx.Request]) -> int | Failure:
    request = make_request()
    request.extensions["timeout"] = {"connect": CONNECT_SECONDS}
    outcome: int | Failure = Failure.UNANSWERED
    with suppress(TimeoutError, httpx.TransportError, OSError):
        try:
            async with asyncio.timeout(SECONDS):
                async with aclosing(await _transport(receiver).handle_async_request(request)) as reply:
                    outcome = reply.status_code
                    # Reading a short reply to its end frees the connection for the next request.
                    async for _ in reply.aiter_raw():
                        if reply.num_bytes_downloaded > 4096:
                            break
        except (httpx.ConnectError, httpx.ConnectTimeout):
            return Failure.UNREACHED
    return outcome
