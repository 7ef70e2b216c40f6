"""Due work: a row is a job, and its `due_at` says when a worker may next take it. Empty means never.

The broker only wakes a worker sooner. A claim puts `due_at` off, so a job whose worker dies falls due again
by itself, and a sweep finds it. Jobs are taken by turns between those who asked for them, and each worker
process keeps its own account of the time that they have had.
"""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import islice
from typing import Any, Generic, TypeVar

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Expression, F, Model, Q, QuerySet
from django.utils import timezone

from games.core.askers import SERVICE, Rota

logger = logging.getLogger(__name__)
Job = TypeVar("Job", bound=Model)

ASKER = F("asker")  # for a model with an `asker_field`
CLAIM_SECONDS = 0.001  # charged for each claim, so that turns also pass in work that is not timed
rota = Rota()


@dataclass(frozen=True)
class Jobs(Generic[Job]):
    """One kind of job. Only a model whose jobs are tried by `begin` or `attempt` needs `attempts`."""

    model: type[Job]
    lease: timedelta | None  # how long a claim holds; None for work that must never be done twice
    waits: Sequence[timedelta] = ()  # before each retry, so there is one try more than these
    give_up: Callable[[Job], object] = lambda job: None
    order: Sequence[str] = ("due_at", "pk")  # of one asker's jobs, and between askers who have had as much
    same: Sequence[str] = ()  # fields whose change makes the row another job
    asker: F | Expression | None = None  # None for work that is all the service's own
    each: int | None = None  # the most that one claim takes for an address, of jobs that then wait elsewhere

    @property
    def tries(self) -> int:
        return len(self.waits) + 1

    def due(self) -> QuerySet[Job]:
        return self.model._default_manager.filter(due_at__lte=timezone.now()).order_by(*self.order)

    def waiting(self, which: Q | None = None, *fields: str) -> list[Any]:
        """For each job that is due: its asker, its key, and any other `fields`."""
        assert self.asker is not None
        return list(self.due().filter(which or Q()).values_list(self.asker, "pk", *fields))

    def in_turn(self, which: Q | None = None) -> Iterator[Any]:
        """The keys of the jobs that are due."""
        return rota.in_turn(self.waiting(which), each=self.each)

    def claim(self, which: Q | None = None, *, most: int | None = None) -> list[Job]:
        """Due jobs that no other worker gets until the lease ends. A locked row is passed over."""
        due = self.due().filter(which or Q())
        if not due.exists():  # on SQLite the transaction below would hold up every move
            return []
        if self.asker is None or most is None:
            return self._take(due, most)
        line, jobs = self.in_turn(which), list[Job]()
        while keys := list(islice(line, most - len(jobs))):
            taken = {job.pk: job for job in self._take(due.filter(pk__in=keys))}
            jobs += [taken[key] for key in keys if key in taken]
        return jobs

    def _take(self, due: QuerySet[Job], most: int | None = None) -> list[Job]:
        if self.asker is not None:
            due = due.annotate(asked_by=self.asker)
        with transaction.atomic():
            jobs = list(due.select_for_update(skip_locked=True, no_key=True, of=["self"])[:most])
            claimed = self.model._default_manager.filter(pk__in=[job.pk for job in jobs])
            claimed.update(due_at=None if self.lease is None else timezone.now() + self.lease)
        for job in jobs:
            self.charge(job, CLAIM_SECONDS)
        return jobs

    def has_room(self, asker: str, most: int) -> bool:
        """Not for one who has jobs waiting, and whose next would stand behind `most` others."""
        line = self.waiting()
        if all(other != asker for other, _ in line):
            return True
        return None in islice(Rota().in_turn([*line, (asker, None)]), most)

    def cut_to(self, most: int) -> None:
        """Gives up the jobs at the back of a longer line, which are of those who hold the most of it."""
        if back := list(islice(Rota().in_turn(self.waiting()), most, None)):
            for job in self.claim(Q(pk__in=back)):
                self.give_up(job)

    def begin(self, job: Job) -> bool:
        """Counts a try before it is made, so that one which kills its worker counts too. False: make none."""
        return self.update(job, attempts=_attempts(job) + 1) and self._may_try(job)

    def begin_all(self, which: Q) -> list[Job]:
        """Claims jobs that are tried side by side, and begins them in one statement."""
        with transaction.atomic():
            jobs = self.claim(which)
            self.model._default_manager.filter(pk__in=[job.pk for job in jobs]).update(
                attempts=F("attempts") + 1
            )
        for job in jobs:
            vars(job).update(attempts=_attempts(job) + 1)
        return [job for job in jobs if self._may_try(job)]

    def attempt(self, job: Job, work: Callable[[Job], object]) -> None:
        """One try at a claimed job, which `work` must leave no longer due, or put back."""
        if not self.begin(job):
            return
        began = time.monotonic()
        try:
            work(job)
        except (OperationalError, InterfaceError):
            # The database's failure is not the job's, so the try is given back.
            self.update(job, attempts=_attempts(job) - 1)
            raise
        except Exception:
            logger.exception("Try %d at %s failed.", _attempts(job), _name(job))
            self.retry(job)
        finally:
            self.charge(job, time.monotonic() - began)

    def charge(self, job: Job, seconds: float) -> None:
        """To whoever asked for a claimed job."""
        rota.charge(self.asked_by(job), seconds)

    def asked_by(self, job: Job) -> str:
        """Of a claimed job."""
        return str(vars(job).get("asked_by", SERVICE))

    def attempt_next(self, work: Callable[[Job], object], which: Q | None = None) -> bool:
        """Says whether a job was due."""
        for job in self.claim(which, most=1):
            self.attempt(job, work)
            return True
        return False

    def retry(self, job: Job) -> None:
        """After a try that failed: the job is due again after its wait, or is given up."""
        if _attempts(job) < self.tries:
            self.update(job, due_at=timezone.now() + self.waits[_attempts(job) - 1])
        elif self.update(job, attempts=self.tries + 1):
            self._abandon(job)

    def renew(self, job: Job, **progress: Any) -> bool:
        """For a long job, to show that its worker is alive. False if it should stop."""
        assert self.lease is not None
        return self.update(job, due_at=timezone.now() + self.lease, **progress)

    def others_wait(self, job: Job) -> bool:
        """For a long job, which should then be `put_back`."""
        return any(asker != self.asked_by(job) for asker, _ in self.waiting())

    def put_back(self, job: Job, *, due_at: datetime, **progress: Any) -> None:
        """To be carried on at its asker's next turn. That costs it no try."""
        self.update(job, attempts=_attempts(job) - 1, due_at=due_at, **progress)

    def update(self, job: Job, **fields: Any) -> bool:
        """Only while the job is this worker's. One that was taken for dead is shut out by the next try."""
        mine = {name: getattr(job, name) for name in ("pk", "attempts", *self.same)}
        if self.asker is ASKER and fields.get("due_at", True) is None:
            fields["asker"] = SERVICE
        if not self.model._default_manager.filter(**mine).update(**fields):
            return False
        vars(job).update(fields)
        return True

    def _may_try(self, job: Job) -> bool:
        if _attempts(job) > self.tries:
            self._abandon(job)
        return _attempts(job) <= self.tries

    def _abandon(self, job: Job) -> None:
        logger.error("Gave up on %s, which failed %d times.", _name(job), self.tries)
        self.give_up(job)


def _attempts(job: Any) -> int:
    return int(job.attempts)


def _name(job: Model) -> str:
    return f"{job._meta.verbose_name} {job.pk}"
