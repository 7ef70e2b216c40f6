"""Compresses the API's replies for the clients that ask."""

import re
import zlib

from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils.cache import patch_vary_headers
from django.utils.text import compress_sequence

SMALLEST_BYTES = 512
_LEVEL = 3  # on a view, higher ones save a few bytes for twice the time
_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))", re.IGNORECASE)


def accepts_gzip(request: HttpRequest) -> bool:
    return bool(_GZIP.search(request.META.get("HTTP_ACCEPT_ENCODING", "")))


def compress(request: HttpRequest, response: HttpResponseBase) -> None:
    """The ETag stays as it is, so that it means the same in a 200 and in a 304."""
    if not _is_compressible(response):
        return
    patch_vary_headers(response, ["Accept-Encoding"])
    if not accepts_gzip(request):
        return
    response["Content-Encoding"] = "gzip"
    if isinstance(response, HttpResponse):
        response.content = zlib.compress(response.content, _LEVEL, wbits=zlib.MAX_WBITS | 16)
    elif isinstance(response, StreamingHttpResponse):
        response.streaming_content = compress_sequence(iter(response))


def _is_compressible(response: HttpResponseBase) -> bool:
    """Never with a secret, since the compressed length tells how much of it the other text repeats.

    Replies with a token or the like say `no-store`. Views and competitions may hold an invite code.
    """
    if "no-store" in response.get("Cache-Control", "") or "Content-Encoding" in response:
        return False
    if isinstance(response, HttpResponse):
        return len(response.content) >= SMALLEST_BYTES and b'"invite":"' not in response.content
    return True
