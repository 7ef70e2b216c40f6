"""Where a Web Push may go. A player chooses the endpoint, so any other host would be theirs to aim at."""

import re
from collections.abc import Iterable

from django.conf import settings

BROWSERS_SERVICES = (
    "https://fcm.googleapis.com",
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)
# So plain that every parser finds the same host in it: no user, no escape, nothing but ASCII.
_ENDPOINT = re.compile(
    r"(https?://[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::[0-9]{1,5})?)/[\w.~%!$&'()*+,;=:@/?-]*", re.ASCII
)
_SUBDOMAIN = r"(?:[a-z0-9-]{1,63}\.){1,4}"


def listed() -> list[str]:
    return [*(BROWSERS_SERVICES if settings.PUSH_SERVICES else ()), *settings.PUSH_HOSTS]


def origin_of(endpoint: str) -> str | None:
    plain = _ENDPOINT.fullmatch(endpoint)
    return plain[1] if plain else None


def service_of(endpoint: str, services: Iterable[str]) -> str | None:
    """The one that has the endpoint's scheme, host and port, if any has."""
    origin = origin_of(endpoint) or ""
    return next(
        (each for each in services if re.fullmatch(re.escape(each).replace(r"\*\.", _SUBDOMAIN), origin)),
        None,
    )
