from collections.abc import Callable
from functools import lru_cache
from ipaddress import IPv6Address, ip_address
from typing import cast

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseNotFound
from django.template.response import SimpleTemplateResponse
from django.urls import ResolverMatch, resolve

from games.core.http.compression import compress
from games.core.http.errors import is_api
from games.core.http.heads import head_refusal
from games.core.http.parsing import MAX_BODY_BYTES
from games.core.problems import BODY_TOO_LARGE, INVALID_REQUEST

Handler = Callable[[HttpRequest], HttpResponseBase]


def api_conventions(get_response: Handler) -> Handler:
    """What holds for every request before it is routed.

    The API's are answered here: the middleware that follows is for pages, static files and the admin.
    """
    call_view = cast(Handler, convert_exception_to_response(_call_view))

    def middleware(request: HttpRequest) -> HttpResponseBase:
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if length.isdecimal() and int(length[:20]) > MAX_BODY_BYTES:
            return BODY_TOO_LARGE(f"Send at most {MAX_BODY_BYTES} bytes.").response()
        if "%00" in request.META.get("QUERY_STRING", "") or "\0" in request.path_info:
            return INVALID_REQUEST("A URL may not contain NUL.").response()
        if refusal := head_refusal(request):
            return refusal
        if not is_api(request):
            return get_response(request)
        response = call_view(request)
        response.headers.setdefault("Cache-Control", "private, no-cache")
        response.headers.setdefault("X-Frame-Options", "DENY")
        compress(request, response)
        if isinstance(response, HttpResponse):
            response["Content-Length"] = len(response.content)
        return response

    return middleware


_resolve_again = lru_cache(maxsize=4096)(resolve)
_LONGEST_KEPT = 200


def resolve_path(path: str) -> ResolverMatch:
    """Remembered, since the server asks before a request gets its thread, and Django again on that thread."""
    # A redirect for the last slash would turn a POST into a GET in many clients.
    path = path.removesuffix("/") if path.startswith("/api/") else path
    return _resolve_again(path) if len(path) <= _LONGEST_KEPT else resolve(path)


def _call_view(request: HttpRequest) -> HttpResponseBase:
    request.get_host()  # refuses one that is not allowed
    request.resolver_match = route = resolve_path(request.path_info)
    response: HttpResponseBase = route.func(request, *route.args, **route.kwargs)
    return response.render() if isinstance(response, SimpleTemplateResponse) else response


def hide_admin(get_response: Handler) -> Handler:
    """Keeps /admin/ to the operator's networks, if any are listed."""
    if not settings.ADMIN_NETWORKS:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path_info.split("/")[1:2] == ["admin"] and not _is_listed(request):
            return HttpResponseNotFound("Not found.", content_type="text/plain")
        return get_response(request)

    return middleware


def _is_listed(request: HttpRequest) -> bool:
    try:
        ip = ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return False
    ip = (isinstance(ip, IPv6Address) and ip.ipv4_mapped) or ip
    return any(ip in network for network in settings.ADMIN_NETWORKS)
