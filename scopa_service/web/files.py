"""The client's files as they are sent: without comments, compressed, and under one version."""

import gzip
import hashlib
import json
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from django.conf import settings

SOURCES = Path(__file__).parent / "client"
TEMPLATES = Path(__file__).parent / "templates" / "web"
STYLES = "main.css"
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}

# Indentation, and comments that have their lines to themselves. Minifiers that do more need a parser:
# those without one damage nested template strings.
_UNNEEDED = re.compile(rb"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)$|^ +", re.MULTILINE)
_IMPORT = re.compile(r'^@import "(.+)";', re.MULTILINE)


class Client(NamedTuple):
    version: str  # changes with any file, and with the page
    files: dict[str, bytes]  # by path
    worker: bytes  # the service worker, apart from what it is told about the rest

    @property
    def root(self) -> str:
        return f"{settings.STATIC_URL}{self.version}/"


@cache
def client() -> Client:
    scripts = {path: _lean(path) for path in sorted(SOURCES.glob("**/*.js"))}
    worker = b"".join(scripts.pop(path) for path in sorted(SOURCES.glob("worker/*.js")))
    art = {path: path.read_bytes() for path in sorted(SOURCES.glob("icons/*"))}
    files = {path.relative_to(SOURCES).as_posix(): body for path, body in (scripts | art).items()}
    sheets = _IMPORT.findall((SOURCES / STYLES).read_text("utf-8"))
    files[STYLES] = b"".join(_lean(SOURCES / name) for name in sheets)

    page = [path.read_bytes() for path in sorted(TEMPLATES.rglob("*.*"))]
    whole = b"\0".join([json.dumps(list(files)).encode(), *files.values(), worker, *page])
    return Client(hashlib.sha256(whole).hexdigest()[:12], files, worker)


@cache
def gzipped(path: str) -> bytes:
    return gzip.compress(client().files[path], mtime=0)


def _lean(path: Path) -> bytes:
    """Lines keep their numbers, so that a browser's error still points into the source."""
    source = path.read_text("utf-8").encode()
    return _UNNEEDED.sub(lambda found: b"\n" * found[0].count(b"\n"), source)
