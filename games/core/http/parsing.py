"""Reads request bodies, refusing what no honest client sends and no database should be given."""

import json
import re
from collections.abc import Mapping
from itertools import chain
from typing import IO, Any, NoReturn

import orjson
from django.http import HttpRequest
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import JSONParser
from rest_framework.renderers import JSONRenderer

from games.core.problems import MALFORMED_JSON

MAX_BODY_BYTES = 64 * 1024
MAX_DEPTH = 16
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_TOO_DEEP = f"Nest the JSON at most {MAX_DEPTH} deep."


class StrictJSONParser(JSONParser):
    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> dict[str, Any]:
        try:
            body = _decoder.decode(stream.read().decode("utf-8-sig"))
        except RecursionError:
            raise MALFORMED_JSON(_TOO_DEEP) from None
        except json.JSONDecodeError as error:
            raise MALFORMED_JSON(f"The body is not valid JSON: {error}.") from None
        except UnicodeDecodeError:
            raise MALFORMED_JSON() from None
        except ValueError:
            raise MALFORMED_JSON("A number in the body has too many digits.") from None
        if not isinstance(body, dict):
            raise MALFORMED_JSON()
        _check(body)
        return body


class PlainJSONRenderer(JSONRenderer):
    """Several times as fast, for replies that hold only JSON's own types, as views do."""

    def render(
        self, data: Any, accepted_media_type: str | None = None, renderer_context: Any = None
    ) -> bytes:
        return b"" if data is None else orjson.dumps(data)


class AlwaysJSON(DefaultContentNegotiation):
    """A route has one representation, so the Accept header is never a reason to fail."""

    def select_renderer(self, request: HttpRequest, renderers: Any, format_suffix: str | None = None) -> Any:
        return renderers[0], renderers[0].media_type


def _refuse_constant(name: str) -> NoReturn:
    raise MALFORMED_JSON(f"{name} is not JSON. Send a finite number.")


_decoder = json.JSONDecoder(parse_constant=_refuse_constant)


def _check(body: dict[str, Any]) -> None:
    """A level at a time, since a call for each of 30,000 items would cost more than parsing them."""
    level: list[Any] = [body]
    for _ in range(MAX_DEPTH):
        items = [*chain(*level), *chain(*[each.values() for each in level if type(each) is dict])]
        if _UNSTORABLE.search("".join([item for item in items if type(item) is str])):
            raise MALFORMED_JSON("Text may not contain NUL or a lone surrogate.")
        if not (level := [item for item in items if type(item) is dict or type(item) is list]):
            return
    raise MALFORMED_JSON(_TOO_DEEP)
