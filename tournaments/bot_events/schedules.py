"""Tournaments that recur. Only this module reads their times, and however many ask, each is played once."""

import logging
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from celery.schedules import ParseException, crontab_parser
from cronsim import CronSim, CronSimError
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from games.core.field_errors import BAD_CRON
from tournaments.bot_events import lifecycle, plans
from tournaments.models import Schedule, Tournament

logger = logging.getLogger(__name__)

MAX_CRON_LENGTH = 60
NICKNAMES = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
}
# Each field's count of values, and its first.
_SPANS = ((60, 0), (24, 0), (31, 1), (12, 1), (7, 0))


def check(schedule: Schedule) -> None:
    plans.check(schedule)
    plans.require_in("entry_minutes", schedule.entry_minutes, plans.ENTRY_MINUTES)
    if not first_after(schedule.cron, timezone.now()):
        message = "Give a minute, hour, day, month and weekday that can occur, as in `0 3 * * *`."
        raise plans.refusal("cron", message, BAD_CRON())


def store(schedule: Schedule) -> Schedule:
    """Creates or changes a schedule, whose times are counted from now. Raises ValidationError."""
    check(schedule)
    schedule.name = schedule.name or schedule.usual_name()
    schedule.cron, schedule.time_zone, schedule.every = " ".join(_fields_of(schedule.cron)), "UTC", None
    schedule.options, schedule.due_after = schedule.rules.to_dict(), timezone.now()
    schedule.save()
    return schedule


def next_time(schedule: Schedule) -> datetime | None:
    if not schedule.enabled:
        return None
    every: timedelta | None = schedule.every
    if every is not None:
        return schedule.due_after + every
    moment = first_after(schedule.cron, schedule.due_after.astimezone(ZoneInfo(schedule.time_zone)))
    return moment and moment.astimezone(UTC)


def start_due() -> None:
    for schedule in Schedule.objects.all():
        if (moment := next_time(schedule)) and moment <= timezone.now():
            _take_turn(schedule)


@transaction.atomic
def _take_turn(schedule: Schedule) -> None:
    # Of two sweeps, only one finds it unchanged.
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


@transaction.atomic
def start_now(schedule: Schedule) -> tuple[Tournament, bool]:
    """Its tournament, and whether that is new. Of an open schedule, one at a time takes entries."""
    Schedule.objects.select_for_update(no_key=True).filter(id=schedule.id).first()
    if schedule.open and (waiting := schedule.tournaments.filter(status=Tournament.Status.WAITING).first()):
        return waiting, False
    return announce_next(schedule), True


def announce_next(schedule: Schedule) -> Tournament:
    starts_at = timezone.now() + timedelta(minutes=schedule.entry_minutes) if schedule.open else None
    return lifecycle.announce(Tournament(schedule=schedule, starts_at=starts_at, **schedule.terms()))


def _fields_of(cron: str) -> list[str]:
    return NICKNAMES.get(cron.strip().lower(), cron).split()


def first_after(cron: str, moment: datetime) -> datetime | None:
    """As crontab(5) reads it, in the moment's time zone. None for a bad line, or a day that never comes."""
    try:
        plain = [
            ",".join(_plain(term, at, span, moment) for term in field.split(","))
            for at, (field, span) in enumerate(zip(_fields_of(cron), _SPANS, strict=True))
        ]
        return next(CronSim(" ".join(plain), moment), None)
    except (CronSimError, ParseException, ValueError, IndexError):
        return None


def _plain(term: str, at: int, span: tuple[int, int], moment: datetime) -> str:
    """Stored schedules may use Celery's additions: names in full, and ranges that wrap, as `fri-mon` does."""
    try:
        CronSim(" ".join(term if place == at else "*" for place in range(len(_SPANS))), moment)
    except CronSimError:
        return ",".join(map(str, crontab_parser(*span).parse(term)))
    return term
