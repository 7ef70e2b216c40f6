"""Query-string filters that refuse a bad value instead of ignoring it."""

from typing import Any

import django_filters
from django_filters.rest_framework import FilterSet
from drf_spectacular.utils import extend_schema_field


class Filters(FilterSet):  # type: ignore[misc]
    """The base of every filter set."""


@extend_schema_field(bool)
class YesNoFilter(django_filters.TypedChoiceFilter):  # type: ignore[misc]
    def __init__(self, **options: Any) -> None:
        choices = [(word, word) for word in ("true", "false", "True", "False", "1", "0")]
        super().__init__(choices=choices, coerce=lambda word: word.lower() in ("true", "1"), **options)
