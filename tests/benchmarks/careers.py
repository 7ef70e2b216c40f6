"""What a long history costs: the same jobs on a database and on a tenth of it, in turns, with the limits on.

    python -m tests.benchmarks.careers [--matches 100000] [--career 5000] [--tournaments 365]

On SQLite, or on the PostgreSQL server that DATABASE_URL names. Each size has a process of its own, which
answers through Django's test client. A third plays moves while the larger is checked, annulled and rebuilt.
"""

import argparse
import importlib
import multiprocessing
import os
import statistics
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack

from tests.support.service import scratch_database

SAMPLES = 30
REQUESTS = {
    "a profile, no token": ("anyone", "/api/v1/players/veteran"),
    "history, no token": ("anyone", "/api/v1/players/veteran/matches?limit=10"),
    "a head-to-head": ("veteran", "/api/v1/players/veteran/versus/player0"),
    "my followers": ("veteran", "/api/v1/me/followers"),
    "another's history": ("veteran", "/api/v1/players/newcomer/matches"),
    "my history": ("veteran", "/api/v1/players/veteran/matches"),
    "my matches": ("veteran", "/api/v1/matches"),
    "my unfinished matches": ("veteran", "/api/v1/matches?status=playing&status=waiting"),
    "the admin's search": ("staff", "/admin/games/match/?q=veteran"),
}


def set_up(variables):
    os.environ.update(variables, DJANGO_SETTINGS_MODULE="scopa_service.settings", SCOPA_THROTTLE="on")
    os.environ["SCOPA_ALLOWED_HOSTS"] = "testserver"
    importlib.import_module("django").setup()


def job(name, *arguments):
    return getattr(importlib.import_module("tests.benchmarks.career_jobs"), name)(*arguments)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("matches", 100_000), ("career", 5000), ("tournaments", 365)):
        parser.add_argument(f"--{name}", type=int, default=default)
    sizes = vars(parser.parse_args()).values()
    with ExitStack() as stack:

        def database():
            variables = {
                "SCOPA_DATA_DIR": stack.enter_context(tempfile.TemporaryDirectory()),
                "REDIS_URL": "",
            }
            if url := os.environ.get("DATABASE_URL"):
                variables["DATABASE_URL"] = stack.enter_context(scratch_database(url))
            return variables

        def process(variables):
            pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), set_up, (variables,))
            return stack.enter_context(pool)

        databases = [database(), database()]
        small, large, mover = (process(each) for each in (*databases, databases[1]))
        for filling in [
            small.submit(job, "fill", *(size // 10 for size in sizes)),
            large.submit(job, "fill", *sizes),
        ]:
            filling.result()

        def compare(title, samples, *call):
            rounds = [[each.submit(job, *call).result() for each in (small, large)] for _ in range(samples)]
            tenth, whole = (statistics.median(column) * 1000 for column in zip(*rounds, strict=True))
            print(f"{title}: {tenth:.1f} ms, {whole:.1f} ms, {whole / tenth:.2f} times", flush=True)

        for title, request in REQUESTS.items():
            compare(title, SAMPLES, "ask", *request)
        compare("an account stream's heartbeat", SAMPLES, "heartbeat")
        compare("rating one result", SAMPLES, "rate_one")
        compare("rebuild_ratings --check", 1, "rebuild", "--check")

        mover.submit(job, "move").result()
        for title, call in (
            ("a check", ("rebuild", "--check")),
            ("annulling an old match", ("annul_old",)),
            ("a rebuild", ("rebuild",)),
        ):
            running, moves = large.submit(job, *call), []
            while not running.done():
                moves.append(mover.submit(job, "move").result())
            slowest = f"the slowest of {len(moves)} moves took {max(moves) * 1000:.0f} ms"
            print(f"{title}: {running.result():.1f} s; {slowest}", flush=True)
        large.submit(job, "rebuild", "--check").result()


if __name__ == "__main__":
    main()
