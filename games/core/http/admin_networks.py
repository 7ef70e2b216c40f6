from ipaddress import IPv6Address, ip_address

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponseBase, HttpResponseNotFound

from games.core.http.middleware import Handler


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
