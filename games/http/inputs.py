"""Serializers and fields for request bodies. They take JSON's types literally: "12" is not a number."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.rules.cards import Card, NotACard, parse_card
from games.rules.options import InvalidRules, Rules

MAX_INTEGER = 2**31 - 1


class Input(serializers.Serializer[Any]):
    """Refuses unknown fields, since a misspelt one would silently mean its default."""

    @classmethod
    def read(cls, data: Any) -> dict[str, Any]:
        return dict(_validator(cls).run_validation(data))

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping) and (unknown := [name for name in data if name not in self.fields]):
            message = f"Not a field here. The fields are: {', '.join(self.fields) or 'none'}."
            raise serializers.ValidationError({name[:40]: [message] for name in unknown})
        # DRF gives an empty body as a form, whose missing fields would not take their defaults.
        return super().to_internal_value(dict(data.items()) if isinstance(data, Mapping) else data)


@cache
def _validator(kind: type[Input]) -> Input:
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
            raise serializers.ValidationError(str(error)) from None

    def to_representation(self, value: Card) -> str:
        return value


@extend_schema_field({"$ref": "#/components/schemas/RulesChoice"})
class RulesField(serializers.Field[Rules, Any, dict[str, Any], Any]):
    def to_internal_value(self, data: Any) -> Rules:
        if not isinstance(data, dict):
            raise serializers.ValidationError('Send an object, such as {"format": "scopa"}.')
        try:
            return Rules.from_dict(data)
        except InvalidRules as error:
            raise serializers.ValidationError(str(error)) from None

    def to_representation(self, value: Rules) -> dict[str, Any]:
        return value.to_dict()
