"""The published schema and the docs against what the service really does."""

import re

from django.urls import URLResolver, get_resolver

from games.http.problems import PROBLEM_TYPES
from games.rules.moves import BROKEN_RULES
from tests.support.routes import operations, schema
from tests.support.service import ROOT


def routes(patterns, prefix=""):
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
        else:
            yield prefix + str(pattern.pattern)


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


def test_the_docs_and_the_schema_list_every_code():
    docs = (ROOT / "docs/api.md").read_text()
    in_schema = schema()["components"]["schemas"]["Problem"]["properties"]["code"]["enum"]

    in_docs = {
        code: int(status) for status, code in re.findall(r"^\| (\d{3}) \| `(\w+)`", docs, re.MULTILINE)
    }
    assert in_docs == {code: type.status for code, type in PROBLEM_TYPES.items()}
    assert set(in_schema) == set(PROBLEM_TYPES)
    assert all(f"`{rule}`" in docs for rule in BROKEN_RULES)


def test_every_link_in_the_docs_leads_somewhere():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for link in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text()):
            assert (page.parent / link).exists(), f"{page.name} links to {link}"
