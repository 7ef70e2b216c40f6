"""Reading settings from the environment, with a clear message for each that is wrong."""

import os
import secrets
import tempfile
from contextlib import suppress
from difflib import get_close_matches
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from scopa_service.settings import redis_urls

MIN_SECRET_LENGTH = 50

# Every variable that has been asked for, and one that is not when others stand in for it.
KNOWN = {"SCOPA_DATA_DIR"}


def text(name: str, default: str = "") -> str:
    KNOWN.add(name)
    return os.environ.get(name, "").strip() or default


def misspelt() -> dict[str, str]:
    """Variables that look like ours and are not, with what each may have meant."""
    ours = {name.removeprefix("SCOPA_"): name for name in KNOWN}
    return {
        name: ours[guess]
        for name in os.environ
        if name.startswith("SCOPA_") and name not in KNOWN
        for guess in get_close_matches(name.removeprefix("SCOPA_"), ours, n=1, cutoff=0.8)
    }


def choice(name: str, *choices: str, default: str = "") -> str:
    """By default the first."""
    value = text(name, default or choices[0]).lower()
    if value not in choices:
        raise ImproperlyConfigured(f"{name} must be {' or '.join(choices)}, not {value!r}.")
    return value


def switch(name: str, default: str) -> bool:
    return choice(name, "on", "off", default=default) == "on"


def secret(name: str, min_length: int) -> str:
    if 0 < len(value := text(name)) < min_length:
        raise ImproperlyConfigured(f"{name} must have at least {min_length} characters.")
    return value


def number(name: str, default: int, least: int = 1) -> int:
    value = text(name, str(default))
    if not value.isdecimal() or int(value) < least:
        bound = f" above {least - 1}" if least else ""
        raise ImproperlyConfigured(f"{name} must be a whole number{bound}, not {value!r}.")
    return int(value)


def words(name: str, default: str = "") -> list[str]:
    return text(name, default).replace(",", " ").split()


def hosts(name: str) -> list[str]:
    for host in words(name):
        if "/" in host or (":" in host and not host.endswith("]")):
            raise ImproperlyConfigured(f"{name} takes names without a scheme or a port, not {host!r}.")
    return words(name, "*")


def origins(name: str) -> list[str]:
    for origin in words(name):
        if origin != "*" and ("://" not in origin or origin.rstrip("/").count("/") > 2):
            raise ImproperlyConfigured(f"{name} takes origins such as https://example.org, not {origin!r}.")
    return [origin.rstrip("/") for origin in words(name)]


def networks(name: str) -> list[str]:
    try:
        return [str(ip_network(word, strict=False)) for word in words(name)]
    except ValueError as error:
        raise ImproperlyConfigured(f"{name} takes IP addresses or networks: {error}.") from None


def data_dir() -> Path:
    folder = Path(text("SCOPA_DATA_DIR") or user_data_path("scopa", appauthor=False)).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot use {folder} ({error.strerror}). Set SCOPA_DATA_DIR.") from None
    return folder


def secret_key() -> str:
    if key := secret("SCOPA_SECRET_KEY", MIN_SECRET_LENGTH):
        return key
    path = data_dir() / "secret_key"
    try:
        if not path.exists():
            # Linked into place whole, so that processes which start together agree on one key.
            with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
                print(secrets.token_urlsafe(MIN_SECRET_LENGTH), file=draft, flush=True)
                os.fsync(draft.fileno())
                os.link(draft.name, path)
        return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot use {path} ({error.strerror}). Set SCOPA_DATA_DIR.") from None


def database() -> dict[str, Any]:
    url = text("DATABASE_URL")
    scheme = url.partition("://")[0]
    if url and scheme not in ("postgres", "postgresql", "sqlite"):
        raise ImproperlyConfigured("DATABASE_URL must look like postgresql://USER:PASSWORD@HOST:5432/NAME.")
    try:
        config: dict[str, Any] = (
            environ.Env.db_url_config(url) if url else {"NAME": data_dir() / "scopa.sqlite3"}
        )
    except ValueError:
        raise ImproperlyConfigured("DATABASE_URL has a bad port or a password that needs escaping.") from None
    if not config.get("NAME"):
        raise ImproperlyConfigured("DATABASE_URL must end with the database's name.")
    if scheme.startswith("postgres"):
        options = {"connect_timeout": 2, "tcp_user_timeout": 5000, "prepare_threshold": 0}
    else:
        config["ENGINE"] = "django.db.backends.sqlite3"
        # IMMEDIATE makes writers queue instead of failing; FULL syncs a move before it is acknowledged.
        # On macOS a sync reaches the disk itself only with fullfsync, which other systems ignore.
        pragmas = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON"
        options = {"transaction_mode": "IMMEDIATE", "timeout": 20, "init_command": pragmas}  # type: ignore[dict-item]
    # One lasting connection per thread: there are few threads, so no pool is needed.
    return config | {
        "OPTIONS": options | config.get("OPTIONS", {}),
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
    }


def redis_url() -> str:
    url = text("REDIS_URL")
    with suppress(ValueError):
        parts = urlsplit(url)
        has_server = parts.scheme in ("redis", "rediss") and parts.hostname and parts.port != 0
        if not url or (has_server and int(parts.path.strip("/") or 0) >= 0):
            return url and redis_urls.spelt_out(url)
    raise ImproperlyConfigured("REDIS_URL must look like redis://HOST:6379/0.")
