"""A background worker takes one task ahead, and only looks for more once it has begun that one."""

import signal

import redis
from celery import Celery

from tests.support.service import SCOPA, Process, Redis, environment
from tests.support.waiting import eventually
from tests.system.deploy.programs import program

# The real worker command, with one more task, which runs for as long as the test wants.
SETTINGS = """
from scopa_service.settings import *
CELERY_IMPORTS = ["waiting_task"]
"""
TASK = """
import pathlib, time
from celery import shared_task

@shared_task(name="wait")
def wait(began, until):
    pathlib.Path(began).touch()
    while not pathlib.Path(until).exists():
        time.sleep(0.02)
"""


def test_a_worker_that_begins_a_task_while_redis_is_gone_takes_more_once_it_is_back(tmp_path):
    program("redis-server")
    (tmp_path / "waiting_settings.py").write_text(SETTINGS)
    (tmp_path / "waiting_task.py").write_text(TASK)
    first, second, third, go = (tmp_path / name for name in ("first", "second", "third", "go"))

    def send(began):
        with Celery(set_as_current=False) as app, app.connection_for_write(broker.url) as connection:
            app.send_task("wait", [str(began), str(go)], queue="tournaments", connection=connection)

    with Redis(tmp_path) as broker:
        extra = {"PYTHONPATH": str(tmp_path), "DJANGO_SETTINGS_MODULE": "waiting_settings"}
        env = environment(tmp_path, REDIS_URL=broker.url, **extra)
        with Process([*SCOPA, "worker", "tournaments"], tmp_path / "worker.log", env):
            send(first)
            eventually(first.exists, seconds=280)
            send(second)
            with redis.Redis.from_url(broker.url) as server:
                eventually(lambda: not server.llen("tournaments"), seconds=60)
            broker.stop(signal.SIGKILL)
            go.touch()
            eventually(second.exists, seconds=60)
            broker.start()
            send(third)
            eventually(third.exists, seconds=60)
