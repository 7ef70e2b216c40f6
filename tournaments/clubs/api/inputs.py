"""Request bodies."""

from rest_framework.serializers import BooleanField, ValidationError

from games.core.field_errors import INVALID
from games.core.http.inputs import Boolean, Input, Integer, Items, Query, RulesField, Text
from tournaments.clubs.models import MEMBER_NAME_LENGTH
from tournaments.clubs.problems import MAX_EVENINGS
from tournaments.competitions.api.inputs import Day, Description, Name, Points
from tournaments.competitions.api.pasting import PastedList, measure_lines
from tournaments.competitions.models import NAME_LENGTH
from tournaments.competitions.problems import COMPETITION_FULL, MAX_ENTRIES


class ClubChange(Input):
    name = Name(max_length=NAME_LENGTH, required=False)
    description = Description(help_text="Plain text.")
    public = Boolean(required=False, help_text="It is listed, and anyone can read its roster and results.")


class NewClub(ClubChange):
    name = Name(max_length=NAME_LENGTH)


class ClubDeletion(Query):
    with_results = BooleanField(default=False, help_text="Even if evenings have been played.")


class MemberName(Input):
    name = Name(max_length=MEMBER_NAME_LENGTH)


class Merging(Input):
    into = Text(max_length=64, help_text="The member who is kept, and gets this one's results and claim.")


class NewSeason(Input):
    name = Name(max_length=NAME_LENGTH)
    best = Integer(
        min_value=1,
        max_value=MAX_EVENINGS,
        required=False,
        allow_null=True,
        help_text="How many of a member's evenings count. By default all do.",
    )
    scale = Items(
        child=Points(),
        min_length=1,
        max_length=MAX_ENTRIES,
        required=False,
        allow_null=True,
        help_text="The points for each place, the last for every later one too.",
    )

    def validate_scale(self, scale: list[float] | None) -> list[float] | None:
        if scale and scale != sorted(scale, reverse=True):
            raise ValidationError("No place is worth more than the one before it.", INVALID())
        return scale


class SeasonChange(NewSeason):
    name = Name(max_length=NAME_LENGTH, required=False)
    finished = Boolean(required=False, help_text="It then has its winners, and takes no more evenings.")


class CalendarDays(Input):
    like = Text(max_length=64, help_text="The club's competition whose terms they have.")
    dates = Items(child=Day(), min_length=1, max_length=MAX_EVENINGS)


class NextEvening(Input):
    date = Day(required=False, help_text="By default the next in the calendar, or else a week later.")
    name = Name(max_length=NAME_LENGTH, required=False)
    entries = Boolean(default=True, help_text="With real cards, whether it has the same entries.")


class FinalOrder(PastedList):
    name = Name(max_length=NAME_LENGTH)
    date = Day()
    rules = RulesField(required=False, help_text="By default Scopone if most lines are pairs, or else Scopa.")

    def validate_text(self, text: str) -> str:
        measure_lines(COMPETITION_FULL, text)  # an order is tidied before it is read
        return text
