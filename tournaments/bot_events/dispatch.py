"""Calling the workers.

A call names no batch: whoever answers takes the next one from the database. So a call that is lost, late
or delivered twice changes nothing, and none is repeated while another is still waiting.
"""

from celery import current_app
from celery.worker import state

from games.core import broker

QUEUE = "tournaments"
TASK = "tournaments.work"
AT_ONCE = 16  # more workers than this empty the queue, and the sweeper then calls again


def call_workers(count: int = 1) -> None:
    for _ in range(min(count, AT_ONCE)):
        broker.attempt(lambda: current_app.send_task(TASK, retry=False, ignore_result=True))


def is_unanswered() -> bool:
    """Whether a call is waiting: in the broker, or with the embedded worker, which takes them all."""
    if any(request.name == TASK for request in list(state.requests.values())):
        return True
    return broker.attempt(queue_length) != 0


def queue_length() -> int:
    with current_app.connection_for_write() as connection:
        return int(connection.default_channel.queue_declare(QUEUE).message_count)  # type: ignore[attr-defined]
