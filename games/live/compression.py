"""One gzip body, sent an event at a time.

A compressor kept for each stream would take up to 256 KB. So each event gets a new one, primed with the end
of what went before, which the reader's window holds too. A view differs little from the last one.
"""

import struct
import zlib

_HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"  # RFC 1952: deflate, with no name and no time
_REMEMBERED_BYTES = 4096
_WINDOW_BITS, _MEMORY_LEVEL = 13, 4  # small, since setting them up is most of the work


class Gzip:
    def __init__(self) -> None:
        self._header = _HEADER
        self._recent = b""
        self._checksum = self._length = 0

    def packed(self, text: bytes) -> bytes:
        packer = zlib.compressobj(wbits=-_WINDOW_BITS, memLevel=_MEMORY_LEVEL, zdict=self._recent)
        return self._add(text, packer.compress(text) + packer.flush(zlib.Z_SYNC_FLUSH))

    def plain(self, text: bytes) -> bytes:
        """As it is, so that its size says nothing of what it holds."""
        packer = zlib.compressobj(0, wbits=-_WINDOW_BITS, memLevel=_MEMORY_LEVEL)
        return self._add(text, packer.compress(text) + packer.flush(zlib.Z_SYNC_FLUSH))

    def end(self) -> bytes:
        last_block = zlib.compress(b"", wbits=-_WINDOW_BITS)
        return self._add(b"", last_block + struct.pack("<II", self._checksum, self._length % 2**32))

    def _add(self, text: bytes, blocks: bytes) -> bytes:
        self._recent = (self._recent + text)[-_REMEMBERED_BYTES:]
        self._checksum, self._length = zlib.crc32(text, self._checksum), self._length + len(text)
        header, self._header = self._header, b""
        return header + blocks
