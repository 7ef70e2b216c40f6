import logging
import time
from typing import Any

from celery.beat import SchedulingError
from django.db import OperationalError
from django_celery_beat.schedulers import DatabaseScheduler

from tournaments.bot_events import schedules

logger = logging.getLogger(__name__)

LOOK_EVERY_SECONDS = 5


class Scheduler(DatabaseScheduler):  # type: ignore[misc]
    """Beat's schedule, kept in the database, with the sweeps guarded against outages."""

    producer = None  # beat's own would wait up to 30 s between tries to connect
    _looked_at = 0.0

    def adjust(self, n: float, drift: float = 0) -> float:
        """Its parent wakes 10 ms before each task is due, and spins until then."""
        return n

    def schedule_changed(self) -> bool:
        """Its parent asks the database several times for each task that it sends."""
        if time.monotonic() < self._looked_at + LOOK_EVERY_SECONDS:
            return False
        self._looked_at = time.monotonic()
        return bool(super().schedule_changed())

    def setup_schedule(self) -> None:
        super().setup_schedule()
        # Its parent only logs an entry that it could not store, and a sweep would then never run.
        names = self.app.conf.beat_schedule
        if self.Model.objects.filter(name__in=names).count() < len(names):
            raise OperationalError("the sweeps could not be stored")

    def all_as_schedule(self) -> dict[str, Any]:
        """Without tournaments' schedules: Celery reads their times differently, so a sweep starts them."""
        entries = {}
        tasks = self.Model.objects.enabled().exclude(task=schedules.TASK)
        for task in tasks.select_related("interval", "crontab", "solar", "clocked"):
            try:
                entry = self.Entry(task, app=self.app)
                entry.schedule.is_due(entry.last_run_at)
            except Exception as error:  # one task that cannot be timed must not stop the sweeps
                logger.warning("The periodic task %r is skipped: %r", task.name, error)
            else:
                entries[task.name] = entry
        return entries

    def apply_entry(self, entry: Any, producer: None = None) -> None:
        try:
            self.apply_async(entry, advance=False)
        except SchedulingError as error:
            logger.warning("%s", error)  # one line, where its parent logs two stacks a second
