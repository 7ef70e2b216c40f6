"""Times as crontab(5) writes them. With both a day and a weekday, a date needs to match only one."""

from datetime import datetime

from celery.schedules import ParseException, crontab_parser
from cronsim import CronSim, CronSimError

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


def fields_of(cron: str) -> list[str]:
    return NICKNAMES.get(cron.strip().lower(), cron).split()


def first_after(cron: str, moment: datetime) -> datetime | None:
    """In the moment's time zone. None if the line cannot be read, or names a day that never comes."""
    try:
        plain = [
            ",".join(_plain(term, at, span, moment) for term in field.split(","))
            for at, (field, span) in enumerate(zip(fields_of(cron), _SPANS, strict=True))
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
