import os
from typing import Any

from celery import Celery, signals
from django.db import close_old_connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "scopa_service.settings")


def make_app() -> Celery:
    """Which queues a worker reads is a property of its app, so each worker in one process needs its own."""
    app = Celery("scopa", set_as_current=False)
    app.config_from_object("django.conf:settings", namespace="CELERY")
    app.autodiscover_tasks()
    return app


@signals.task_prerun.connect
def _check_connections(**_: Any) -> None:
    # As before a request: a connection that the database dropped is replaced instead of failing the task.
    close_old_connections()


@signals.setup_logging.connect
def _keep_our_logging(**_: Any) -> None:
    """Being connected is enough: Celery then adds no handlers of its own, which would not redact."""


app = make_app()
app.set_default()
