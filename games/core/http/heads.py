"""Caps on a request's path, query and headers, checked before it is routed."""

from django.http import HttpRequest, HttpResponse
from rest_framework.exceptions import ValidationError

from games.core.field_errors import TOO_LONG, TOO_MANY
from games.core.http.errors import exception_handler, is_api
from games.core.problems import NOT_FOUND, Problem

PATH_LENGTH = 1024
SEGMENT_LENGTH = 256
QUERY_LENGTH = 8192
MAX_PARAMETERS = 50  # each repeat counts
VALUE_LENGTH = 512
CURSOR_LENGTH = 2048  # it may hold a name, encoded twice
# Those that are read, here or by Django. Others, such as a proxy's, are no work for us whatever their size.
HEADER_LENGTHS = {
    "Accept-Encoding": 1024,
    "Accept-Language": 1024,
    "Authorization": 8192,
    "Cookie": 32768,
    "Host": 1024,
    "Idempotency-Key": 255,
    "If-None-Match": 8192,
    "Last-Event-ID": 1024,
    "Origin": 1024,
    "Prefer": 1024,
    "Referer": PATH_LENGTH + 2 * QUERY_LENGTH,
}
_HEADERS = [(name, "HTTP_" + name.upper().replace("-", "_"), most) for name, most in HEADER_LENGTHS.items()]


def head_refusal(request: HttpRequest) -> HttpResponse | None:
    try:
        _measure_head(request)
    except (Problem, ValidationError) as error:
        return exception_handler(error, {})
    return None


def _measure_head(request: HttpRequest) -> None:
    path, meta = request.path_info, request.META
    if len(path) > SEGMENT_LENGTH and (
        len(path) > PATH_LENGTH or max(map(len, path.split("/"))) > SEGMENT_LENGTH
    ):
        raise NOT_FOUND()
    for name, key, most in _HEADERS:
        if key in meta:
            _measure(name, meta[key], most)
    if query := meta.get("QUERY_STRING"):
        _measure("query", query, QUERY_LENGTH)
        if query.count("&") >= MAX_PARAMETERS:
            message = f"Send at most {MAX_PARAMETERS} parameters."
            raise ValidationError({"query": message}, TOO_MANY(max=MAX_PARAMETERS))
        # A link to a page gathers other sites' parameters, which nothing reads.
        for name, values in request.GET.lists() if is_api(request) else ():
            _measure(name[:40], max(values, key=len), value_length(name))


def value_length(parameter: str) -> int:
    return CURSOR_LENGTH if parameter == "cursor" else VALUE_LENGTH


def _measure(name: str, text: str, most: int) -> None:
    if len(text) > most:
        raise ValidationError({name: f"Use at most {most} characters."}, TOO_LONG(max=most))
