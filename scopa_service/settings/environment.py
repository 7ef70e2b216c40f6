"""Reading settings from the environment, with a clear message for each that is wrong."""

import os
import secrets
import tempfile
from contextlib import suppress
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

MIN_SECRET_LENGTH = 50


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def switch(name: str, default: str) -> bool:
    value = text(name, default).lower()
    if value not in ("on", "off"):
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return value == "on"


def number(name: str, default: int) -> int:
    value = text(name, str(default))
    if not value.isdecimal() or int(value) < 1:
        raise ImproperlyConfigured(f"{name} must be a whole number above 0, not {value!r}.")
    return int(value)


def words(name: str, default: str = "") -> list[str]:
    return text(name, default).replace(",", " ").split()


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
    if key := text("SCOPA_SECRET_KEY"):
        if len(key) < MIN_SECRET_LENGTH:
            raise ImproperlyConfigured(f"SCOPA_SECRET_KEY must have at least {MIN_SECRET_LENGTH} characters.")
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
        options = {"connect_timeout": 2, "tcp_user_timeout": 5000}
    else:
        config["ENGINE"] = "django.db.backends.sqlite3"
        # IMMEDIATE makes writers queue instead of failing; FULL syncs a move before it is acknowledged.
        pragmas = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL"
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
        if not url or (parts.scheme in ("redis", "rediss") and parts.hostname and parts.port != 0):
            return url
    raise ImproperlyConfigured("REDIS_URL must look like redis://HOST:6379/0.")
