"""Compression for the admin's and Swagger's files.

WhiteNoise compresses only in a `collectstatic` step, which an installation does not have. Without this the
page of API docs would take 2.0 MB, not 0.5.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

TEXT = (".js", ".css", ".svg")


class StaticGZipMiddleware(GZipMiddleware):
    """Compresses static text files as they go out. Stands just before WhiteNoise."""

    def process_request(self, request: HttpRequest) -> None:
        # Compressing weakens the ETag, and WhiteNoise only recognises the strong one that it gave.
        if _is_static_text(request) and "HTTP_IF_NONE_MATCH" in request.META:
            request.META["HTTP_IF_NONE_MATCH"] = request.META["HTTP_IF_NONE_MATCH"].removeprefix("W/")

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if request.method == "GET" and response.status_code == 200 and _is_static_text(request):
            return super().process_response(request, response)
        return response


def _is_static_text(request: HttpRequest) -> bool:
    return request.path.startswith(str(settings.STATIC_URL)) and request.path.endswith(TEXT)
