"""Turns whatever goes wrong in an API request into a problem."""

import logging
from collections.abc import Iterator
from typing import Any

from django.core.exceptions import PermissionDenied, SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.views import defaults
from psycopg.errors import IdleInTransactionSessionTimeout, ReadOnlySqlTransaction
from rest_framework import exceptions

from games.core import field_errors, problems
from games.core.problems import Problem, ProblemType

logger = logging.getLogger(__name__)

# Classed as internal errors, but as passing as an outage: a stall in a transaction, and a failover.
_PASSING = (IdleInTransactionSessionTimeout, ReadOnlySqlTransaction)
_PLAIN: dict[type[Exception], ProblemType] = {
    exceptions.NotAuthenticated: problems.TOKEN_REQUIRED,
    exceptions.PermissionDenied: problems.FORBIDDEN,
    PermissionDenied: problems.FORBIDDEN,
    exceptions.NotFound: problems.NOT_FOUND,
    Http404: problems.NOT_FOUND,
    exceptions.MethodNotAllowed: problems.METHOD_NOT_ALLOWED,
    exceptions.UnsupportedMediaType: problems.UNSUPPORTED_MEDIA_TYPE,
}


def exception_handler(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    problem = _as_problem(error)
    return problem.response() if problem else None


def _as_problem(error: Exception) -> Problem | None:
    if isinstance(error, Problem):
        return error
    if isinstance(error, exceptions.ValidationError):
        by_field = dict(list(_by_field(error.detail, ""))[: field_errors.MAX_FIELD_ERRORS])
        errors = {field: " ".join(messages) for field, messages in by_field.items()}
        coded = [each for item in by_field.items() for each in field_errors.describe(*item)]
        detail = " ".join(f"{field}: {message}" for field, message in errors.items())
        return problems.INVALID_REQUEST(detail, errors=errors, field_errors=coded)
    if isinstance(error, OperationalError | InterfaceError) or isinstance(error.__cause__, _PASSING):
        logger.error("The database is unavailable: %s", error)
        return problems.UNAVAILABLE(retry_after=2)
    if isinstance(error, SuspiciousOperation):
        return _bad_request()
    return next((type() for kind, type in _PLAIN.items() if isinstance(error, kind)), None)


def _by_field(detail: Any, path: str) -> Iterator[tuple[str, list[Any]]]:
    if isinstance(detail, dict):
        for key, inner in detail.items():
            yield from _by_field(inner, path if key == "non_field_errors" else f"{path}.{key}".lstrip("."))
    elif isinstance(detail, list) and not all(isinstance(item, str) for item in detail):
        for index, inner in enumerate(detail):
            yield from _by_field(inner, f"{path}.{index}")
    elif detail:
        yield path or "body", [detail] if isinstance(detail, str) else detail


def _bad_request() -> Problem:
    return problems.INVALID_REQUEST("Check the request's Host header, and send fewer parameters.")


def is_api(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/") or request.path_info == "/api"


# Django's own handlers, for what never reaches a view.


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _bad_request().response() if is_api(request) else defaults.bad_request(request, exception)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problems.NOT_FOUND().response() if is_api(request) else defaults.page_not_found(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    return problems.SERVER_ERROR().response() if is_api(request) else defaults.server_error(request)
