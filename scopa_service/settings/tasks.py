"""Celery. The database says what is due and sweepers resend it, so no setting here guards against loss."""

import socket

from scopa_service.settings import environment as env
from scopa_service.settings import redis_urls

# Each has workers of its own, so that no review or tournament is ever ahead of a live move.
QUEUES = ("live", "reviews", "tournaments")

# Without these a send to a frozen Redis blocks for minutes.
REDIS_TIMEOUTS = {"socket_timeout": 0.5, "socket_connect_timeout": 0.5}
_KEEPALIVE = {"TCP_KEEPIDLE": 5, "TCP_KEEPINTVL": 2, "TCP_KEEPCNT": 3}
_REDIS_OPTIONS = {
    **REDIS_TIMEOUTS,
    "max_retries": 0,
    # An acknowledgement that fails in an outage keeps its prefetch slot, and the worker never reads again.
    "ack_emulation": False,
    # A worker would otherwise wait for hours on a machine that vanished without closing the connection.
    "socket_keepalive": True,
    "socket_keepalive_options": {
        getattr(socket, name): value for name, value in _KEEPALIVE.items() if hasattr(socket, name)
    },
}

CELERY_BROKER_URL = "memory://process"
CELERY_BROKER_TRANSPORT = None if env.redis_url() else "scopa_service.workers.memory:Transport"
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, object] = {"polling_interval": 0.01}
if env.redis_url():
    CELERY_BROKER_URL, _given, CELERY_BROKER_USE_SSL = redis_urls.for_celery(env.redis_url())
    CELERY_BROKER_TRANSPORT_OPTIONS = {**_REDIS_OPTIONS, **_given}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_IMPORTS = (
    *("games.accounts.tasks", "games.lobby.tasks", "games.notifications.tasks"),
    *("bots.play.tasks", "bots.coach.hints.tasks", "bots.coach.reviews.tasks"),
    *("tournaments.ratings.tasks", "tournaments.bot_events.tasks", "tournaments.competitions.tasks"),
)
CELERY_TASK_DEFAULT_QUEUE = "live"
CELERY_TASK_ROUTES = {
    "reviews.review_hand": {"queue": "reviews"},
    "tournaments.work": {"queue": "tournaments"},
    "ratings.refit": {"queue": "tournaments"},
}
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
# It cancels only tasks that acknowledge late, and none does. Without it, every lost connection warns.
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
# Celery would otherwise reconnect to the database for every task.
CELERY_DB_REUSE_MAX = 10_000

CELERY_BEAT_SCHEDULER = "scopa_service.workers.scheduler:Scheduler"
CELERY_BEAT_SCHEDULE = {
    name: {"task": task, "schedule": seconds, "options": {"queue": "live", "expire_seconds": 2 * seconds + 3}}
    for name, task, seconds in (
        ("Sweep matches", "matches.sweep", 1),
        ("Sweep queues", "queues.sweep", 2),
        ("Sweep notifications", "notifications.sweep", 2),
        ("Sweep reviews", "reviews.sweep", 5),
        ("Sweep tournaments", "tournaments.sweep", 5),
        ("Sweep competitions", "competitions.sweep", 2),
        ("Sweep ratings", "ratings.sweep", 5),
        ("Sweep accounts", "accounts.sweep", 10),
        ("Clean up accounts", "accounts.clean_up", 3600),
    )
}
