import re

import pytest
from django.db import OperationalError

from games.api import matches
from games.core.http.parsing import MAX_BODY_BYTES
from tests.support.callers import Caller, problem, seat_together
from tests.support.routes import operations, schema


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{", "not valid JSON"),
        (b"[]", "JSON object"),
        (b"null", "JSON object"),
        (b'{"name": "\xff"}', "UTF-8"),
        (b'{"name": NaN}', "NaN"),
        (b'{"name": "a\\u0000"}', "NUL"),
        (b'{"\\ud800": 1}', "surrogate"),
        (b'{"name": ' + b"9" * 5000 + b"}", "too many digits"),
        (b'{"name": ' + b"[" * 20 + b"]" * 20 + b"}", "at most 16 deep"),
        (b'{"name": ' + b"[" * 20_000 + b"]" * 20_000 + b"}", "at most 16 deep"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_body_that_cannot_be_read_says_why(anyone, body, cause):
    response = anyone.post("/guests", body)

    assert problem(response) == (400, "malformed_json")
    assert cause in response.json()["detail"]


def test_a_byte_order_mark_and_a_charset_are_fine(anyone):
    headers = {"Content-Type": "application/json; charset=utf-8", "Accept": "text/html"}

    assert (
        anyone.ok("POST", "/guests", '\ufeff{"name": "Niccolò"}'.encode(), headers=headers)["player"]["name"]
        == "Niccolò"
    )


@pytest.mark.parametrize(
    "content_type", ["text/plain", "application/x-www-form-urlencoded", "multipart/form-data", ";"]
)
def test_another_content_type_is_a_415(anyone, content_type):
    response = anyone.post("/guests", b"name=Ada", headers={"Content-Type": content_type})

    assert problem(response) == (415, "unsupported_media_type")


def test_every_error_is_a_problem(ada, anyone):
    assert problem(ada.get("/nowhere")) == problem(ada.get("/matches/unknown")) == (404, "not_found")
    assert problem(ada.request("PUT", "/matches")) == (405, "method_not_allowed")
    assert "POST" in ada.request("PUT", "/matches").headers["Allow"]
    assert problem(ada.post("/matches", b" " * (MAX_BODY_BYTES + 1))) == (413, "body_too_large")
    assert problem(anyone.get("/me")) == (401, "token_required")
    assert anyone.get("/me").headers["WWW-Authenticate"] == "Bearer"
    assert (
        problem(anyone.get("/invites/a%00"))
        == problem(anyone.get("/lobby?format=%00"))
        == (400, "invalid_request")
    )
    assert problem(anyone.get("/lobby?" + "a&" * 2000)) == (400, "invalid_request")


@pytest.mark.parametrize("header", ["Bearer", "Bearer nope", "Bearer \0", "Bearer é", "Basic YTpi", "nope"])
def test_a_bad_token_is_a_401_even_where_none_is_needed(anyone, header):
    assert problem(anyone.get("/rules", headers={"Authorization": header})) == (401, "invalid_token")


def test_a_trailing_slash_needs_no_redirect(anyone):
    assert anyone.post("/guests/", {"name": "Ada"}).status_code == 201


def test_a_database_outage_is_a_503_with_retry_after(ada, monkeypatch):
    def gone(match_id):
        raise OperationalError("connection refused")

    monkeypatch.setattr(matches.snapshots, "load", gone)
    response = ada.get("/matches/any")

    assert (problem(response), response.headers["Retry-After"]) == ((503, "unavailable"), "2")


AWKWARD = [
    None,
    True,
    -1,
    2**63,
    1e308,
    0.5,
    "",
    "x" * 300,
    "٣",
    "%s{0}'\"<",
    [],
    [[]],
    [None],
    {},
    {"a": {"b": 1}},
]


def test_no_awkward_value_in_any_field_or_parameter_is_a_500(staff):
    """The test client raises what the server would answer with a 500."""
    match = seat_together(staff, Caller.guest())
    names = {"match_id": match["id"], "player_id": staff.id, "format": "scopa", "hand": "1"}
    statuses = set()
    for method, path in operations():
        operation = schema()["paths"]["/api/v1" + path][method.lower()]
        url = re.sub(r"{(\w+)}", lambda name: names.get(name[1], "1"), path)
        content = operation.get("requestBody", {}).get("content", {}).get("application/json", {})
        shape = schema()["components"]["schemas"].get(
            content.get("schema", {}).get("$ref", "").split("/")[-1], {}
        )
        sound = next(iter(content.get("examples", {}).values()), {}).get("value", {})
        queries = [each["name"] for each in operation.get("parameters", ()) if each["in"] == "query"]
        requests = [
            (url, {**sound, field: value}) for field in shape.get("properties", ()) for value in AWKWARD
        ]
        requests += [(f"{url}?{name}={value}", None) for name in queries for value in AWKWARD]
        for request in requests:
            response = staff.request(method, *request)
            response.getvalue()  # a download holds its slot until it has been read
            statuses.add(response.status_code)

    assert {200, 400} <= statuses
    assert max(statuses) < 500
