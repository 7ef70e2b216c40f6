"""A task carries the id of the request that caused it, and the time at which it was sent."""

import time
from typing import Any

from celery import Task, signals

from bots.tasks import play_bot_turn
from scopa_service.operations import metrics, trace


@signals.before_task_publish.connect
def _stamp(headers: dict[str, Any], **_: Any) -> None:
    request = trace.current.get()
    headers.update(sent_at=time.time(), request_id=request and request.id)


@signals.task_prerun.connect
def _begin(task: "Task[Any, Any]", **_: Any) -> None:
    request_id = task.request.get("request_id")
    trace.current.set(trace.Trace(request_id) if request_id else None)


@signals.task_postrun.connect
def _end(task: "Task[Any, Any]", **_: Any) -> None:
    trace.current.set(None)
    if task.name == play_bot_turn.name and (sent_at := task.request.get("sent_at")):
        metrics.BOT_WAIT_SECONDS.observe(max(0, time.time() - sent_at))
