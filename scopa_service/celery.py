import logging
import os
import sys
from importlib.machinery import FileFinder
from typing import Any

from celery import Celery, signals
from django.db import close_old_connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "scopa_service.settings")

logger = logging.getLogger(__name__)

# Celery lets these overrule its settings, so another project's would take our tasks to its own broker.
OVERRULING = (
    *("CELERY_BROKER_URL", "CELERY_BROKER_READ_URL", "CELERY_BROKER_WRITE_URL"),
    *("CELERY_RESULT_BACKEND", "CELERY_LOADER", "CELERY_CONFIG_MODULE"),
)


def _shut_out_surroundings() -> None:
    for name in OVERRULING:
        if os.environ.pop(name, None):
            logger.warning("%s is not a setting, and is ignored. REDIS_URL names the broker.", name)
    # Celery keeps putting the current folder first on the path, where any file could stand in for a
    # library. A finder without loaders finds nothing there.
    if (folder := os.getcwd()) not in sys.path:
        sys.path_importer_cache[folder] = FileFinder(folder)


def make_app() -> Celery:
    """Which queues a worker reads is a property of its app, so each worker in one process needs its own."""
    app = Celery("scopa", set_as_current=False)
    app.config_from_object("django.conf:settings", namespace="CELERY")
    return app


@signals.task_prerun.connect
def _check_connections(**_: Any) -> None:
    # As before a request: a connection that the database dropped is replaced instead of failing the task.
    close_old_connections()


@signals.setup_logging.connect
def _keep_our_logging(**_: Any) -> None:
    """Being connected is enough: Celery then adds no handlers of its own, which would not redact."""


_shut_out_surroundings()
app = make_app()
app.set_default()
