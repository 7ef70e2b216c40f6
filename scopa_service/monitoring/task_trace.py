"""A task carries the id of the request that caused it and when it was sent, and its wait is measured."""

import time
from contextvars import ContextVar
from functools import partial
from typing import Any

from celery import Task, signals
from celery.worker import state
from django.conf import settings
from django.dispatch import receiver

from bots.play import searches
from bots.play.tasks import play_bot_turn
from bots.play.turns import bot_moved
from scopa_service.monitoring import metrics, trace

# Like the trace, it goes with a turn into the line for searches.
_bot_called_at: ContextVar[float | None] = ContextVar("bot_called_at", default=None)


@signals.before_task_publish.connect
def _stamp(headers: dict[str, Any], **_: Any) -> None:
    request = trace.current.get()
    headers.update(sent_at=time.time(), request_id=request and request.id)


@signals.task_prerun.connect
def _begin(task: "Task[Any, Any]", **_: Any) -> None:
    request_id = task.request.get("request_id")
    trace.current.set(trace.Trace(request_id) if request_id else None)
    _bot_called_at.set(task.request.get("sent_at") if task.name == play_bot_turn.name else None)


@signals.task_postrun.connect
def _end(**_: Any) -> None:
    trace.current.set(None)


@receiver(bot_moved)
def _time_bot(**_: Any) -> None:
    if called_at := _bot_called_at.get():
        metrics.BOT_WAIT_SECONDS.observe(max(0, time.time() - called_at))
        _bot_called_at.set(time.time())  # for a bot that follows without a task of its own


def _held(queue: str) -> int:
    """Workers take tasks from the broker ahead of time, so its queue can be empty while many wait."""
    taken = [task for task in list(state.requests.values()) if task not in state.active_requests]
    held = sum(task.delivery_info["routing_key"] == queue for task in taken)
    return held + (searches.line.waiting if queue == "live" else 0)


metrics.WAITING_SEARCHES.set_function(lambda: searches.line.waiting)
for _queue in settings.QUEUES:
    metrics.HELD_TASKS.labels(_queue).set_function(partial(_held, _queue))
