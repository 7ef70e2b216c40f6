"""Why a field is refused, as a code and parameters that a client can put into its own words."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django import forms
from rest_framework import serializers

MAX_FIELD_ERRORS = 20  # in one reply


class Code(str):
    """A ValidationError's `code`. It carries the parameters, since DRF passes on the code and no more."""

    params: dict[str, Any]


@dataclass(frozen=True)
class FieldErrorType:
    """Call it to make the code: `raise ValidationError("Use 9 at most.", TOO_LONG(max=9))`."""

    code: str
    meaning: str

    def __call__(self, **params: Any) -> Code:
        code = Code(self.code)
        code.params = params
        return code


# A name in backticks is a parameter.
REQUIRED = FieldErrorType("required", "The field is missing, null or empty, and needs a value.")
UNKNOWN_FIELD = FieldErrorType("unknown_field", "The request has no such field; it has `fields`.")
WRONG_TYPE = FieldErrorType("wrong_type", "The value is not of the JSON Schema type or format `expected`.")
NOT_A_CHOICE = FieldErrorType("not_a_choice", "The value is none of `choices`.")
OUT_OF_RANGE = FieldErrorType("out_of_range", "The value must be a whole number from `min` to `max`.")
TOO_SHORT = FieldErrorType("too_short", "The text has fewer than `min` visible characters.")
TOO_LONG = FieldErrorType("too_long", "The text has more than `max` characters.")
TOO_FEW = FieldErrorType("too_few", "The list has fewer than `min` items.")
TOO_MANY = FieldErrorType("too_many", "The list has more than `max` items.")
REPEATED = FieldErrorType("repeated", "The card, bot or entry `value` is named twice.")
BAD_CURSOR = FieldErrorType("bad_cursor", "The cursor is not from the link to a next page.")
NOT_A_CARD = FieldErrorType("not_a_card", "The value is not a rank and a suit.")
INVALID_RULES = FieldErrorType("invalid_rules", "The rule `option` is unknown, or cannot have that value.")
NOT_ONE_ME = FieldErrorType("not_one_me", "Exactly one seat must be the caller's.")
WRONG_SEAT_COUNT = FieldErrorType("wrong_seat_count", "The rules need as many seats as `players`.")
INVISIBLE_CHARACTERS = FieldErrorType("invisible_characters", "The name has control or invisible characters.")
USERNAME_CHARACTERS = FieldErrorType("username_characters", "A username has only letters, digits and _ - .")
RESERVED_NAME = FieldErrorType("reserved_name", "The name reads like a built-in bot or a deleted account.")
REFUSED_WORD = FieldErrorType("refused_word", "The name holds a word that the operator does not allow.")
NOT_AN_ADDRESS = FieldErrorType("not_an_address", "The value is not a plain e-mail address.")
YEAR_OUT_OF_RANGE = FieldErrorType("year_out_of_range", "The time must be between the years `min` and `max`.")
NOT_IN_FUTURE = FieldErrorType("not_in_future", "The time must be still to come.")
NOT_TWO_SIDES = FieldErrorType("not_two_sides", "A tournament needs rules with two sides.")
UNPLAYABLE_BOT = FieldErrorType("unplayable_bot", "The service has no such bot, version or budget.")
UNKNOWN_PLAYER = FieldErrorType("unknown_player", "No player or built-in bot has that id or name.")
BAD_CRON = FieldErrorType("bad_cron", "The value is not five cron fields for a time that can occur.")
NEEDS_HANDS = FieldErrorType("needs_hands", "Duplicate needs rules with a fixed number of hands.")
CONFLICTS = FieldErrorType("conflicts", "The value cannot be combined with that of the field `with`.")
BAD_LINE = FieldErrorType("bad_line", "The name on line `line` is too long, or is not allowed.")
UNCLEAR_LINE = FieldErrorType("unclear_line", "Line `line` of the list may be a heading or a remark.")
UNCLEAR_COLUMNS = FieldErrorType("unclear_columns", "It is unclear which cells of line `line` are names.")
NO_NAME = FieldErrorType("no_name", "Line `line` has a phone number or an address, and no name.")
SINGLE_NAME = FieldErrorType("single_name", "The rules need pairs, and line `line` reads as one person.")
NO_PARTNER = FieldErrorType("no_partner", "The name on line `line` is left over when the rest are paired.")
NO_PLACE = FieldErrorType("no_place", "Line `line` of a final order lacks its place, or is out of turn.")
UNCLEAR_NAME = FieldErrorType("unclear_name", "It is unclear which member `name` on line `line` is.")
INVALID = FieldErrorType("invalid", "The value is refused for a reason that has no code of its own.")

FIELD_ERROR_TYPES = {each.code: each for each in list(globals().values()) if isinstance(each, FieldErrorType)}

_EXPECTED: dict[type, str] = {
    serializers.IntegerField: "integer",
    serializers.FloatField: "number",
    serializers.BooleanField: "boolean",
    serializers.CharField: "string",
    serializers.ListField: "array",
    serializers.Serializer: "object",
    serializers.DateTimeField: "date-time",
    serializers.DateField: "date",
    forms.DateField: "date",
}


def code_for(field: Any, stock: str | None) -> Code:
    """Ours for a code of DRF's or Django's, with the limits of the serializer or form field that gave it."""
    is_list = isinstance(field, serializers.ListField)
    match stock:
        case Code():
            return stock
        case "required" | "null" | "blank":
            return REQUIRED()
        case "invalid_choice":
            return NOT_A_CHOICE(choices=[choice for choice in dict(field.choices) if choice != ""])
        case "min_value" | "max_value":
            return OUT_OF_RANGE(min=field.min_value, max=field.max_value)
        case "min_length":
            return (TOO_FEW if is_list else TOO_SHORT)(min=field.min_length)
        case "max_length":
            return (TOO_MANY if is_list else TOO_LONG)(max=field.max_length)
    expected = next((name for kind, name in _EXPECTED.items() if isinstance(field, kind)), None)
    return WRONG_TYPE(expected=expected) if expected else INVALID()


def recode(field: Any, detail: Any) -> None:
    """Gives our codes to every message in a serializer's errors."""
    if isinstance(detail, dict):
        for key, inner in detail.items():
            is_list = isinstance(field, serializers.ListField)
            recode(field.child if is_list else getattr(field, "fields", {}).get(key, field), inner)
    elif isinstance(detail, list):
        for inner in detail:
            recode(field, inner)
    else:
        detail.code = code_for(field, detail.code)


def describe(field: str, messages: list[Any]) -> Iterator[dict[str, Any]]:
    for message in messages:
        code = message.code if isinstance(message.code, Code) else INVALID()
        yield {"field": field, "code": str(code), "params": code.params, "text": str(message)}
