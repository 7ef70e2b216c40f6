"""What the server can tell of a request before Django has it: which threads it needs, and who is calling."""

from typing import NamedTuple

from django.conf import settings
from django.urls import Resolver404

from games.accounts.authentication import bearer_secret
from games.accounts.tokens import remembered
from games.core.http.middleware import resolve_path
from games.core.limits import address_of
from games.core.shares import Caller
from games.live.serving import AsgiMessage
from scopa_service.server import pools


class Route(NamedTuple):
    """What a request's view declares, as `BaseView` describes."""

    pool: pools.Pool
    is_move: bool = False
    match_in_play: str | None = None  # one that the caller cannot move in if this is refused


def route_of(scope: AsgiMessage) -> Route:
    path, method = scope["path"], "GET" if scope["method"] == "HEAD" else scope["method"]
    if path.startswith(str(settings.STATIC_URL)):
        return Route(pools.FILES)
    try:
        found = resolve_path(path)
    except Resolver404:
        return Route(pools.DJANGO)
    view = getattr(found.func, "view_class", found.func)
    return Route(
        pools.POOLS[name] if (name := getattr(view, "pools", {}).get(method)) else pools.DJANGO,
        method == "POST" and getattr(view, "is_move", False),
        found.kwargs["match_id"] if getattr(view, "needed_to_move", False) else None,
    )


def caller_of(scope: AsgiMessage) -> Caller:
    """A token names its player once this process has found it good. Until then it counts as none."""
    header = next((text for name, text in scope["headers"] if name == b"authorization"), b"")
    token = remembered(secret) if (secret := bearer_secret(header.decode("latin1"))) else None
    return Caller(token.player_id if token else None, address_of((scope.get("client") or [""])[0]))
