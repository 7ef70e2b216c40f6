"""What other HTTP clients send and expect."""

import json
import socket
from http.client import HTTPResponse
from urllib.parse import urlsplit

import pytest

from tests.support.callers import Caller

BODY = b'{"name": "Ada"}'
FRAMINGS = {
    "length": b"Content-Length: %d\r\n\r\n%s" % (len(BODY), BODY),
    "chunks": b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n" % (len(BODY), BODY),
}


@pytest.mark.parametrize("framing", FRAMINGS)
@pytest.mark.parametrize("protocol", [b"h2c", b"websocket"])
def test_an_offer_to_upgrade_is_declined_and_the_body_is_kept(service, protocol, framing):
    def request(connection):
        return (
            b"POST /api/v1/guests HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
            b"Connection: %s\r\nUpgrade: %s\r\nHTTP2-Settings: AAMAAABk\r\n%s"
        ) % (connection, protocol, FRAMINGS[framing])

    with socket.create_connection(("127.0.0.1", urlsplit(service.url).port), 60) as server:
        for connection in (b"Upgrade, HTTP2-Settings", b"Upgrade, close"):
            server.sendall(request(connection))
            reply = HTTPResponse(server)
            reply.begin()
            assert (reply.status, json.load(reply)["player"]["name"]) == (201, "Ada")


def test_a_reply_without_a_body_states_no_length(service):
    ada = Caller.guest(url=service.url)
    match = f"/matches/{ada.create('me', 'open')['id']}"
    for path in (match, f"{service.url}/static/admin/css/base.css"):
        again = ada.get(path, headers={"If-None-Match": ada.get(path).headers["ETag"]})
        assert (again.status_code, again.headers.get("Content-Length")) == (304, None)


def test_a_header_with_underscores_does_not_pass_for_the_one_with_dashes(service):
    ada = Caller.guest(url=service.url)
    match = f"/matches/{ada.create('me', 'open')['id']}"
    assert ada.get(match, headers={"If_None_Match": ada.get(match).headers["ETag"]}).status_code == 200


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        (b"Cookie: %s\r\n%s\r\n" % (b"a" * 60_000, b"A: b\r\n" * 190), 200),
        (b"Cookie: %s\r\n\r\n" % (b"a" * 66_000), 400),
        (b"A: b\r\n" * 200 + b"\r\n", 400),
    ],
    ids=["large", "too long", "too many"],
)
def test_a_head_has_a_limit(service, headers, status):
    with socket.create_connection(("127.0.0.1", urlsplit(service.url).port), 60) as server:
        server.sendall(b"GET /livez HTTP/1.1\r\nHost: localhost\r\n" + headers)
        assert server.recv(12) == b"HTTP/1.1 %d" % status


def test_a_header_that_never_ends_is_cut_off(service):
    with socket.create_connection(("127.0.0.1", urlsplit(service.url).port), 60) as server:
        server.sendall(b"GET /livez HTTP/1.1\r\nCookie: ")
        with pytest.raises(ConnectionError):
            server.sendall(b"a" * 2**25)
