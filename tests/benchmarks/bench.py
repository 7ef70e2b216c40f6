"""What the HTTP benchmarks share: a deployment of their own, a cheap client, and percentiles."""

import asyncio
import json
import os
import signal
import statistics
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil

from tests.support.service import ROOT, SCOPA, Process, Redis, Server, scratch_database

POSTGRES = os.environ.get("DATABASE_URL", "postgresql://127.0.0.1/postgres")


@contextmanager
def deployment(*others, **variables):
    """One web process on a scratch PostgreSQL database and a private Redis, plus commands such as "beat"."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        database, redis = stack.enter_context(scratch_database(POSTGRES)), stack.enter_context(Redis(folder))
        web = Server(
            folder, "web", DATABASE_URL=database, REDIS_URL=redis.url, PYTHONPATH=str(ROOT), **variables
        )
        web.scopa("migrate").check_returncode()
        for number, command in enumerate(others):
            process = Process([*SCOPA, *command.split()], folder / f"{number}.log", web.env).start()
            stack.callback(process.stop, signal.SIGKILL)
        yield stack.enter_context(web)


def another_web(server):
    return Server(server.log.parent, "web", **server.env)


def cpu_seconds(server):
    return sum(psutil.Process(server.popen.pid).cpu_times()[:2])


def percentile(seconds, rank):
    """In milliseconds."""
    return statistics.quantiles(seconds, n=100, method="inclusive")[rank - 1] * 1000


def spread(seconds):
    return f"p50 {percentile(seconds, 50):.1f} ms, p99 {percentile(seconds, 99):.1f} ms (n = {len(seconds)})"


class Connection:
    """Just enough HTTP. A full client would take as much of the machine's CPU as the server under test."""

    def __init__(self, reader, writer):
        self.reader, self.writer = reader, writer

    @classmethod
    async def open(cls, server):
        return cls(*await asyncio.open_connection("127.0.0.1", server.port))

    async def send(self, method, path, token=None, body=None):
        """Returns the reply's head, having checked that it is a success."""
        content = b"" if body is None else json.dumps(body).encode()
        lines = [f"{method} /api/v1{path} HTTP/1.1", "Host: 127.0.0.1", "Content-Type: application/json"]
        lines += [f"Content-Length: {len(content)}", *([f"Authorization: Bearer {token}"] if token else [])]
        self.writer.write("\r\n".join([*lines, "", ""]).encode() + content)
        head = await self.reader.readuntil(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 2"), (method, path, head, await self.reader.read(500))
        return head.lower()

    async def call(self, method, path, token=None, body=None):
        head = await self.send(method, path, token, body)
        return json.loads(await self.reader.readexactly(int(head.split(b"content-length:")[1].split()[0])))

    async def event(self):
        """The data of a stream's next event."""
        while not (line := await self.reader.readline()).startswith(b"data:"):
            assert line, "the stream closed"
        return json.loads(line[5:])

    async def guest(self):
        return (await self.call("POST", "/guests"))["token"]

    async def seat(self, tokens, **body):
        """A started match between two people."""
        table = await self.call("POST", "/matches", tokens[0], {"seats": ["me", "open"], **body})
        return await self.call("POST", f"/invites/{table['invite']}/accept", tokens[1])

    async def move(self, token, view):
        return await self.call(
            "POST", f"/matches/{view['id']}/moves", token, {"ply": view["ply"], **view["legal"][0]}
        )

    async def follow(self, match):
        await self.send("GET", f"/matches/{match['id']}/events")
        return self
