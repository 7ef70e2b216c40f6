"""Request bodies. They check types only: `tournaments.bot_events.plans` decides what can be played."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

from django.core.exceptions import ValidationError as Refusal
from rest_framework.fields import get_error_detail
from rest_framework.serializers import ChoiceField, DateTimeField, ValidationError

from games.core.field_errors import YEAR_OUT_OF_RANGE
from games.core.http.inputs import Boolean, Input, Integer, Items, RulesField, Text
from games.rules.options import FORMATS
from tournaments.bot_events import plans
from tournaments.bot_events.schedules import MAX_CRON_LENGTH
from tournaments.models import Plan


class Moment(DateTimeField):
    def to_internal_value(self, value: Any) -> datetime:
        moment = super().to_internal_value(value)
        if not datetime(2000, 1, 1, tzinfo=UTC) < moment < datetime(3000, 1, 1, tzinfo=UTC):
            raise ValidationError(
                "Give a time between the years 2000 and 3000.", YEAR_OUT_OF_RANGE(min=2000, max=3000)
            )
        return moment


def _within(allowed: range, help_text: str) -> Integer:
    return Integer(min_value=allowed[0], max_value=allowed[-1], required=False, help_text=help_text)


class PlanInput(Input):
    name = Text(max_length=80, required=False)
    rules = RulesField(required=False, help_text="Any with two sides. Scopa to 11 by default.")
    system = ChoiceField(Plan.System.choices, required=False, help_text="A round robin by default.")
    pairs = Integer(
        min_value=1, required=False, help_text="Pairs of matches for each pairing; 10 by default."
    )
    bots = Items(
        child=Text(),
        max_length=plans.MAX_BOTS,
        required=False,
        allow_null=True,
        help_text="Such as `master` or `expert@500`; all the regular bots by default. In a closed gauntlet "
        "the first plays the others; in an open one each bot account plays them all.",
    )
    open = Boolean(required=False, help_text="Lets bot accounts enter.")
    turn_seconds = _within(plans.TURN_SECONDS, "A bot account's clock; 10 by default.")
    tables = _within(plans.TABLES, "Matches that a bot account plays at once; 2 by default.")

    def validate(self, body: dict[str, Any]) -> dict[str, Any]:
        if "rules" in body:
            body["options"] = body.pop("rules").to_dict()
        return body


class NewTournament(PlanInput):
    seed = Integer(max_value=plans.MAX_SEED, required=False, help_text="Random by default.")
    starts_at = Moment(required=False, help_text="Now by default. An open tournament needs it.")


class ScheduleChange(PlanInput):
    cron = Text(max_length=MAX_CRON_LENGTH, required=False, help_text="As in `0 3 * * *`, in UTC.")
    enabled = Boolean(required=False)
    entry_minutes = _within(plans.ENTRY_MINUTES, "How long an open one takes entries; 60 by default.")


class NewSchedule(ScheduleChange):
    cron = Text(max_length=MAX_CRON_LENGTH, help_text="As in `0 3 * * *`, in UTC.")


class Entry(Input):
    bot = Text(max_length=64, required=False, help_text="The id of a bot account of mine, unless it is me.")


class NewGauntlet(Entry):
    format = ChoiceField(list(FORMATS), required=False, help_text="`scopa` by default.")


@contextmanager
def refusals_by_field() -> Iterator[None]:
    try:
        yield
    except Refusal as error:
        by_field = get_error_detail(error).items()
        raise ValidationError(
            {"rules" if name == "options" else name: why for name, why in by_field}
        ) from None
