from threading import Barrier, current_thread

import pytest

from games.core.threads import Threads
from tests.support.waiting import eventually


def test_work_beyond_the_threads_waits_and_a_failure_costs_no_thread():
    threads, together = Threads(2, "test"), Barrier(2)

    def meet():
        together.wait(30)
        return current_thread().name

    with pytest.raises(ZeroDivisionError):
        threads.submit(divmod, 1, 0).result(30)
    futures = [threads.submit(meet) for _ in range(6)]

    assert {future.result(30) for future in futures} == {"test_0", "test_1"}


def test_the_thread_that_worked_last_works_next():
    threads, together, used = Threads(3, "test"), Barrier(3), set()
    for future in [threads.submit(together.wait, 30) for _ in range(3)]:
        future.result(30)

    for _ in range(6):
        eventually(lambda: len(threads._idle) == 3)
        used.add(threads.submit(current_thread).result(30))

    assert len(used) == 1
