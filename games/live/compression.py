"""One gzip body, sent an event at a time.

A compressor kept for each stream would take up to 256 KB. So each event gets a new one, primed with the event
before, which the reader's window holds too. A view differs little from the last one. What comes out depends
on nothing older, so it is made once for all the readers whose last event was the same.
"""

import zlib
from functools import lru_cache

from games.core.http import gzip_parts

_REMEMBERED_BYTES = 4096
_WINDOW_BITS, _MEMORY_LEVEL = 13, 4  # small, since setting them up is most of the work


class Gzip:
    def __init__(self) -> None:
        self._header = gzip_parts.HEADER
        self._recent = b""
        self._checksum = self._length = 0

    def packed(self, text: bytes) -> bytes:
        blocks, self._recent = _packed(text, self._recent)
        return self._add(text, blocks)

    def plain(self, text: bytes) -> bytes:
        """As it is, so that its size says nothing of what it holds."""
        self._recent = (self._recent + text)[-_REMEMBERED_BYTES:]
        return self._add(text, gzip_parts.stored(text))

    def end(self) -> bytes:
        return self._add(b"", gzip_parts.ending(self._checksum, self._length))

    def _add(self, text: bytes, blocks: bytes) -> bytes:
        self._checksum, self._length = zlib.crc32(text, self._checksum), self._length + len(text)
        header, self._header = self._header, b""
        return header + blocks


@lru_cache(maxsize=256)
def _packed(text: bytes, recent: bytes) -> tuple[bytes, bytes]:
    """The blocks, and what their readers then remember."""
    packer = zlib.compressobj(wbits=-_WINDOW_BITS, memLevel=_MEMORY_LEVEL, zdict=recent)
    return packer.compress(text) + packer.flush(zlib.Z_SYNC_FLUSH), text[-_REMEMBERED_BYTES:]
