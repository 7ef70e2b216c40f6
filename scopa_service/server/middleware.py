"""Every request passes here first: it gets an id, is timed and logged, and in an outage is refused."""

import asyncio
import logging
import time
from functools import partial
from http import HTTPMethod

from django.db import connection
from django.http import JsonResponse

from games.core.background import keep_running
from games.live.hub import hub
from games.live.serving import Message, Receive, Send
from scopa_service import asgi
from scopa_service.monitoring import metrics, trace
from scopa_service.monitoring.scrape import scrape
from scopa_service.server import pools
from scopa_service.server.outage import DatabaseWatch

logger = logging.getLogger("scopa_service.requests")

MOVE_ROUTE = "/api/v1/matches/<id:match_id>/moves"
_PROBES = ("/livez", "/readyz", "/healthz", "/metrics")
_NEED_THE_DATABASE = ("/api/", "/admin/", "/readyz", "/healthz")
_METHODS = frozenset(HTTPMethod)
_watch = DatabaseWatch()


async def application(scope: Message, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await _lifespan(scope, receive, send)
        return
    began, headers = time.perf_counter(), dict(scope["headers"])
    request = trace.Trace(trace.request_id(headers.get(b"x-request-id", b"")))
    trace.current.set(request)
    patience = asyncio.timeout(None)

    async def reply(message: Message) -> None:
        if message["type"] == "http.response.start":
            _watch.waiting.discard(patience)
            message["headers"] = [*message["headers"], (b"x-request-id", request.id.encode())]
            _account(scope, request, message["status"], time.perf_counter() - began)
        await send(message)

    path = scope["path"]
    if path.removesuffix("/") in _PROBES:
        request.route = path = path.removesuffix("/")
    if path == "/livez":
        await asgi.send_whole(JsonResponse({"status": "ok"}), reply)
    elif path == "/metrics":
        await asgi.send_whole(await scrape(headers.get(b"authorization", b"")), reply)
    elif not path.startswith(_NEED_THE_DATABASE):
        await asgi.application(scope, receive, reply)
    elif _watch.is_down or not await _try(patience, scope, receive, reply):
        await asgi.refuse(scope, reply, retry_after=2)


async def _try(patience: asyncio.Timeout, scope: Message, receive: Receive, send: Send) -> bool:
    """False if an outage came before the reply. The request may yet take effect, as after any lost reply."""

    async def send_in_time(message: Message) -> None:
        if patience.when() is None:
            await send(message)

    try:
        async with patience:
            _watch.waiting.add(patience)
            await asgi.application(scope, receive, send_in_time)
    except TimeoutError:
        if not patience.expired():
            raise
    finally:
        _watch.waiting.discard(patience)
    return patience.when() is None


def _account(scope: Message, request: trace.Trace, status: int, seconds: float) -> None:
    """Done as the reply begins, so that a stream counts as the time that it took to open."""
    method = scope["method"] if scope["method"] in _METHODS else "other"
    route = request.route or ("/static/" if scope["path"].startswith("/static/") else "other")
    metrics.REQUESTS.labels(route, method, status).inc()
    if route in _PROBES and status == 200:
        return
    metrics.REQUEST_SECONDS.observe(seconds)
    if route == MOVE_ROUTE and method == "POST" and status in (200, 204):
        metrics.MOVE_SECONDS.observe(seconds)
    if logger.isEnabledFor(logging.INFO):
        fields = {
            "method": method,
            "route": route,
            "status": status,
            "ms": round(seconds * 1000, 1),
            "address": (scope.get("client") or [None])[0],
            "player": request.player,
            "match": request.match,
        }
        logger.info("request", extra={"fields": {name: value for name, value in fields.items() if value}})


async def _lifespan(scope: Message, receive: Receive, send: Send) -> None:
    metrics.STREAMS.set_function(lambda: len(hub.streams))
    for pool in pools.POOLS:
        metrics.WAITING_REQUESTS.labels(pool.name).set_function(partial(getattr, pool, "waiting"))
    metrics.keep_sharing()
    # SQLite is part of this process, so it cannot be away.
    watching = asyncio.create_task(keep_running(_watch.run)) if connection.vendor == "postgresql" else None
    await asgi.application(scope, receive, send)
    if watching:
        watching.cancel()
