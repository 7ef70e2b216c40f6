"""The web server."""

import gc
import logging
import socket
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from django.conf import settings
from django.core.management import CommandError
from django.urls import get_resolver

from games.live.hub import hub
from scopa_service.server.protocol import Protocol

with suppress(ImportError):  # there is none on Windows
    import resource

logger = logging.getLogger(__name__)

# Or a phone that has lost its signal would keep its stream, and seem to be there, for a quarter of an hour.
UNANSWERED_MS = 25_000


class Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self.on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        gc.freeze()  # or each full collection would stop every request to walk all that is imported
        # By default nearly every request pays for a collection. The pools begin most of the middle ones.
        gc.set_threshold(10_000, 10, 100)
        # A move waits this long for the GIL each time that another thread holds it; the default is 5 ms.
        sys.setswitchinterval(0.0005)
        self.on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        hub.close_streams()  # they would never finish by themselves
        await super().shutdown(sockets)


def add_address_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets other machines in (default: %(default)s)"
    )
    parser.add_argument("--port", default=8000, type=int, help="0 picks a free one (default: %(default)s)")


def bind(host: str, port: int) -> socket.socket:
    """Done first, so that a port in use is reported before any slow start-up. Callers wait until `run`."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, proto=socket.IPPROTO_TCP)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # Linux has it
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNANSWERED_MS)
    try:
        listener.bind((host, port))
        listener.listen()  # until it does, another process can bind the same port
    except (OSError, OverflowError) as error:
        listener.close()
        raise CommandError(
            f"Cannot listen on {host}:{port}: {error}. Try another --host or --port."
        ) from None
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def run(listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serve until SIGINT or SIGTERM."""
    _allow_many_connections()
    if settings.SECURE_SSL_REDIRECT and not settings.TRUSTED_PROXIES:
        logger.warning("With SCOPA_HTTPS on and no SCOPA_TRUSTED_PROXIES, every request is redirected.")
    get_resolver().url_patterns  # noqa: B018 - loads the routes, or the first request would pay for it
    config = uvicorn.Config(
        "scopa_service.asgi:application",
        lifespan="on",
        http=Protocol,
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.TRUSTED_PROXIES),
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        timeout_keep_alive=75,  # longer than a proxy's, so that it never reuses a closing connection
        timeout_graceful_shutdown=5,
    )
    Server(config, on_ready).run([listener])


def _allow_many_connections() -> None:
    """Every stream is an open file, and the usual soft limit is 1,024."""
    with suppress(NameError, ValueError, OSError):
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 2**16)), hard))
