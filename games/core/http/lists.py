"""Lists: filters that refuse a bad value, and pages by a cursor, so that new rows shift nothing."""

from typing import Any

import django_filters
from django.core.exceptions import ValidationError as BadValue
from django.db import DataError
from django_filters.rest_framework import FilterSet
from drf_spectacular.utils import extend_schema_field
from rest_framework.exceptions import NotFound, ValidationError
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.field_errors import BAD_CURSOR, OUT_OF_RANGE, code_for
from games.core.http.inputs import WORD_LENGTH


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


class WordFilter(django_filters.CharFilter):  # type: ignore[misc]
    def __init__(self, *, help_text: str, **options: Any) -> None:
        super().__init__(max_length=WORD_LENGTH, **options)
        extend_schema_field({"type": "string", "maxLength": WORD_LENGTH, "description": help_text})(self)


PAGE_SIZE = 50
MAX_PAGE_SIZE = 200


class Pages(CursorPagination):
    """Newest first. Subclass it to change `ordering`."""

    ordering: Any = ("-created_at", "-pk")
    page_size_query_param = "limit"
    page_size_query_description = f"Rows per page: {PAGE_SIZE} by default, {MAX_PAGE_SIZE} at most."
    cursor_query_description = "Taken from `next`; not to be made by hand."

    def get_page_size(self, request: Request) -> int:
        return page_size(request)

    def paginate_queryset(self, queryset: Any, request: Request, view: Any = None) -> Any:
        try:
            return super().paginate_queryset(queryset, request, view)
        except (NotFound, BadValue, DataError, ValueError, OverflowError):
            raise bad_cursor() from None

    def decode_cursor(self, request: Request) -> Any:
        cursor = super().decode_cursor(request)
        if cursor and "\0" in str(cursor.position):
            raise NotFound
        return cursor

    def get_paginated_response(self, data: Any) -> Response:
        return Response({"results": data, "next": self.get_next_link()})

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        return {
            "type": "object",
            "required": ["results", "next"],
            "properties": {"results": schema, "next": {"type": "string", "nullable": True, "example": None}},
        }


def bad_cursor() -> ValidationError:
    return ValidationError({"cursor": "Follow the `next` link of the page before."}, BAD_CURSOR())


def page_size(request: Request) -> int:
    limit = request.query_params.get("limit", str(PAGE_SIZE))
    if not (limit.isdecimal() and len(limit) < 6 and 1 <= int(limit) <= MAX_PAGE_SIZE):
        raise ValidationError(
            {"limit": f"Ask for 1 to {MAX_PAGE_SIZE} rows."}, OUT_OF_RANGE(min=1, max=MAX_PAGE_SIZE)
        )
    return int(limit)
