"""Every text and list in the schema has a cap, which is checked before any other work on the request."""

import json
import re
import sys
import unicodedata
from collections import Counter
from contextlib import contextmanager
from functools import cache
from unittest import mock
from urllib.parse import urlencode

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.http import HttpResponse
from django.test import RequestFactory
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from games.accounts.models import Player
from games.core.field_errors import MAX_FIELD_ERRORS
from games.core.http import heads, inputs, middleware
from games.core.http.errors import exception_handler
from games.core.http.parsing import MAX_BODY_BYTES
from tests.support.callers import PASSWORD, problem
from tests.support.routes import schema
from tests.support.service import ROOT
from tests.tournaments.clubs.secretary import Secretary
from tournaments.clubs import orders
from tournaments.competitions.api import pasting

MARKS = "\u0301" * 16_000 + "\u0323" * 16_000  # out of order, so normalising sorts them
WORDS = ["x"] * 15_000
FIELDS = {f"{number:x}": 0 for number in range(7500)}
BOUNDS = {"string": {"enum", "format", "maxLength"}, "array": {"maxItems"}}


def every_operation():
    return [(path, each) for path, methods in schema()["paths"].items() for each in methods.values()]


def parameters(place):
    """Each name once, with a path that takes it."""
    return {
        each["name"]: (path, each["schema"])
        for path, operation in every_operation()
        for each in operation.get("parameters", ())
        if each["in"] == place
    }.items()


@cache
def bodies():
    """The names of the components that are a request's whole body."""
    contents = [each["requestBody"]["content"] for _, each in every_operation() if "requestBody" in each]
    return sorted({body["schema"]["$ref"].split("/")[-1] for each in contents for body in each.values()})


def parts(shape, place=()):
    """Everything in a value of that shape, with the keys that lead to it."""
    if "$ref" in shape:
        shape = schema()["components"]["schemas"][shape["$ref"].split("/")[-1]]
    if choices := [each for key in ("allOf", "oneOf", "anyOf") for each in shape.get(key, ())]:
        for each in choices:
            yield from parts(each, place)
        return
    yield place, shape
    if "items" in shape:
        yield from parts(shape["items"], (*place, 0))
    for name, inner in shape.get("properties", {}).items():
        yield from parts(inner, (*place, name))


def is_bounded(shape):
    kind = shape.get("type")
    if kind == "object":
        return "properties" in shape and not shape.get("additionalProperties")
    if kind in BOUNDS:
        return bool(
            BOUNDS[kind] & shape.keys() or re.fullmatch(r"\^\[[^]]+]\{1,\d+}\$", shape.get("pattern", ""))
        )
    return kind in ("integer", "number", "boolean") or "enum" in shape


def readers(base=inputs.Query):
    for kind in base.__subclasses__():
        if not kind.__module__.startswith("tests."):
            yield kind
            yield from readers(kind)


def reader_of(component):
    name = component.removeprefix("Patched")
    return next(kind for kind in readers() if kind.__name__.removesuffix("Serializer") == name)


def holding(value, place):
    for key in reversed(place):
        value = [value] if key == 0 else {key: value}
    return value


@contextmanager
def work_on(*values):
    """Counts the queries, the normalisations, and the calls of a field that is handed one of the values.

    Any call of a serializer's own `to_internal_value` counts, since that reads all its other fields.
    """
    work = Counter()

    def note(frame, event, function):
        name = frame.f_code.co_name
        if event == "c_call" and function is unicodedata.normalize:
            work["normalize"] += 1
        elif event == "call" and name == "_execute":
            work["query"] += 1
        elif event == "call" and name in ("run_validation", "to_internal_value"):
            given = frame.f_locals
            if isinstance(given["self"], serializers.Serializer) or any(
                given.get("data") is each for each in values
            ):
                work[name] += 1

    before = sys.getprofile()
    sys.setprofile(note)
    try:
        yield work
    finally:
        sys.setprofile(before)


