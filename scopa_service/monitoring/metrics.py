"""What each process counts, and how one scrape of any web process comes to report them all."""

import json
import os
import socket
import time
from collections.abc import Iterator

from django.conf import settings
from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    Metric,
    ProcessCollector,
    disable_created_metrics,
)

from games.core import broker
from games.core.background import keep_running_in_thread

SHARE_SECONDS = 5
GONE_AFTER_SECONDS = 30
_KEY = "scopa:metrics"
_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)

disable_created_metrics()  # type: ignore[no-untyped-call]
_own = CollectorRegistry()
ProcessCollector(registry=_own)

REQUESTS = Counter("scopa_requests", "Requests answered.", ["route", "method", "status"], registry=_own)
REQUEST_SECONDS = Histogram(
    "scopa_request_seconds", "Time to answer any request.", buckets=_BUCKETS, registry=_own
)
MOVE_SECONDS = Histogram("scopa_move_seconds", "Time to accept a move.", buckets=_BUCKETS, registry=_own)
BOT_WAIT_SECONDS = Histogram(
    "scopa_bot_wait_seconds", "Time from calling a bot to its stored move.", buckets=_BUCKETS, registry=_own
)
STREAMS = Gauge("scopa_streams", "Event streams open.", registry=_own)
WAITING_REQUESTS = Gauge(
    "scopa_waiting_requests", "Requests that wait for a thread.", ["lane"], registry=_own
)
WAITING_SEARCHES = Gauge("scopa_waiting_searches", "Bots' turns and hints in line.", registry=_own)
HELD_TASKS = Gauge("scopa_held_tasks", "Tasks taken by a worker and not begun.", ["queue"], registry=_own)


def keep_sharing() -> None:
    """Leave this process's figures in Redis every few seconds, for as long as it lives."""

    def loop() -> None:
        while True:
            broker.attempt(lambda: broker.client().hset(_KEY, _name(), _snapshot()))
            time.sleep(SHARE_SECONDS)

    if settings.REDIS_URL:
        keep_running_in_thread(loop, "metrics")


def of_every_process() -> Iterator[Metric]:
    """Labelled by process, so that a restart is a counter reset. Without Redis, only this one's."""
    own = {_name(): _snapshot()}
    shared = broker.attempt(lambda: _exchange(own)) if settings.REDIS_URL else None
    merged: dict[str, Metric] = {}
    for process, snapshot in sorted((shared or own).items()):
        for name, documentation, kind, samples in json.loads(snapshot)["metrics"]:
            metric = merged.setdefault(name, Metric(name, documentation, kind))
            for sample, labels, value in samples:
                metric.add_sample(sample, labels | {"process": process}, value)
    yield from merged.values()


def _exchange(own: dict[str, str]) -> dict[str, str]:
    client = broker.client()
    # Stored first, or the next scrape, through another process, could see these counters go back.
    client.hset(_KEY, _name(), own[_name()])
    stored: dict[bytes, bytes] = client.hgetall(_KEY)  # type: ignore[assignment]
    alive = {}
    for process, snapshot in stored.items():
        if json.loads(snapshot)["at"] > time.time() - GONE_AFTER_SECONDS:
            alive[process.decode()] = snapshot.decode()
        else:
            client.hdel(_KEY, process)
    return alive


def _snapshot() -> str:
    metrics = [
        (metric.name, metric.documentation, metric.type, [sample[:3] for sample in metric.samples])
        for metric in _own.collect()
    ]
    return json.dumps({"at": time.time(), "metrics": metrics})


def _name() -> str:
    return f"{socket.gethostname()}:{os.getpid()}"
