"""Serializers and fields for request bodies. They take JSON's types literally: "12" is not a number."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.core.field_errors import INVALID_RULES, NOT_A_CARD, UNKNOWN_FIELD, WRONG_TYPE, recode
from games.rules.cards import Card, NotACard, parse_card
from games.rules.options import DEFAULTS, InvalidRules, Rules

MAX_INTEGER = 2**31 - 1


class Query(serializers.Serializer[Any]):
    @classmethod
    def read(cls, data: Any) -> dict[str, Any]:
        validator = _validator(cls)
        try:
            return dict(validator.run_validation(data))
        except serializers.ValidationError as error:
            recode(validator, error.detail)
            raise


class Input(Query):
    """Refuses unknown fields, since a misspelt one would silently mean its default."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping) and (unknown := [name for name in data if name not in self.fields]):
            message = f"Not a field here. The fields are: {', '.join(self.fields) or 'none'}."
            code = UNKNOWN_FIELD(fields=list(self.fields))
            raise serializers.ValidationError({name[:40]: [message] for name in unknown}, code)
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
    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


@extend_schema_field(
    {
        "type": "string",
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
