"""Real Celery workers and beat, as threads of the web process."""

import sys
from threading import Thread

from django.conf import settings

from scopa_service.celery import make_app
from scopa_service.processes.workers import QUIET, THREAD_POOL, run_beat

THREADS = {"live": 4, "reviews": 1, "tournaments": 1}


def start() -> None:
    """The threads end with the process. Whatever they were doing is still due in the database."""
    # A request waits this long for the GIL each time that a background task holds it; the default is 5 ms.
    sys.setswitchinterval(0.0005)
    for queue in settings.QUEUES:
        worker = make_app().WorkController(
            hostname=f"{queue}@embedded", queues=[queue], concurrency=THREADS[queue], **THREAD_POOL, **QUIET
        )
        Thread(target=worker.start, name=queue, daemon=True).start()
    Thread(target=run_beat, name="beat", daemon=True).start()
