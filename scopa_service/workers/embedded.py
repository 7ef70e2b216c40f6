"""Real Celery workers and beat, as threads of the web process."""

from functools import partial

from django.conf import settings

from bots.play import searches
from games.core.background import keep_running_in_thread
from scopa_service.celery import app, make_app
from scopa_service.workers.running import QUIET, THREAD_POOL, EagerConsumer, run_beat

THREADS = {"live": 4, "reviews": 1, "tournaments": 1}


def start() -> None:
    """The threads end with the process. Whatever they were doing is still due in the database."""
    # While one thread looks for the tasks, Celery lets any other go on without them.
    app.loader.import_default_modules()
    searches.start(THREADS["live"])
    for queue in settings.QUEUES:
        keep_running_in_thread(partial(_work, queue), queue, vital=True)
    keep_running_in_thread(run_beat, "beat", vital=True)


def _work(queue: str) -> None:
    make_app().WorkController(
        hostname=f"{queue}@embedded",
        queues=[queue],
        concurrency=THREADS[queue],
        consumer_cls=EagerConsumer,
        use_eventloop=False,  # Celery has one for the whole process, which only one worker can run
        **THREAD_POOL,
        **QUIET,
    ).start()
    raise RuntimeError("Celery gave up")  # it logs why, and returns
