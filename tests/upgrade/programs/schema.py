"""Whether a client written against one OpenAPI schema works with another.

Schemas are compared route by route with their references resolved. A request may only allow more than it
did, and a reply only less.
"""

import json
from functools import cache
from io import StringIO

from django.core.management import call_command

# Fields whose values may be added to, and which may therefore turn from an enum into a string.
CODES = ("code", "reason", "rule")
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems", "maxProperties")
LOWER_BOUNDS = ("minimum", "minLength", "minItems", "minProperties")
RESTRICTIONS = ("pattern", "format", "multipleOf", "uniqueItems", "exclusiveMinimum", "exclusiveMaximum")


@cache
def current():
    output = StringIO()
    call_command("spectacular", format="openapi-json", stdout=output)
    return json.loads(output.getvalue())


def breaks(released, now):
    return sorted(set(_Comparison(released, now).routes()))


def _resolve(document, schema):
    if "$ref" in schema:
        _, _, section, name = schema["$ref"].split("/")
        return _resolve(document, document["components"][section][name])
    whole = {key: value for key, value in schema.items() if key != "allOf"}
    for part in (_resolve(document, part) for part in schema.get("allOf", ())):
        joined = {
            "properties": part.get("properties", {}) | whole.get("properties", {}),
            "required": part.get("required", []) + whole.get("required", []),
        }
        whole = part | whole | joined
    return whole


def _alternatives(document, schema):
    schema = _resolve(document, schema)
    shared = {key: value for key, value in schema.items() if key not in ("oneOf", "anyOf")}
    parts = schema.get("oneOf") or schema.get("anyOf")
    return [shared | each for part in parts for each in _alternatives(document, part)] if parts else [schema]


def _fits(narrow, wide):
    """Whether all values of one schema's type are of the other's."""
    types = (narrow.get("type"), wide.get("type"))
    return types[1] in (None, types[0]) or types == ("integer", "number")


def _best(attempts):
    return min(map(list, attempts), key=len)


class _Comparison:
    def __init__(self, released, now):
        self.released, self.now = released, now

    def routes(self):
        for path, methods in self.released["paths"].items():
            for method, old in methods.items():
                route = f"{method.upper()} {path}"
                if new := self.now["paths"].get(path, {}).get(method):
                    yield from self.route(route, old, new)
                else:
                    yield f"{route}: is gone"

    def route(self, route, old, new):
        if old.get("operationId") != new.get("operationId"):
            yield f"{route}: has another operationId"
        old_ways, new_ways = (each.get("security") or [{}] for each in (old, new))
        if {} not in new_ways and any(way not in new_ways for way in old_ways):
            yield f"{route}: needs other credentials"
        yield from self.request(f"{route} parameters", *map(_parameters, (old, new)))

        old_body, new_body = old.get("requestBody", {}), new.get("requestBody", {})
        if new_body.get("required") and not old_body.get("required"):
            yield f"{route}: now requires a body"
        yield from self.content(f"{route} request", old_body, new_body, self.request)

        for status, reply in old["responses"].items():
            if latest := new["responses"].get(status):
                for header in reply.get("headers", {}).keys() - latest.get("headers", {}).keys():
                    yield f"{route} {status}: lost the header {header}"
                yield from self.content(f"{route} {status}", reply, latest, self.reply)
            elif status < "400":
                yield f"{route} {status}: is gone"

    def content(self, place, old, new, compare):
        for media_type, body in old.get("content", {}).items():
            if media_type not in new.get("content", {}):
                yield f"{place}: lost {media_type}"
            # A stream was described as one string, which said nothing about its events.
            elif (media_type, body["schema"].get("type")) != ("text/event-stream", "string"):
                yield from compare(place, body["schema"], new["content"][media_type]["schema"])

    def request(self, place, old, new):
        for was in _alternatives(self.released, old):
            yield from _best(self._request(place, was, now) for now in _alternatives(self.now, new))

    def _request(self, place, old, new):
        if not _fits(old, new):
            yield f"{place}: has a narrower type"
        if old.get("nullable") and not new.get("nullable"):
            yield f"{place}: may no longer be null"
        if "enum" in new and not ("enum" in old and all(value in new["enum"] for value in old["enum"])):
            yield f"{place}: allows fewer values"
        if "default" in old and "default" in new and old["default"] != new["default"]:
            yield f"{place}: has another default"
        tighter = [key for key in UPPER_BOUNDS if key in new and new[key] < old.get(key, float("inf"))]
        for key in LOWER_BOUNDS:
            if key in new and new[key] > old.get(key, float("-inf") if key == "minimum" else 0):
                tighter.append(key)
        tighter += [key for key in RESTRICTIONS if new.get(key) and new[key] != old.get(key)]
        yield from (f"{place}: has a stricter {key}" for key in tighter)

        fields = new.get("properties", {})
        for name in set(new.get("required", ())) - set(old.get("required", ())):
            if not fields.get(name, {}).get("readOnly"):
                yield f"{place}.{name}: is now required"
        for name, field in old.get("properties", {}).items():
            if name in fields:
                yield from self.request(f"{place}.{name}", field, fields[name])
            elif not field.get("readOnly"):
                yield f"{place}.{name}: is gone"
        for key in ("items", "additionalProperties"):
            if isinstance(new.get(key), dict):
                yield from self.request(f"{place}[]", old.get(key) or {}, new[key])

    def reply(self, place, old, new):
        for reference in (old, *old.get("allOf", ())):
            name = reference.get("$ref", "").rpartition("/")[2]
            if name and name not in self.now["components"]["schemas"]:
                yield f"the component {name}: is gone, and generated clients import it"
        for now in _alternatives(self.now, new):
            yield from _best(self._reply(place, was, now) for was in _alternatives(self.released, old))

    def _reply(self, place, old, new):
        if not _fits(new, old) or old.get("format") not in (None, new.get("format")):
            yield f"{place}: has another type"
        if new.get("nullable") and not old.get("nullable"):
            yield f"{place}: may now be null"
        if "enum" in old and "enum" in new:
            if added := [value for value in new["enum"] if value not in old["enum"]]:
                yield f"{place}: gained the values {added}"
        elif "enum" in old and place.rpartition(".")[2] not in CODES:
            yield f"{place}: is no longer an enum"

        fields = new.get("properties", {})
        for name, field in old.get("properties", {}).items():
            if name not in fields:
                yield f"{place}.{name}: is gone"
                continue
            if name in old.get("required", ()) and name not in new.get("required", ()):
                yield f"{place}.{name}: may now be missing"
            yield from self.reply(f"{place}.{name}", field, fields[name])
        for key in ("items", "additionalProperties"):
            if isinstance(old.get(key), dict):
                yield from self.reply(f"{place}[]", old[key], new.get(key) or {})


def _parameters(operation):
    """As the fields of one object."""
    named = {f"{each['in']}.{each['name']}": each for each in operation.get("parameters", ())}
    return {
        "properties": {name: each["schema"] for name, each in named.items()},
        "required": [name for name, each in named.items() if each.get("required")],
    }
