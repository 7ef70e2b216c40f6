"""Serializers and fields for request bodies. They take JSON's types literally: "12" is not a number.

The whole of a request is measured as it was sent before any field reads its part, since DRF checks a length
only after the work that the length should bound.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from itertools import islice
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.core.exceptions import ValidationError as Refusal
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.fields import get_error_detail

from games.core.field_errors import (
    INVALID_RULES,
    MAX_FIELD_ERRORS,
    NOT_A_CARD,
    UNKNOWN_FIELD,
    WRONG_TYPE,
    recode,
)
from games.rules.cards import Card, NotACard, parse_card
from games.rules.options import DEFAULTS, InvalidRules, Rules

MAX_INTEGER = 2**31 - 1
WORD_LENGTH = 64  # of an id, a code, a card, a choice or a date
# A text's length is that of its trimmed and composed form, and it may be sent so many times as long.
SLACK = 8
MAX_UNKNOWN_FIELDS = 5  # the refusal of each lists all the known ones


def measure(field: Any, data: Any) -> None:
    """Refuses what is too large for the field. One that has no `measure` of its own takes a word at most."""
    if hasattr(field, "measure"):
        field.measure(data)
    elif stand_in := _stand_in(data):
        field.run_validation(stand_in)  # so that the field refuses it in its own words
        raise ImproperlyConfigured(f"{field!r} has no cap. Use Text or Items.")


def _stand_in(data: Any) -> str:
    """For anything larger than a word: a short text that is no card, choice, date or number."""
    if isinstance(data, str):
        return f"{data[:16]}…" if len(data) > WORD_LENGTH else ""
    return "[…]" if isinstance(data, list) else "{…}" if isinstance(data, dict) else ""


def _each(check: Callable[[Any, Any], Any], parts: Iterable[tuple[Any, Any, Any]]) -> list[Any]:
    """Checks each key's field and data, until there are as many faults as a reply tells of."""
    values, errors = [], {}
    for key, field, data in parts:
        try:
            values.append(check(field, data))
        except (serializers.ValidationError, Refusal) as error:
            errors[key] = get_error_detail(error) if isinstance(error, Refusal) else error.detail
            if len(errors) == MAX_FIELD_ERRORS:
                break
    if errors:
        raise serializers.ValidationError(errors)
    return values


class Query(serializers.Serializer[Any]):
    @classmethod
    def read(cls, data: Any) -> dict[str, Any]:
        validator = _validator(cls)
        try:
            validator.measure(data)
            return dict(validator.run_validation(data))
        except serializers.ValidationError as error:
            recode(validator, error.detail)
            raise

    def measure(self, data: Any) -> None:
        if isinstance(data, Mapping):
            _each(measure, [(name, field, data[name]) for name, field in self.fields.items() if name in data])
        elif _stand_in(data):
            self.fail("invalid", datatype=type(data).__name__)


class Input(Query):
    """Refuses unknown fields, since a misspelt one would silently mean its default."""

    def measure(self, data: Any) -> None:
        names = data if isinstance(data, Mapping) else ()
        if unknown := list(islice((name for name in names if name not in self.fields), MAX_UNKNOWN_FIELDS)):
            message = f"Not a field here. The fields are: {', '.join(self.fields) or 'none'}."
            code = UNKNOWN_FIELD(fields=list(self.fields))
            raise serializers.ValidationError({name[:40]: [message] for name in unknown}, code)
        super().measure(data)

    def to_internal_value(self, data: Any) -> Any:
        # DRF gives an empty body as a form, whose missing fields would not take their defaults.
        return super().to_internal_value(dict(data.items()) if isinstance(data, Mapping) else data)


@cache
def _validator(kind: type[Query]) -> Query:
    # Validating keeps no state, and copying a serializer's fields costs more than the validation.
    return kind()


class Integer(serializers.IntegerField):
    def __init__(self, *, min_value: int = 0, max_value: int = MAX_INTEGER, **options: Any) -> None:
        super().__init__(min_value=min_value, max_value=max_value, **options)

    def to_internal_value(self, data: Any) -> int:
        if not isinstance(data, int | float):
            self.fail("invalid")
        return super().to_internal_value(data)


class Boolean(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            self.fail("invalid")
        return data


class Text(serializers.CharField):
    max_length: int

    def __init__(self, *, max_length: int = WORD_LENGTH, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def measure(self, data: Any) -> None:
        if isinstance(data, list | dict):
            self.fail("invalid")
        if isinstance(data, str) and len(data) > self.max_length * (SLACK if self.trim_whitespace else 1):
            self.fail("max_length", max_length=self.max_length)

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class Items(serializers.ListField):
    max_length: int

    def __init__(self, *, max_length: int, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def measure(self, data: Any) -> None:
        if isinstance(data, list):
            if len(data) > self.max_length:
                self.fail("max_length", max_length=self.max_length)
            _each(measure, [(at, self.child, item) for at, item in enumerate(data)])
        elif _stand_in(data):
            self.fail("not_a_list", input_type=type(data).__name__)

    def run_child_validation(self, data: Any) -> list[Any]:
        items = [(at, self.child, item) for at, item in enumerate(data)]
        return _each(lambda child, item: child.run_validation(item), items)


@extend_schema_field(
    {
        "type": "string",
        "maxLength": WORD_LENGTH,
        "example": "7D",
        "description": "Rank then suit, in either case or with a suit symbol.",
    }
)
class CardField(serializers.Field[Card, Any, str, Any]):
    def to_internal_value(self, data: Any) -> Card:
        try:
            return parse_card(data)
        except NotACard as error:
            raise serializers.ValidationError(str(error), NOT_A_CARD()) from None

    def to_representation(self, value: Card) -> str:
        return value


@extend_schema_field({"$ref": "#/components/schemas/RulesChoice"})
class RulesField(serializers.Field[Rules, Any, dict[str, Any], Any]):
    def measure(self, data: Any) -> None:
        """As with a word, a small stand-in is refused in place of what is too large."""
        if isinstance(data, dict):
            for name, value in data.items():
                if name not in DEFAULTS or _stand_in(value):
                    self.to_internal_value({name[:WORD_LENGTH]: _stand_in(value)})
        elif stand_in := _stand_in(data):
            self.to_internal_value(stand_in)

    def to_internal_value(self, data: Any) -> Rules:
        if not isinstance(data, dict):
            message = 'Send an object, such as {"format": "scopa"}.'
            raise serializers.ValidationError(message, WRONG_TYPE(expected="object"))
        try:
            return Rules.from_dict(data)
        except InvalidRules as error:
            raise serializers.ValidationError(
                str(error), INVALID_RULES(option=option_at_fault(data))
            ) from None

    def to_representation(self, value: Rules) -> dict[str, Any]:
        return value.to_dict()


def option_at_fault(options: Mapping[str, Any]) -> str:
    """The first that cannot be added to those that `Rules` lists before it."""
    chosen = {}
    for name in sorted(options, key=[*DEFAULTS, *options].index):
        chosen[name] = options[name]
        try:
            Rules.from_dict(chosen)
        except InvalidRules:
            return name[:40]
    return ""
