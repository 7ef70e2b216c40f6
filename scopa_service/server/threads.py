"""A pool in which the thread that finished last goes next.

The standard pool takes its threads in turn. Each has its own connections, and so its own PostgreSQL
process, so that every request would find all of them cold.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, TypeVar

T = TypeVar("T")
Job = tuple[Future[Any], Callable[[], Any]]


class Threads(Executor):
    def __init__(self, size: int, name: str) -> None:
        self._unstarted = [f"{name}_{number}" for number in reversed(range(size))]
        self._lock = Lock()
        self._idle: list[SimpleQueue[Job]] = []  # each thread's inbox
        self._waiting: deque[Job] = deque()

    def submit(self, work: Callable[..., T], /, *args: Any, **named: Any) -> Future[T]:
        job: Job = Future(), lambda: work(*args, **named)
        with self._lock:
            if self._idle:
                self._idle.pop().put(job)
            elif self._unstarted:
                inbox: SimpleQueue[Job] = SimpleQueue()
                inbox.put(job)
                Thread(target=self._serve, args=[inbox], name=self._unstarted.pop(), daemon=True).start()
            else:
                self._waiting.append(job)
        return job[0]

    def _serve(self, inbox: SimpleQueue[Job]) -> None:
        while True:
            _run(*inbox.get())
            with self._lock:
                if self._waiting:
                    inbox.put(self._waiting.popleft())
                else:
                    self._idle.append(inbox)


def _run(future: Future[Any], work: Callable[[], Any]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)
