"""Gives each request an id, and times, counts and logs it."""

import logging
import time
from http import HTTPMethod

from games.live.serving import AsgiMessage, Send
from scopa_service.monitoring import metrics, trace

logger = logging.getLogger("scopa_service.requests")

_PROBES = ("/livez", "/readyz", "/healthz", "/metrics")
_METHODS = frozenset(HTTPMethod)


def traced(scope: AsgiMessage, send: Send, *, is_move: bool) -> Send:
    """Begins the request's trace. Its reply is to go through what this returns."""
    began = time.perf_counter()
    request = trace.Trace(trace.request_id(dict(scope["headers"]).get(b"x-request-id", b"")))
    trace.current.set(request)

    async def reply(message: AsgiMessage) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message["headers"], (b"x-request-id", request.id.encode())]
            _account(scope, request, message["status"], time.perf_counter() - began, is_move)
        await send(message)

    return reply


def _account(scope: AsgiMessage, request: trace.Trace, status: int, seconds: float, is_move: bool) -> None:
    """Done as the reply begins, so that a stream counts as the time that it took to open."""
    method = scope["method"] if scope["method"] in _METHODS else "other"
    probe = scope["path"].removesuffix("/")
    route = (
        probe
        if probe in _PROBES
        else request.route or ("/static/" if scope["path"].startswith("/static/") else "other")
    )
    metrics.REQUESTS.labels(route, method, status).inc()
    if route in _PROBES and status == 200:
        return
    metrics.REQUEST_SECONDS.observe(seconds)
    if status in (200, 204) and is_move:
        metrics.MOVE_SECONDS.observe(seconds)
    if logger.isEnabledFor(logging.INFO):
        # Nothing of who asked, or about what: a log outlives an account, and an id opens its match.
        fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
        logger.info("request", extra={"fields": fields})