def test_every_text_list_and_object_of_a_request_has_a_bound():
    shapes = [(name, {"$ref": name}) for name in bodies()]
    shapes += [
        (f"{path} {each['name']}", each["schema"])
        for path, operation in every_operation()
        for each in operation.get("parameters", ())
    ]
    found = [(name, place, part) for name, shape in shapes for place, part in parts(shape)]

    assert ("NewMatch", ("seats", 0, "player")) in [(name, place) for name, place, _ in found]
    assert [(name, place) for name, place, part in found if not is_bounded(part)] == []


@pytest.mark.parametrize("value", [MARKS, WORDS, FIELDS], ids=["text", "list", "object"])
def test_an_oversized_value_anywhere_in_a_body_is_refused_before_any_work(db, value):
    assert 0.9 < len(json.dumps(value, ensure_ascii=False, separators=",:").encode()) / MAX_BODY_BYTES < 1
    tried = 0
    for component in bodies():
        reader = reader_of(component)
        for place, shape in parts({"$ref": component}):
            is_skipped = not place and value is not FIELDS  # the parser takes only an object
            is_legal = value is MARKS and shape.get("maxLength", 0) >= len(MARKS)
            if is_skipped or is_legal:
                continue
            with work_on(value) as work, pytest.raises(ValidationError) as refusal:
                reader.read(holding(value, place))
            reply = exception_handler(refusal.value, {})

            assert not work, (component, place)
            assert len(reply.content) < 8000, (component, place)
            fields = json.loads(reply.content)["errors"]
            assert not place or all(field.startswith(place[0]) for field in fields), (component, place)
            tried += 1

    assert tried > 300


def test_the_count_sees_the_work_on_what_is_within_its_cap(db):
    with work_on() as work, pytest.raises(ValidationError):
        reader_of("NewGuest").read({"name": "x" * 41, "device": "y"})
    with work_on() as lookups, pytest.raises(ValidationError):
        reader_of("NewMatch").read({"seats": [{"player": "nobody"}]})

    assert {"normalize", "to_internal_value"} <= work.keys()
    assert lookups["query"]


def test_an_oversized_parameter_is_refused_by_its_field_too():
    for reader in [each for each in readers() if not issubclass(each, inputs.Input)]:
        for name in reader().fields:
            with work_on(MARKS) as work, pytest.raises(ValidationError):
                reader.read({name: MARKS})
            assert not work, (reader, name)


@pytest.mark.parametrize(
    ("field", "value"),
    [(serializers.CharField(), MARKS), (serializers.JSONField(), FIELDS)],
    ids=["text", "object"],
)
def test_a_field_without_a_cap_cannot_be_used(field, value):
    with pytest.raises(ImproperlyConfigured):
        type("Careless", (inputs.Input,), {"any": field}).read({"any": value})


@pytest.mark.parametrize(
    ("path", "body", "fault"),
    [
        ("/guests", {"name": MARKS}, ("name", "too_long", {"max": 40})),
        ("/tokens", {"username": "ada", "password": MARKS}, ("password", "too_long", {"max": 200})),
        ("/matches", {"seats": [{"player": "nobody"}] * 3000}, ("seats", "too_many", {"max": 4})),
        ("/matches", {"rules": FIELDS}, ("rules", "invalid_rules", {"option": "0"})),
        ("/matches/x/moves", {"card": MARKS}, ("card", "not_a_card", {})),
        ("/matches/x/moves", {"ply": MARKS}, ("ply", "wrong_type", {"expected": "integer"})),
    ],
    ids=range(6),
)
def test_the_refusal_has_the_fields_own_code(ada, path, body, fault):
    with work_on() as work:
        response = ada.post(path, json.dumps(body, ensure_ascii=False, separators=",:").encode())

    assert [(each["field"], each["code"], each["params"]) for each in response.json()["field_errors"]] == [
        fault
    ]
    assert work.pop("query", 0) <= 2  # the token, and whether guests are admitted
    assert not work


def test_a_name_is_still_as_long_as_it_is_once_trimmed_and_composed(anyone):
    name = "ᾂ" * 40
    typed = f"{' ' * 50}{unicodedata.normalize('NFD', name)}{' ' * 50}"

    assert anyone.ok("POST", "/guests", {"name": typed})["player"]["name"] == name


