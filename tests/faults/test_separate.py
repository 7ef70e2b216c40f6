"""Two web processes, three workers and beat, on a PostgreSQL and a Redis of their own."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest
import redis

from tests.deploy.programs import Postgres, open_folder, program, run
from tests.faults.players import PATIENCE_SECONDS
from tests.faults.storm import TIMEOUT_SECONDS, Storm, freezing, killing
from tests.support.callers import problem
from tests.support.service import SCOPA, Process, Redis, Server
from tests.support.waiting import eventually

pytestmark = [pytest.mark.slow, pytest.mark.timeout(TIMEOUT_SECONDS)]

METRICS_TOKEN = "for the fault test"


def test_nothing_is_lost_whichever_part_fails(tmp_path):
    program("redis-server")
    with ExitStack() as stack:
        faults = Faults(stack, tmp_path)
        faults.storm.run(faults.every())


class Faults:
    def __init__(self, stack, folder):
        self.stack, self.folder = stack, folder
        self.postgres = stack.enter_context(Postgres(stack.enter_context(open_folder())))
        self.redis = stack.enter_context(Redis(folder))
        variables = {"DATABASE_URL": self.postgres.url, "REDIS_URL": self.redis.url}
        self.webs = [Server(folder, "web", SCOPA_METRICS_TOKEN=METRICS_TOKEN, **variables) for _ in range(2)]
        run(*SCOPA, "migrate", env=self.webs[0].env)
        self.workers = {
            queue: stack.enter_context(self._process(queue, "worker", queue))
            for queue in ("live", "reviews", "tournaments")
        }
        self.beat = stack.enter_context(self._process("beat", "beat"))
        self.second_beat = stack.push(self._process("second-beat", "beat"))
        for web in self.webs:
            stack.enter_context(web)
        self.storm = Storm(self.webs, folder)
        self.api, self.club = self.storm.api, self.storm.club

    def _process(self, name, *command):
        return Process([*SCOPA, *command], self.folder / f"{name}.log", self.webs[0].env)

    def every(self):
        return [getattr(self, name) for name in vars(Faults) if name.startswith(("kill", "freeze", "flush"))]

    def kill_one_web_process(self):
        web = self.storm.dice.choice(self.webs)
        web.stop(signal.SIGKILL)
        self.club.await_play()
        web.start()

    def kill_every_web_process(self):
        with self.storm.sleepers.through_outage(*killing(*self.webs)):
            pass

    def kill_the_live_worker(self):
        self.workers["live"].stop(signal.SIGKILL)
        self.club.await_play(with_bots=False)
        eventually(lambda: self._gauge("scopa_oldest_overdue_turn_seconds") > 1, PATIENCE_SECONDS, every=0.3)
        self.workers["live"].start()

    def kill_the_background_workers(self):
        """In the middle of a batch."""
        with psycopg.connect(self.postgres.url, autocommit=True) as database:

            def is_playing():
                self.storm.series.keep_one_running()
                return database.execute("SELECT 1 FROM tournaments_batch WHERE held_until > now()").fetchone()

            eventually(is_playing, PATIENCE_SECONDS, every=0.1)
        for step in killing(self.workers["reviews"], self.workers["tournaments"]):
            step()

    def kill_beat_and_run_two(self):
        """The second stays for the faults that follow."""
        for step in killing(self.beat, self.second_beat):
            step()

    def kill_redis(self):
        self._without_redis(*killing(self.redis))

    def freeze_redis(self):
        self._without_redis(*freezing(self.redis))

    def flush_redis(self):
        with redis.Redis.from_url(self.redis.url) as server:
            for _ in range(20):
                server.flushall()
                time.sleep(0.05)

    def kill_the_database(self):
        self._without_the_database(*killing(self.postgres))

    def freeze_the_database(self):
        self._without_the_database(*freezing(self.postgres))

    def _without_redis(self, begin, end):
        """People play on, and a stream that was already open still tells of their moves."""
        view, tokens = self.api.seat(self.club.tokens[:2], seats=["me", "open"])
        path, mover = f"/matches/{view['id']}", tokens[view["turn"]]
        with self.api.http.stream("GET", f"{self.webs[0].url}/api/v1{path}/events") as stream:
            versions = (int(line[4:]) for line in stream.iter_lines() if line.startswith("id: "))
            next(versions)
            begin()
            move = {"ply": 0, **self.api("GET", path, mover)["legal"][0]}
            version = self.api("POST", f"{path}/moves", mover, move)["version"]
            assert next(versions) == version
        self.api("POST", f"{path}/resign", mover)
        self.club.await_play(with_bots=False)
        assert self._gauge("scopa_redis_up") == 0
        end()

    def _without_the_database(self, begin, end):
        """More requests than there are threads are all refused, while the database is still away."""
        url, http = self.webs[0].url, self.api.http
        with self.storm.sleepers.through_outage(begin, end), ThreadPoolExecutor(20) as threads:
            for when in ("at first", "then"):
                urls = [url + path for path in ("/api/v1/lobby", "/healthz") * 10]
                responses = list(threads.map(http.get, urls))
                assert {problem(each) for each in responses} == {(503, "unavailable")}
                assert {each.headers["Retry-After"] for each in responses} == {"2"}
                print(f"  503 {when} within {max(each.elapsed for each in responses).total_seconds():.2f} s")
            assert http.get(f"{url}/livez").status_code == 200
            assert self._gauge("scopa_database_up") == 0

    def _gauge(self, name):
        headers = {"Authorization": f"Bearer {METRICS_TOKEN}"}
        lines = self.api.http.get(f"{self.webs[0].url}/metrics", headers=headers).text.splitlines()
        return next((float(line.split()[1]) for line in lines if line.startswith(f"{name} ")), -1)
