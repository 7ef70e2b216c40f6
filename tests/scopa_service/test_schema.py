"""The published schema against what the service really does."""

import re

import pytest
from django.urls import URLResolver, get_resolver

from bots.coach.reviews.reasons import REASONS
from games.core.field_errors import FIELD_ERROR_TYPES
from games.core.problems import PROBLEM_TYPES
from games.rules.moves import BROKEN_RULES
from tests.support.routes import operations, schema
from tournaments.ratings import results


def routes(patterns, prefix=""):
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
        else:
            yield prefix + str(pattern.pattern)


def fields():
    components = schema()["components"]["schemas"].items()
    return {(name, key): field for name, each in components for key, field in each["properties"].items()}


def known_codes(component, field):
    return re.findall(r"^\* `(\w+)`", fields()[component, field]["description"], re.MULTILINE)


def test_every_api_route_is_in_the_schema():
    served = {
        route.removeprefix("api/v1")
        for route in routes(get_resolver().url_patterns)
        if route.startswith("api/")
    }

    described = {re.sub("{.*?}", "*", path) for _, path in operations()}
    assert {re.sub("<.*?>", "*", route) for route in served} == described | {"/schema", "/docs"}


def test_every_operation_has_a_summary():
    assert [
        path
        for path, methods in schema()["paths"].items()
        if not all(each.get("summary") for each in methods.values())
    ] == []


def test_the_schema_lists_every_problem_with_its_status():
    listed = re.findall(
        r"^\* `(\w+)`: \((\d{3})\) ", fields()["Problem", "code"]["description"], re.MULTILINE
    )

    assert dict(listed) == {code: str(type.status) for code, type in PROBLEM_TYPES.items()}


def test_the_schema_explains_every_field_error():
    listed = re.findall(r"^\* `(\w+)`: (.+)$", fields()["FieldError", "code"]["description"], re.MULTILINE)

    assert dict(listed) == {code: type.meaning for code, type in FIELD_ERROR_TYPES.items()}


@pytest.mark.parametrize(
    ("component", "field", "codes"),
    [
        ("Problem", "rule", BROKEN_RULES),
        ("FieldError", "code", FIELD_ERROR_TYPES),
        ("Reason", "code", REASONS),
        ("MatchRating", "reason", results.REASONS),
        ("RatingChange", "reason", results.REASONS),
    ],
)
def test_an_open_code_lists_its_known_values(component, field, codes):
    assert known_codes(component, field) == list(codes)


def test_no_code_is_a_closed_enum():
    codes = {
        place: field for place, field in fields().items() if place[1] in ("code", "reason", "rule", "event")
    }

    assert ("Problem", "code") in codes
    assert [place for place, field in codes.items() if "enum" in field] == []


def test_a_default_is_in_words_so_that_generators_leave_its_field_optional():
    assert [place for place, field in fields().items() if "default" in field] == []
    assert fields()["NewMatch", "rated"]["description"] == "The default is `false`."
