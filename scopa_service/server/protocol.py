"""HTTP/1.1 that declines an upgrade and keeps the request's body.

Java's HttpClient and `curl --http2` offer `Upgrade: h2c`. httptools takes all that follows such a head for
the new protocol, so the head is parsed again without the offer.
"""

from collections.abc import Callable
from typing import Any

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


class Protocol(HttpToolsProtocol):
    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._plain_head = b""
        self._new_parser()

    def on_headers_complete(self) -> None:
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


class _Parser(httptools.HttpRequestParser):
    """Hands its data back to the protocol, since uvicorn would drop what follows an upgrade."""

    feed: Callable[[bytes], None]

    def feed_data(self, data: Any) -> None:
        self.feed(data)