def test_a_list_is_read_no_further_than_the_faults_that_are_told():
    bad = -1
    with work_on(bad) as work, pytest.raises(ValidationError) as refusal:
        pasting.PastedList.read({"text": "Ada", "lines": [bad] * pasting.MAX_ROWS})

    assert len(refusal.value.detail["lines"]) == MAX_FIELD_ERRORS
    assert work["run_validation"] <= MAX_FIELD_ERRORS + 1


@pytest.mark.parametrize(
    ("text", "status"), [("Ada\n" * 13_000, 409), (f"Ada\n{MARKS}", 400)], ids=["lines", "line"]
)
def test_a_pasted_lists_lines_are_measured_before_any_is_read(staff, monkeypatch, text, status):
    secretary = Secretary("", caller=staff)
    cup = staff.ok("POST", "/competitions", {"name": "Cup", "play": "cards"})
    monkeypatch.setattr(pasting, "read_pasted", pytest.fail)
    monkeypatch.setattr(orders, "tidied", pytest.fail)

    for path, more in {
        f"/competitions/{cup['id']}/entries/paste": {},
        f"/clubs/{secretary.id}/members/paste": {},
        f"/seasons/{secretary.season_id}/orders": {"name": "Past", "date": "2026-10-01"},
    }.items():
        response = staff.post(path, json.dumps({"text": text, **more}, ensure_ascii=False).encode())
        assert problem(response)[0] == status, path


@pytest.mark.parametrize("field", ["username", "password"])
def test_the_admins_login_measures_first(staff, client, monkeypatch, field):
    normalize, lengths = unicodedata.normalize, [0]
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, text: lengths.append(len(text)) or normalize(form, text)
    )
    name = Player.objects.get(id=staff.id).username

    page = client.post("/admin/login/", {"username": name, "password": PASSWORD, field: MARKS})

    assert list(page.context["form"].errors) == [field]
    assert max(lengths) < 100


def head_fault(path="/api/v1/rules", query="", headers=None):
    """The code with which the request is refused before it is routed, if it is."""
    request = RequestFactory().get(path, QUERY_STRING=query, headers=headers)
    with mock.patch.object(middleware, "_call_view", return_value=HttpResponse()):
        response = middleware.api_conventions(lambda request: HttpResponse())(request)
    return json.loads(response.content)["code"] if response.content else None


def test_each_header_segment_and_parameter_is_held_to_its_cap():
    for name, (_, shape) in parameters("header"):
        assert head_fault(headers={name: "x" * shape["maxLength"]}) is None
        assert head_fault(headers={name: "x" * (shape["maxLength"] + 1)}) == "invalid_request"
    for name, (path, shape) in parameters("path"):
        assert head_fault(path.replace(f"{{{name}}}", "1" * shape.get("maxLength", 64))) is None
        assert head_fault(path.replace(f"{{{name}}}", "1" * (heads.SEGMENT_LENGTH + 1))) == "not_found"
    for name, (path, shape) in parameters("query"):
        assert head_fault(path, f"{name}={'x' * shape.get('maxLength', 64)}") is None
        for values in (["x" * 3000, "x"], ["x"] * (heads.MAX_PARAMETERS + 1), [MARKS]):
            assert head_fault(path, urlencode({name: values}, doseq=True)) == "invalid_request"


def test_a_page_takes_other_sites_parameters_but_not_without_end():
    assert head_fault("/", "fbclid=" + "x" * 3000) is None
    assert head_fault("/admin/login/", "next=" + "x" * 9000) == "invalid_request"
    assert head_fault("/static" + "/x" * 1000) == "not_found"


def test_every_header_that_the_code_reads_has_a_cap():
    packages = ("bots", "games", "scopa_service", "tournaments")
    source = "".join(file.read_text() for package in packages for file in (ROOT / package).rglob("*.py"))
    read = re.findall(r'"HTTP_([A-Z_]+)"', source) + re.findall(
        r'request\.headers(?:\.get\(|\[)"([\w-]+)', source
    )
    names = {name.lower().replace("_", "-") for name in read}

    assert {"accept-language", "authorization"} <= names <= {name.lower() for name in heads.HEADER_LENGTHS}
