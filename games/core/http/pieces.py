"""Replies that are joined from kept pieces, which are neither encoded nor compressed again."""

import zlib
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from hashlib import sha256
from itertools import pairwise
from typing import Any, NamedTuple

import orjson
from django.utils.cache import patch_vary_headers
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.http import gzip_parts
from games.core.http.compression import SMALLEST_BYTES, accepts_gzip
from games.core.kept import kept

_WINDOW_BYTES = 2**zlib.MAX_WBITS  # how far back gzip can refer


class Piece(NamedTuple):
    """The same for everybody, and so without a secret."""

    text: bytes
    deflated: bytes
    digest: bytes

    @classmethod
    def of(cls, text: bytes) -> "Piece":
        return cls(text, _deflate(text), sha256(text).digest())

    def size(self) -> int:
        return len(self.text) + len(self.deflated)


Part = Piece | bytes  # the bytes are made for one reply


def piece(key: Hashable, version: object, make: Callable[[], bytes]) -> Piece:
    return kept(key, version, lambda: Piece.of(make()), Piece.size)


def json_piece(key: Hashable, version: object, make: Callable[[], Any]) -> Piece:
    return piece(key, version, lambda: orjson.dumps(make()))


def json_object(fields: Mapping[str, Any], **encoded: Sequence[Part]) -> list[Part]:
    """With one field at least, and others whose values are JSON already."""
    parts: list[Part] = [orjson.dumps(fields)[:-1]]
    for name, value in encoded.items():
        parts += f',"{name}":'.encode(), *value
    return [*parts, b"}"]


def json_array(rows: Mapping[Any, Part]) -> list[Part]:
    """Short rows mostly repeat each other, so each is also kept as it compresses after the one before."""
    parts = list(rows.values())[:1]
    for (_, before), (key, row) in pairwise(rows.items()):
        if isinstance(before, Piece) and isinstance(row, Piece) and len(before.text) < _WINDOW_BYTES:
            make = partial(_deflate, row.text, before.text + b",")
            deflated = kept((key, "after"), (before.digest, row.digest), make, len)
            parts += b",", row._replace(deflated=deflated)
        else:
            parts += b",", row
    return [b"[", *parts, b"]"]


def amended(rows: Piece, changes: Iterable[tuple[Mapping[str, Any], Mapping[str, Any]]]) -> Part:
    """An array of objects as one viewer sees it: each of some rows, with the values that differ."""
    text = rows.text
    for row, values in changes:
        text = text.replace(orjson.dumps(row), orjson.dumps({**row, **values}), 1)
    return rows if text is rows.text else text


class Joined(Response):
    """One that may hold a `secret` is left to `compress`, which knows what must not be compressed."""

    def __init__(
        self, request: Request, parts: Sequence[Part], status: int = 200, *, secret: bool = False, **rest: Any
    ) -> None:
        super().__init__(status=status, **rest)
        self.parts = parts
        self["Content-Type"] = self.content_type or "application/json"
        # The reply to a change may be stored, and repeated to a caller who cannot read gzip.
        may_compress = status == 200 and request.method in ("GET", "HEAD") and not secret
        if may_compress and sum(map(len, self._texts())) >= SMALLEST_BYTES:
            patch_vary_headers(self, ["Accept-Encoding"])
            if accepts_gzip(request.META.get("HTTP_ACCEPT_ENCODING", "")):
                self["Content-Encoding"] = "gzip"

    @property
    def digest(self) -> bytes:
        digests = (each.digest if isinstance(each, Piece) else each for each in self.parts)
        return sha256(b"".join(digests)).digest()

    @property
    def rendered_content(self) -> bytes:  # type: ignore[override]
        if "Content-Encoding" not in self:
            return b"".join(self._texts())
        check = length = 0
        for text in self._texts():
            check, length = zlib.crc32(text, check), length + len(text)
        blocks = [each.deflated if isinstance(each, Piece) else _deflate(each) for each in self.parts]
        return b"".join([gzip_parts.HEADER, *blocks, gzip_parts.ending(check, length)])

    def _texts(self) -> list[bytes]:
        return [each.text if isinstance(each, Piece) else each for each in self.parts]


def _deflate(text: bytes, after: bytes = b"") -> bytes:
    """Blocks that refer to no other text but `after`, and end on a whole byte, so that they can be joined."""
    if len(text) < 64:
        return gzip_parts.stored(text)
    compressor = zlib.compressobj(wbits=-zlib.MAX_WBITS, zdict=after)
    return compressor.compress(text) + compressor.flush(zlib.Z_SYNC_FLUSH)
