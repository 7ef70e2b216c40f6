"""Tournaments that recur. Beat's task and the sweeper both ask here, so each time is played once."""

import json
import logging
from datetime import datetime, timedelta

from celery.schedules import ParseException, crontab
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django_celery_beat.models import CrontabSchedule, PeriodicTask

from games.http.field_errors import BAD_CRON
from tournaments import lifecycle, plans
from tournaments.models import Schedule, Tournament

logger = logging.getLogger(__name__)

TASK = "tournaments.tasks.start_scheduled"
MAX_CRON_LENGTH = 60
_CRON_FIELDS = ("minute", "hour", "day_of_month", "month_of_year", "day_of_week")


def check(schedule: Schedule, cron: str) -> None:
    plans.check(schedule)
    plans.require_in("entry_minutes", schedule.entry_minutes, plans.ENTRY_MINUTES)
    try:
        # A day that never comes, such as 30 February, would stop beat itself.
        crontab(**_cron_fields(cron)).remaining_estimate(timezone.now())
    except (ValueError, ParseException, RuntimeError, IndexError):
        message = "Give a minute, hour, day, month and weekday that can occur, as in `0 3 * * *`."
        raise plans.refusal("cron", message, BAD_CRON()) from None


@transaction.atomic
def store(schedule: Schedule, *, cron: str, enabled: bool) -> Schedule:
    """Creates or changes a schedule, whose times are counted from now. Raises ValidationError."""
    check(schedule, cron)
    schedule.name = schedule.name or schedule.usual_name()
    times = {**_cron_fields(cron), "timezone": "UTC"}
    task = schedule.task if schedule.task_id else PeriodicTask(name=f"Tournament schedule {schedule.id}")
    task.task, task.args, task.enabled = TASK, json.dumps([schedule.id]), enabled
    task.crontab = CrontabSchedule.objects.filter(**times).first() or CrontabSchedule.objects.create(**times)
    task.interval = task.solar = task.clocked = None
    task.description = schedule.name
    task.save()
    schedule.task, schedule.options, schedule.due_after = task, schedule.rules.to_dict(), timezone.now()
    schedule.save()
    return schedule


def cron_of(schedule: Schedule) -> str:
    times = schedule.task.crontab
    return " ".join(getattr(times, field) for field in _CRON_FIELDS) if times else ""


def next_time(schedule: Schedule) -> datetime | None:
    if not schedule.task.enabled:
        return None
    times = schedule.task.schedule
    since = schedule.due_after.astimezone(times.tz)
    moment: datetime = times.remaining_estimate(since) + timezone.now()
    return moment.replace(microsecond=0)


def start_due(**only: str) -> None:
    for schedule in Schedule.objects.filter(task__enabled=True, **only).select_related("task__crontab"):
        if (moment := next_time(schedule)) and moment <= timezone.now():
            _take_turn(schedule)


@transaction.atomic
def _take_turn(schedule: Schedule) -> None:
    # Of two beats, or a beat and the sweeper, only one finds it unchanged.
    unchanged = Schedule.objects.filter(id=schedule.id, due_after=schedule.due_after)
    if not unchanged.update(due_after=timezone.now()):
        return
    if schedule.tournaments.filter(ended_at=None).exists():
        logger.warning("Schedule %s skips a turn: its last tournament has not ended.", schedule.id)
        return
    try:
        announce_next(schedule)
    except ValidationError as error:
        logger.error("Schedule %s cannot be played any more: %s", schedule.id, " ".join(error.messages))


def announce_next(schedule: Schedule) -> Tournament:
    starts_at = timezone.now() + timedelta(minutes=schedule.entry_minutes) if schedule.open else None
    return lifecycle.announce(Tournament(schedule=schedule, starts_at=starts_at, **schedule.terms()))


def _cron_fields(cron: str) -> dict[str, str]:
    return dict(zip(_CRON_FIELDS, cron.split(), strict=True))
