"""Calls to Redis that the service can do without. The database says what is due; these only speed it up."""

import logging
import os
import threading
import time
from base64 import b64encode
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar
from uuid import uuid4

import orjson
import redis
from celery import Task
from celery.signals import before_task_publish
from django.conf import settings
from kombu.exceptions import KombuError

logger = logging.getLogger(__name__)
T = TypeVar("T")

REST_SECONDS = 3.0
_rest_until = 0.0
_own = threading.local()


@cache
def client() -> redis.Redis:
    return redis.Redis(
        connection_pool=redis.ConnectionPool.from_url(settings.REDIS_URL, **settings.REDIS_TIMEOUTS)
    )


def run(*commands: Sequence[str | bytes | int]) -> list[Any]:
    """The replies to commands sent in one round trip, for the calls that every move makes. See `attempt`.

    The thread keeps a connection, since the client's pool and bookkeeping cost more than the call itself.
    """
    pool = client().connection_pool
    if getattr(_own, "origin", None) != (pool, os.getpid()):  # a forked worker must not share its parent's
        _own.origin, _own.connection = (pool, os.getpid()), pool.connection_class(**pool.connection_kwargs)
    try:
        return _exchange(_own.connection, commands)
    except redis.ConnectionError:  # Redis may have closed it while it lay idle
        return _exchange(_own.connection, commands)


def _exchange(connection: Any, commands: Sequence[Sequence[str | bytes | int]]) -> list[Any]:
    try:
        connection.send_packed_command(connection.pack_commands(commands))
        return [connection.read_response() for _ in commands]
    except BaseException:
        connection.disconnect()  # or a reply left unread would pass for the next one
        raise


def attempt(call: Callable[[], T]) -> T | None:
    """The call's result, or None if Redis is away.

    After a failure Redis is left alone for a while, so a frozen one costs a request now and then its
    timeout, instead of holding every thread.
    """
    global _rest_until  # noqa: PLW0603
    if time.monotonic() < _rest_until:
        return None
    if _rest_until:
        _rest_until = time.monotonic() + REST_SECONDS  # one thread tries; the others keep resting
    try:
        result = call()
    except (redis.RedisError, KombuError, OSError) as error:
        logger.warning("Redis is unavailable, carrying on without it: %s", error)
        _rest_until = time.monotonic() + REST_SECONDS
        return None
    _rest_until = 0.0
    return result


def enqueue(task: "Task[Any, Any]", *args: Any) -> bool:
    """Send a task whose work a sweeper would find anyway. Says whether it was sent."""
    if not settings.REDIS_URL:
        # Its worker declares the queue, and Celery's own way of writing the arguments for logs is slow.
        options: dict[str, Any] = {"retry": False, "declare": [], "argsrepr": repr(args), "kwargsrepr": "{}"}
        return attempt(lambda: task.apply_async(args, **options)) is not None
    queue = settings.CELERY_TASK_ROUTES.get(task.name, {}).get("queue", settings.CELERY_TASK_DEFAULT_QUEUE)
    return attempt(lambda: run(("LPUSH", queue, _message(task.name, args, queue)))) is not None


def _message(task: str, args: Sequence[Any], queue: str) -> bytes:
    """Celery's message, version 2, as Kombu keeps it in Redis. Writing it here spares most of the cost."""
    headers = {"lang": "py", "task": task, "id": (name := uuid4().hex)}
    before_task_publish.send(task, headers=headers)
    return orjson.dumps(
        {
            "body": b64encode(orjson.dumps([args, {}, {}])).decode(),
            "content-type": "application/json",
            "content-encoding": "utf-8",
            "headers": headers,
            "properties": {
                "body_encoding": "base64",
                "delivery_tag": name,
                "delivery_info": {"exchange": "", "routing_key": queue},
            },
        }
    )
