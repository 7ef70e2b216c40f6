"""REDIS_URL has two readers, redis-py and Celery, which take different options and trust differently."""

import ssl
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.core.exceptions import ImproperlyConfigured
from redis.connection import parse_url

_FILES = ("ssl_ca_certs", "ssl_ca_path", "ssl_certfile", "ssl_keyfile")
_TLS = (*_FILES, "ssl_ca_data", "ssl_password", "ssl_ciphers", "ssl_cert_reqs", "ssl_check_hostname")
_CONNECTION = (
    *("client_name", "health_check_interval", "retry_on_timeout"),
    *("socket_connect_timeout", "socket_keepalive", "socket_timeout"),
)
_VERIFICATION = {"required": ssl.CERT_REQUIRED, "optional": ssl.CERT_OPTIONAL, "none": ssl.CERT_NONE}


def spelt_out(url: str) -> str:
    """With its options checked, and with TLS verified unless it says otherwise."""
    parts = urlsplit(url)
    options = dict(parse_qsl(parts.query))
    allowed = (*_CONNECTION, *(_TLS if parts.scheme == "rediss" else ()))
    for name, value in options.items():
        if name not in allowed:
            # The name is not repeated: it may be the end of a password that holds a question mark.
            raise ImproperlyConfigured(f"REDIS_URL takes only these options: {', '.join(allowed)}.")
        if name in _FILES and not Path(value).exists():
            raise ImproperlyConfigured(f"REDIS_URL's {name} is {value!r}, which does not exist.")
    if parts.scheme == "rediss":
        demand = options["ssl_cert_reqs"] = options.get("ssl_cert_reqs", "required").lower().split("_")[-1]
        if demand not in _VERIFICATION:
            raise ImproperlyConfigured("REDIS_URL's ssl_cert_reqs must be required, optional or none.")
        options.setdefault("ssl_check_hostname", "false" if demand == "none" else "true")
    url = parts._replace(query=urlencode(options)).geturl()
    try:
        parse_url(url)
    except ValueError as error:
        raise ImproperlyConfigured(f"REDIS_URL: {error}") from None
    return url


def for_celery(url: str) -> tuple[str, dict[str, Any], dict[str, Any] | None]:
    """The bare address, the transport's options, and those of TLS if it is used."""
    given = parse_url(url)
    tls = {name: given[name] for name in _TLS if name in given}
    if tls:
        tls["ssl_cert_reqs"] = _VERIFICATION[tls["ssl_cert_reqs"]]
    # Given `rediss`, Celery would put its own options, which verify nothing, in place of these.
    address = urlsplit(url)._replace(scheme="redis", query="").geturl()
    return address, {name: given[name] for name in _CONNECTION if name in given}, tls or None
