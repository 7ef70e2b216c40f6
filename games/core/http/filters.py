"""Query-string filters that refuse a bad value instead of ignoring it."""

from typing import Any

import django_filters
from django_filters.rest_framework import FilterSet
from drf_spectacular.utils import extend_schema_field

from games.core.field_errors import code_for


class Filters(FilterSet):  # type: ignore[misc]
    """The base of every filter set."""

    def is_valid(self) -> bool:
        for name, errors in self.form.errors.as_data().items():
            for error in errors:
                error.code = code_for(self.form.fields.get(name), error.code)
        return bool(super().is_valid())


@extend_schema_field(bool)
class YesNoFilter(django_filters.TypedChoiceFilter):  # type: ignore[misc]
    def __init__(self, **options: Any) -> None:
        choices = [(word, word) for word in ("true", "false", "True", "False", "1", "0")]
        super().__init__(choices=choices, coerce=lambda word: word.lower() in ("true", "1"), **options)
