"""The web application, which `scopa serve` and `scopa web` run, and any other ASGI server can."""

import asyncio
import os
from functools import partial

import django
from django.db import connection
from django.http import JsonResponse

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "scopa_service.settings")
django.setup()

from games.core.background import keep_running
from games.live.hub import hub
from games.live.serving import AsgiMessage, Receive, Send
from scopa_service.database import releases
from scopa_service.monitoring import metrics
from scopa_service.monitoring.scrape import scrape
from scopa_service.server import pools, pulse, requests
from scopa_service.server.middleware import traced
from scopa_service.server.outage import DatabaseWatch
from scopa_service.server.sorting import route_of

_NEED_THE_DATABASE = ("/api/", "/admin/", "/readyz", "/healthz")

_watch = DatabaseWatch()
releases.refuse_newer_database()


async def application(scope: AsgiMessage, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await _lifespan(receive, send)
        return
    route = route_of(scope)
    send, path = traced(scope, send, is_move=route.is_move), scope["path"]
    # These two take none of Django's threads, so they answer while all of those wait.
    if path.removesuffix("/") == "/livez":
        await requests.send_whole(JsonResponse({"status": "ok"}), send)
    elif path.removesuffix("/") == "/metrics":
        await requests.send_whole(await scrape(dict(scope["headers"]).get(b"authorization", b"")), send)
    elif not path.startswith(_NEED_THE_DATABASE):
        await requests.answer(route, scope, receive, send)
    elif not await _watch.try_to(partial(requests.answer, route, scope, receive), send):
        await requests.refuse(route, scope, send, retry_after=2)


async def _lifespan(receive: Receive, send: Send) -> None:
    async def keep_pulse() -> None:
        await pulse.keeper.run(pools.DJANGO.threads)

    await receive()
    metrics.STREAMS.set_function(lambda: len(hub.streams))
    for name, pool in pools.POOLS.items():
        metrics.WAITING_REQUESTS.labels(name).set_function(partial(getattr, pool, "waiting"))
    metrics.keep_sharing()
    loops = [hub.run(), keep_running(keep_pulse)]
    if connection.vendor == "postgresql":  # SQLite is part of this process, so it cannot be away
        loops.append(keep_running(_watch.run))
    tasks = [asyncio.create_task(loop) for loop in loops]
    await pulse.keeper.first_beat()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    for task in tasks:
        task.cancel()
    await send({"type": "lifespan.shutdown.complete"})
