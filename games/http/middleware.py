from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase

from games.http.errors import is_api
from games.http.parsing import MAX_BODY_BYTES
from games.http.problems import BODY_TOO_LARGE, INVALID_REQUEST

Handler = Callable[[HttpRequest], HttpResponseBase]


def api_conventions(get_response: Handler) -> Handler:
    """What holds for every request before it is routed."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if length.isdecimal() and int(length[:20]) > MAX_BODY_BYTES:
            return BODY_TOO_LARGE(f"Send at most {MAX_BODY_BYTES} bytes.").response()
        if "%00" in request.META.get("QUERY_STRING", "") or "\0" in request.path_info:
            return INVALID_REQUEST("A URL may not contain NUL.").response()
        if not is_api(request):
            return get_response(request)
        # A redirect would turn a POST into a GET in many clients.
        request.path_info = request.path_info.removesuffix("/")
        response = get_response(request)
        response.headers.setdefault("Cache-Control", "private, no-cache")
        return response

    return middleware
