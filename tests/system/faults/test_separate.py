"""Two web processes, three workers and beat, on a PostgreSQL and a Redis of their own."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest
import redis

from tests.support.callers import problem
from tests.support.service import SCOPA, Process, Redis, Server
from tests.support.waiting import eventually
from tests.system.deploy.programs import Postgres, open_folder, program, run
from tests.system.faults.players import PATIENCE_SECONDS
from tests.system.faults.storm import TIMEOUT_SECONDS, Storm, freezing, killing

pytestmark = pytest.mark.timeout(TIMEOUT_SECONDS)

METRICS_TOKEN = "for the fault test"
ORIGIN = "https://club.example.org"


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
        variables |= {"SCOPA_METRICS_TOKEN": METRICS_TOKEN, "SCOPA_CORS_ORIGINS": ORIGIN}
        self.webs = [Server(folder, "web", **variables) for _ in range(2)]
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

    def freeze_a_web_process_that_holds_a_match(self):
        """A move that cannot get its match is refused, and a frozen process does not keep one for long."""
        frozen, other = self.storm.dice.sample(self.webs, 2)
        view, path, mover, move = self._new_match()

        def send(web):
            headers = {"Authorization": f"Bearer {mover}"}
            return self.api.http.post(f"{web.url}/api/v1{path}/moves", json=move, headers=headers)

        with psycopg.connect(self.postgres.url) as holder, ThreadPoolExecutor() as threads:
            holder.execute("SELECT 1 FROM games_match WHERE id = %s FOR UPDATE", [view["id"]])
            assert problem(send(other)) == (503, "unavailable")
            first = threads.submit(send, frozen)
            waiters = "SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))"
            eventually(lambda: first.done() or holder.execute(waiters).fetchone())
            frozen.send(signal.SIGSTOP)
            try:
                holder.commit()  # the lock passes to the frozen process
                eventually(lambda: send(other).status_code == 200, PATIENCE_SECONDS)
            finally:
                frozen.send(signal.SIGCONT)
        assert first.result().status_code in (200, 503)
        assert self.api("POST", f"{path}/resign", mover)["ply"] == 1

    def kill_the_live_worker(self):
        self.workers["live"].stop(signal.SIGKILL)
        self.club.await_play(with_bots=False)
        eventually(lambda: self._gauge("scopa_oldest_overdue_turn_seconds") > 1, PATIENCE_SECONDS, every=0.3)
        self.workers["live"].start()

    def kill_the_background_workers(self):
        self._await_a_batch()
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

    def _batches_in_play(self):
        with psycopg.connect(self.postgres.url) as database:
            return database.execute("SELECT 1 FROM tournaments_batch WHERE due_at > now()").fetchall()

    def _await_a_batch(self):
        """So that the fault finds the tournament worker busy, with its next task in hand."""
        eventually(
            lambda: self.storm.series.keep_one_running() or self._batches_in_play(), PATIENCE_SECONDS, 0.1
        )

    def _new_match(self):
        """With its path, the token of the player to move, and a move."""
        view, tokens = self.api.seat(self.club.tokens[:2], seats=["me", "open"])
        path, mover = f"/matches/{view['id']}", tokens[view["turn"]]
        return view, path, mover, {"ply": 0, **self.api("GET", path, mover)["legal"][0]}

    def _without_redis(self, begin, end):
        """People play on, and a stream that was already open still tells of their moves."""
        _, path, mover, move = self._new_match()
        with self.api.http.stream("GET", f"{self.webs[0].url}/api/v1{path}/events") as stream:
            versions = (int(line[4:]) for line in stream.iter_lines() if line.startswith("id: "))
            next(versions)
            self._await_a_batch()
            begin()
            version = self.api("POST", f"{path}/moves", mover, move)["version"]
            assert any(told >= version for told in versions)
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
            foreign = {"Origin": ORIGIN, "Access-Control-Request-Method": "GET"}
            for method, status in (("OPTIONS", 200), ("GET", 503)):
                reply = http.request(method, f"{url}/api/v1/lobby", headers=foreign)
                assert (reply.status_code, reply.headers["Access-Control-Allow-Origin"]) == (status, ORIGIN)
            assert http.get(f"{url}/livez").status_code == 200
            assert self._gauge("scopa_database_up") == 0

    def _gauge(self, name):
        headers = {"Authorization": f"Bearer {METRICS_TOKEN}"}
        lines = self.api.http.get(f"{self.webs[0].url}/metrics", headers=headers).text.splitlines()
        return next((float(line.split()[1]) for line in lines if line.startswith(f"{name} ")), -1)
