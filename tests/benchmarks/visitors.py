"""The callers of `shares` and `costliest`, each at an address of their own, as behind a proxy."""

import asyncio
import gzip
import itertools
import json
import subprocess
from typing import NamedTuple

from tests.benchmarks.bench import Connection

WORKERS = ("worker live", "worker reviews", "worker tournaments", "beat")
_addresses = itertools.count(1)


def new_address():
    return "10.{}.{}.{}".format(*next(_addresses).to_bytes(3))


def request(address, method, path, token=None, body=None):
    """As bytes, so that a flood can send it again and again for nothing."""
    content = b"" if body is None else json.dumps(body, ensure_ascii=False, separators=",:").encode()
    lines = [f"{method} /api/v1{path} HTTP/1.1", "Host: 127.0.0.1", "Content-Type: application/json"]
    lines += [f"X-Forwarded-For: {address}", f"Content-Length: {len(content)}", "Accept-Encoding: gzip"]
    lines += [f"Authorization: Bearer {token}"] if token else []
    return "\r\n".join([*lines, "", ""]).encode() + content


class Reply(NamedTuple):
    status: int
    head: bytes
    content: bytes

    @property
    def is_stream(self):
        return b"text/event-stream" in self.head

    def json(self):
        return json.loads(gzip.decompress(self.content) if b"encoding: gzip" in self.head else self.content)

    @property
    def outcome(self):
        """Such as "200" or "429 rate_limited"."""
        return f"{self.status} {self.json()['code']}" if b"problem+json" in self.head else str(self.status)


class Visitor(Connection):
    @classmethod
    async def open(cls, server, address=None):
        visitor = await super().open(server)
        visitor.server, visitor.address = server, address or new_address()
        visitor.headers = [f"X-Forwarded-For: {visitor.address}"]
        return visitor

    async def exchange(self, sent):
        """Of a stream it reads only the first chunk. It connects again if either end has hung up."""
        if self.reader.at_eof() or self.writer.is_closing():
            self.writer.close()
            self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.server.port)
        self.writer.write(sent)
        head = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        reply, chunks = Reply(int(head[9:12]), head, b""), []
        assert reply.status != 503 or b"retry-after:" in head
        if b"content-length:" in head:
            chunks = [await self.reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))]
        elif b"encoding: chunked" in head:
            while not chunks or (chunks[-1] and not reply.is_stream):
                size = int(await self.reader.readuntil(b"\r\n"), 16)
                chunks.append((await self.reader.readexactly(size + 2))[:-2])
        if b"connection: close" in head:
            self.writer.close()
        return reply._replace(content=b"".join(chunks))

    async def ask(self, method, path, token=None, body=None):
        """The status and the body, whether or not it is a success."""
        reply = await self.exchange(request(self.address, method, path, token, body))
        return reply.status, reply.json() if reply.content else None

    async def call(self, method, path, token=None, body=None):
        status, reply = await self.ask(method, path, token, body)
        assert status < 300, (method, path, reply)
        return reply

    async def turn(self, tokens, view):
        """Whoever is in turn reads the match, and moves."""
        token = tokens[view["turn"]]
        return await self.move(token, await self.call("GET", f"/matches/{view['id']}", token))

    async def play(self, hands):
        """The last view of a match of so many hands, between two new guests."""
        tokens = [await self.guest(), await self.guest()]
        view = await self.seat(tokens, rules={"hands": hands})
        while not view["ending"]:
            view = await self.turn(tokens, view)
        return view


async def in_shell(server, code):
    """What it prints. It runs the server's own code, which may be another commit's."""
    command = [*server.command[:2], "shell", "-v0", "-c", code]
    done = await asyncio.to_thread(subprocess.run, command, env=server.env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()
