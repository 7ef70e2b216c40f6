"""What the OpenAPI schema says about errors, and the components that no serializer describes."""

import json
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from drf_spectacular.utils import OpenApiExample, OpenApiResponse

from games.core import problems
from games.core.field_errors import FIELD_ERROR_TYPES
from games.core.http import heads
from games.core.http.idempotency import KEY_REUSED
from games.core.problems import CONTENT_TYPE, PROBLEM_TYPES, ProblemType
from games.rules.moves import BROKEN_RULES
from games.rules.options import DEFAULTS, FORMATS, OPTIONS

_PROBLEM = {"$ref": "#/components/schemas/Problem"}
_PASSWORD = {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/PasswordProof"}}}}
_HEADERS = {
    "ETag": {"description": "Send it back in `If-None-Match`.", "schema": {"type": "string"}},
    "Retry-After": {"description": "The seconds to wait before asking again.", "schema": {"type": "integer"}},
}
_ALWAYS = (problems.INVALID_REQUEST, problems.INVALID_TOKEN, problems.RATE_LIMITED, problems.UNAVAILABLE)
_IN_A_CHANGE = (problems.MALFORMED_JSON, problems.BODY_TOO_LARGE, problems.UNSUPPORTED_MEDIA_TYPE, KEY_REUSED)
_KEY = {"in": "header", "name": "Idempotency-Key", "description": "Makes a repeat safe."}


def errors(*types: ProblemType) -> dict[Any, OpenApiResponse]:
    """A route's own problems: `responses={200: ViewShape, **errors(NOT_YOUR_TURN)}`."""
    by_status = defaultdict(list)
    for type in types:
        example = OpenApiExample(type.code, type().to_dict(), media_type=CONTENT_TYPE)
        by_status[type.status].append(example)
    return {
        (status, CONTENT_TYPE): OpenApiResponse(_PROBLEM, examples=examples)
        for status, examples in by_status.items()
    }


def open_codes(lead: str, meanings: Mapping[str, str]) -> str:
    """Describes a code that may grow. It is typed as a string, since a generated enum refuses a new value."""
    known = "\n".join(f"* `{code}`: {meaning}" for code, meaning in meanings.items())
    return f"{lead} More may be added. Those known are:\n\n{known}"


def complete(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """A drf-spectacular hook: adds the problems that any route of a sort can answer with."""
    components = result["components"]["schemas"]
    for component in components.values():
        _describe_defaults(component)
    components |= {"Problem": _problem(), "FieldError": _field_error(), "RulesChoice": _rules_choice()}
    result["components"]["headers"] = _HEADERS
    for path, operations in result["paths"].items():
        for method, operation in operations.items():
            shared = list(_ALWAYS)
            if method != "get":
                shared += _IN_A_CHANGE
                operation.setdefault("parameters", []).insert(0, _KEY | {"schema": {"type": "string"}})
            for parameter in operation.get("parameters", ()):
                parameter["schema"] = _with_cap(parameter)
            if "{" in path:
                shared.append(problems.NOT_FOUND)
            if {} not in operation.get("security", [{}]) or "{player_id}" in path:
                shared.append(problems.TOKEN_REQUIRED)
            _add_problems(operation["responses"], shared)
            if "304" in operation["responses"]:
                for status in ("200", "304"):
                    _add_header(operation["responses"][status], "ETag")
            if method == "delete" and "wrong_password" in str(operation["responses"].get("403")):
                operation["requestBody"] = _PASSWORD  # drf-spectacular describes no body for a DELETE
    return result


def _with_cap(parameter: dict[str, Any]) -> dict[str, Any]:
    """A parameter that states no bound of its own has the one that holds for the head of any request."""
    schema: dict[str, Any] = parameter["schema"]
    if schema.get("type") == "array":
        return {"maxItems": heads.MAX_PARAMETERS} | schema
    if schema.get("type") != "string" or schema.keys() & {"enum", "format", "pattern", "maxLength"}:
        return schema
    match parameter["in"]:
        case "header":
            return schema | {"maxLength": heads.HEADER_LENGTHS[parameter["name"]]}
        case "path":
            return schema | {"maxLength": heads.SEGMENT_LENGTH}
    return schema | {"maxLength": heads.value_length(parameter["name"])}


def _describe_defaults(component: dict[str, Any]) -> None:
    """Puts each `default` into words, since openapi-typescript takes a field that has one for required."""
    for field in component.get("properties", {}).values():
        if (default := field.pop("default", None)) is not None:
            sentence = f"The default is `{json.dumps(default)}`."
            field["description"] = f"{field.get('description', '')} {sentence}".lstrip()


def _add_problems(responses: dict[str, Any], shared: list[ProblemType]) -> None:
    """Each error response ends up naming its codes; only a route's own problems keep an example."""
    for status in sorted({type.status for type in shared} | {int(key) for key in responses if key >= "400"}):
        response = responses.setdefault(str(status), {"content": {CONTENT_TYPE: {"schema": _PROBLEM}}})
        examples = response.get("content", {}).get(CONTENT_TYPE, {}).get("examples", {})
        codes = [example["value"]["code"] for example in examples.values()]
        codes += [type.code for type in shared if type.status == status and type.code not in codes]
        response["description"] = ", ".join(f"`{code}`" for code in codes) or response["description"]
        if any(PROBLEM_TYPES[code].retry_after for code in codes):
            _add_header(response, "Retry-After")


def _add_header(response: dict[str, Any], name: str) -> None:
    response.setdefault("headers", {})[name] = {"$ref": f"#/components/headers/{name}"}


def _problem() -> dict[str, Any]:
    types = sorted(PROBLEM_TYPES.values(), key=lambda type: (type.status, type.code))
    meanings = {type.code: f"({type.status}) {type.detail}" for type in types}
    return {
        "type": "object",
        "required": ["type", "title", "status", "code", "detail"],
        "properties": {
            "type": {"type": "string"},
            "title": {"type": "string"},
            "status": {"type": "integer"},
            "code": {"type": "string", "description": open_codes("What went wrong.", meanings)},
            "detail": {"type": "string", "description": "What went wrong and what to do, in English."},
            "errors": {
                "type": "object",
                "additionalProperties": {"type": "string"},
                "description": "With `invalid_request`: a message for each bad field.",
            },
            "field_errors": {
                "type": "array",
                "items": {"$ref": "#/components/schemas/FieldError"},
                "description": "With `errors`: the same faults, as codes to translate.",
            },
            "contact": {"type": "string", "nullable": True, "description": "With `banned`: whom to ask."},
            "view": {"$ref": "#/components/schemas/View"},
            "rule": {
                "type": "string",
                "description": open_codes("With a 422 for a move: the rule that it breaks.", BROKEN_RULES),
            },
            "legal": {"type": "array", "items": {"$ref": "#/components/schemas/Move"}},
        },
    }


def _field_error() -> dict[str, Any]:
    meanings = {code: type.meaning for code, type in FIELD_ERROR_TYPES.items()}
    return {
        "type": "object",
        "required": ["field", "code", "params", "text"],
        "properties": {
            "field": {"type": "string", "description": "A key of `errors`, such as `name` or `seats.1`."},
            "code": {"type": "string", "description": open_codes("Why it is refused.", meanings)},
            "params": {
                "type": "object",
                "additionalProperties": {},
                "description": "The values that the code's meaning names.",
            },
            "text": {"type": "string", "description": "In English. Show it for a code that you do not know."},
        },
    }


def _rules_choice() -> dict[str, Any]:
    return {
        "type": "object",
        "description": "Options left out take their defaults. GET /rules describes each.",
        "additionalProperties": False,
        "properties": {
            "format": {"type": "string", "enum": list(FORMATS)},
            "players": {"type": "integer", "minimum": 2, "maximum": 4},
            **{
                name: option.json_schema() | ({"nullable": True} if DEFAULTS[name] is None else {})
                for name, option in OPTIONS.items()
            },
        },
    }
