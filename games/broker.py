"""Calls to Redis that the service can do without. The database says what is due; these only hurry it."""

import logging
import time
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import redis
from celery import Task
from django.conf import settings
from kombu.exceptions import KombuError

logger = logging.getLogger(__name__)
T = TypeVar("T")

REST_SECONDS = 3.0
_rest_until = 0.0


@cache
def client() -> redis.Redis:
    return redis.Redis(
        connection_pool=redis.ConnectionPool.from_url(settings.REDIS_URL, **settings.REDIS_TIMEOUTS)
    )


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


def hurry(task: "Task[Any, Any]", *args: Any) -> bool:
    """Send a task whose work a sweeper would find anyway. Says whether it was sent."""
    return attempt(lambda: task.apply_async(args, retry=False)) is not None
