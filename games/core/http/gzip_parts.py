"""The framing of a gzip body that is put together from blocks made at different times (RFC 1951 and 1952)."""

import struct

HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"  # deflate, with no name and no time
_EMPTY_LAST_BLOCK = b"\x03\0"
_LONGEST_STORED = 2**16 - 1


def stored(text: bytes) -> bytes:
    """Blocks that hold the text as it is."""
    parts = (text[at : at + _LONGEST_STORED] for at in range(0, len(text), _LONGEST_STORED))
    return b"".join(struct.pack("<xHH", len(part), len(part) ^ 0xFFFF) + part for part in parts)


def ending(checksum: int, length: int) -> bytes:
    """Given the CRC-32 and the length of all the text."""
    return _EMPTY_LAST_BLOCK + struct.pack("<II", checksum, length % 2**32)
