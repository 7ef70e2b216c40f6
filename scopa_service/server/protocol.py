"""HTTP/1.1 that bounds a request's head, and declines an upgrade but keeps the request's body.

Java's HttpClient and `curl --http2` offer `Upgrade: h2c`. httptools takes all that follows such a head for
the new protocol, so the head is parsed again without the offer.
"""

from collections.abc import Callable
from typing import Any

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

# httptools sets no limit, and a head is read on the event loop before anyone can be charged for it.
MAX_HEAD_BYTES, MAX_HEADERS = 64 * 1024, 200


class Protocol(HttpToolsProtocol):
    _head_bytes: int | None = None  # of a head that is still arriving

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._plain_head = b""
        self._new_parser()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head_bytes = 0

    def on_header(self, name: bytes, value: bytes) -> None:
        _require(len(self.headers) < MAX_HEADERS)
        super().on_header(name, value)

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        _require(len(self.url) + sum(len(name) + len(text) for name, text in self.headers) <= MAX_HEAD_BYTES)
        if not self.parser.should_upgrade() or self.parser.get_method() == b"CONNECT":
            super().on_headers_complete()
            return
        version = self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        self._plain_head = b"\r\n".join([*lines, b"", b""])

    def on_message_complete(self) -> None:
        if not self._plain_head:
            super().on_message_complete()

    def _new_parser(self) -> None:
        self.parser = parser = _Parser(self)
        parser.set_dangerous_leniencies(lenient_data_after_close=True)  # as uvicorn sets its own
        parser.feed = self._feed

    def _feed(self, data: bytes) -> None:
        if self._head_bytes is not None:
            _require(self._head_bytes <= MAX_HEAD_BYTES)
            self._head_bytes += len(data)
        while True:
            try:
                httptools.HttpRequestParser.feed_data(self.parser, data)
            except httptools.HttpParserUpgrade as upgrade:
                if not self._plain_head:
                    raise
                data, self._plain_head = self._plain_head + data[upgrade.args[0] :], b""
                self._new_parser()
            else:
                return


def _require(is_small: bool) -> None:
    if not is_small:
        raise httptools.HttpParserError("The head is too large.")  # uvicorn answers 400 and hangs up


class _Parser(httptools.HttpRequestParser):
    """Hands its data back to the protocol, since uvicorn would drop what follows an upgrade."""

    feed: Callable[[bytes], None]

    def feed_data(self, data: Any) -> None:
        self.feed(data)
