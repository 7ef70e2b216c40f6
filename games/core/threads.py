"""Threads of which the one that worked last works next.

`ThreadPoolExecutor` goes round all of its threads. Each has a database connection, and so a process in
PostgreSQL, and all of them would have left the CPU's caches by their next turn.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, TypeAlias

Work: TypeAlias = tuple[Future[Any], Callable[[], Any]]


class Threads(Executor):
    def __init__(self, most: int, name: str) -> None:
        self._unstarted = [f"{name}_{number}" for number in reversed(range(most))]
        self._idle: list[SimpleQueue[Work]] = []
        self._waiting: deque[Work] = deque()
        self._lock = Lock()

    def submit(self, call: Callable[..., Any], /, *args: Any, **named: Any) -> Future[Any]:
        work: Work = Future(), lambda: call(*args, **named)
        with self._lock:
            if self._idle:
                self._idle.pop().put(work)
            elif self._unstarted:
                Thread(target=self._run, args=[work], name=self._unstarted.pop(), daemon=True).start()
            else:
                self._waiting.append(work)
        return work[0]

    def _run(self, work: Work) -> None:
        inbox: SimpleQueue[Work] = SimpleQueue()
        while True:
            future, call = work
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(call())
                except BaseException as error:
                    future.set_exception(error)
            with self._lock:
                if self._waiting:
                    inbox.put(self._waiting.popleft())
                else:
                    self._idle.append(inbox)
            work = inbox.get()
