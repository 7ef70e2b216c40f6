from threading import Barrier, current_thread

import pytest

from scopa_service.server.threads import Threads
from tests.support.waiting import eventually


def test_work_beyond_the_threads_waits_and_is_all_done():
    threads, together = Threads(2, "test"), Barrier(2)

    def meet():
        together.wait(20)
        return current_thread().name

    futures = [threads.submit(meet) for _ in range(6)]

    assert sorted(future.result(20) for future in futures) == ["test_0"] * 3 + ["test_1"] * 3


def test_a_failure_reaches_its_caller_and_the_same_thread_goes_on():
    threads = Threads(4, "test")

    with pytest.raises(ZeroDivisionError):
        threads.submit(divmod, 1, 0).result(20)

    eventually(lambda: threads._idle)
    assert threads.submit(current_thread).result(20).name == "test_0"
