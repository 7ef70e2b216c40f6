"""For replies that are asked for again: when to ask, and whether anything has changed."""

import json
from hashlib import sha256
from typing import Any

from django.utils.cache import patch_vary_headers
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.http.pieces import Joined

IF_NONE_MATCH = OpenApiParameter("If-None-Match", location="header", description="The last ETag, to poll.")


def retry_after(when: str, *statuses: int) -> OpenApiParameter:
    """The header, for the schema."""
    return OpenApiParameter(
        "Retry-After", int, "header", description=f"{when}: the seconds to wait.", response=list(statuses)
    )


def tagged(request: Request, body: dict[str, Any], *, wait: int | None = None) -> Response:
    """The body, or a 304 if the caller has it. `wait` says that it is unfinished, and when to ask again.

    The tag is a digest of the body, so it changes with anything in it, and two callers share one only if
    they are told the same.
    """
    digest = sha256(json.dumps(body, sort_keys=True).encode()).digest()
    return _unless_known(request, Response(body), digest, wait)


def tagged_pieces(request: Request, response: Joined) -> Response:
    return _unless_known(request, response, response.digest)


def _unless_known(request: Request, response: Response, digest: bytes, wait: int | None = None) -> Response:
    tag = f'"{digest[:16].hex()}"'
    # Containment also accepts a list of tags, and the W/ that a compressing proxy adds.
    if tag in request.headers.get("If-None-Match", ""):
        response = Response(status=304)
    response["ETag"] = tag
    patch_vary_headers(response, ["Authorization"])
    if wait:
        response["Retry-After"] = wait
    return response
