"""The comparison of schemas, on small changes that do and do not break a client."""

from copy import deepcopy

import pytest

from tests.upgrade.programs.schema import breaks

GONE = object()


def body(name):
    return {"content": {"application/json": {"schema": {"$ref": f"#/components/schemas/{name}"}}}}


RELEASED = {
    "paths": {
        "/matches": {
            "post": {
                "operationId": "create",
                "security": [{"token": []}, {}],
                "parameters": [{"in": "query", "name": "limit", "schema": {"type": "integer"}}],
                "requestBody": body("New"),
                "responses": {
                    "201": body("View") | {"headers": {"ETag": {}}},
                    "200": {"content": {"text/event-stream": {"schema": {"type": "string"}}}},
                },
            }
        }
    },
    "components": {
        "schemas": {
            "New": {
                "type": "object",
                "required": ["seats"],
                "properties": {
                    "seats": {"type": "array", "items": {"type": "string", "enum": ["me", "easy"]}},
                    "clock": {"type": "integer", "minimum": 5, "maximum": 60, "nullable": True},
                    "rated": {"type": "boolean", "default": False},
                    "name": {"type": "string"},
                },
            },
            "View": {
                "type": "object",
                "required": ["ply", "status"],
                "properties": {
                    "ply": {"type": "integer"},
                    "status": {"type": "string", "enum": ["playing", "finished"]},
                    "code": {"type": "string", "enum": ["wrong_ply"]},
                    "seats": {"type": "array", "items": {"allOf": [{"$ref": "#/components/schemas/Seat"}]}},
                },
            },
            "Seat": {"type": "object", "properties": {"kind": {"type": "string", "enum": ["bot"]}}},
        }
    },
}
SCHEMAS = RELEASED["components"]["schemas"]
ROUTE = "paths /matches post"
NEW, VIEW, SEAT = (f"components schemas {name}" for name in ("New", "View", "Seat"))


def changed(changes):
    document = deepcopy(RELEASED)
    for path, value in changes.items():
        *parents, last = path.split()
        parent = document
        for key in parents:
            parent = parent[key]
        if value is GONE:
            del parent[last]
        else:
            parent[last] = value
    return document


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({ROUTE: GONE}, "POST /matches: is gone"),
        ({f"{ROUTE} operationId": "make"}, "another operationId"),
        ({f"{ROUTE} security": [{"token": []}]}, "other credentials"),
        ({f"{ROUTE} parameters": []}, "query.limit: is gone"),
        (
            {f"{ROUTE} parameters": [{"in": "query", "name": "limit", "required": True, "schema": {}}]},
            "query.limit: is now required",
        ),
        ({f"{ROUTE} requestBody required": True}, "requires a body"),
        ({f"{ROUTE} requestBody content": {}}, "lost application/json"),
        ({f"{ROUTE} responses 201": GONE}, "201: is gone"),
        ({f"{ROUTE} responses 201 headers": GONE}, "lost the header ETag"),
        ({f"{NEW} properties rated": GONE}, "rated: is gone"),
        ({f"{NEW} required": ["seats", "rated"]}, "rated: is now required"),
        ({f"{NEW} properties rated default": True}, "another default"),
        ({f"{NEW} properties clock type": "string"}, "narrower type"),
        ({f"{NEW} properties clock nullable": GONE}, "no longer be null"),
        ({f"{NEW} properties clock minimum": 6}, "stricter minimum"),
        ({f"{NEW} properties clock maximum": 59}, "stricter maximum"),
        ({f"{NEW} properties name maxLength": 9}, "stricter maxLength"),
        ({f"{NEW} properties name pattern": "^a"}, "stricter pattern"),
        ({f"{NEW} properties name enum": ["Ada"]}, "fewer values"),
        ({f"{NEW} properties seats items enum": ["me"]}, "seats[]: allows fewer values"),
        ({f"{VIEW} properties ply": GONE}, "ply: is gone"),
        ({f"{VIEW} required": ["status"]}, "ply: may now be missing"),
        ({f"{VIEW} properties ply nullable": True}, "may now be null"),
        ({f"{VIEW} properties ply type": "number"}, "another type"),
        ({f"{VIEW} properties ply": {"oneOf": [{"type": "integer"}, {"type": "string"}]}}, "another type"),
        ({f"{VIEW} properties status enum": ["playing", "finished", "paused"]}, "gained the values"),
        ({f"{VIEW} properties status enum": GONE}, "no longer an enum"),
        ({f"{VIEW} properties code enum": ["wrong_ply", "blocked"]}, "gained the values"),
        ({f"{SEAT} properties kind enum": GONE}, "seats[].kind: is no longer an enum"),
        ({SEAT: GONE, f"{VIEW} properties seats items": SCHEMAS["Seat"]}, "the component Seat"),
    ],
)
def test_a_breaking_change_is_named(changes, complaint):
    (found,) = breaks(RELEASED, changed(changes))
    assert complaint in found


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"paths /clubs": {"get": {}}},
        {f"{ROUTE} security": GONE},
        {f"{ROUTE} responses 204": {}},
        {f"{ROUTE} responses 200 content text/event-stream schema": {"type": "object"}},
        {NEW: GONE, f"{NEW}Request": SCHEMAS["New"], f"{ROUTE} requestBody": body("NewRequest")},
        {f"{NEW} required": []},
        {f"{NEW} properties public": {"type": "boolean"}},
        {f"{NEW} properties rated default": GONE},
        {f"{NEW} properties clock": {"type": "number", "minimum": 1, "nullable": True}},
        {f"{NEW} properties name": {"oneOf": [{"type": "object"}, {"type": "string"}]}},
        {f"{NEW} properties seats items enum": GONE},
        {
            f"{VIEW} properties club": {"type": "string"},
            f"{VIEW} required": ["ply", "status", "club", "code"],
        },
        {f"{VIEW} properties code enum": GONE},
        {f"{VIEW} properties status enum": ["playing"]},
    ],
)
def test_an_addition_is_allowed(changes):
    assert breaks(RELEASED, changed(changes)) == []
