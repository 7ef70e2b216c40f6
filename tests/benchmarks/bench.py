"""What the HTTP benchmarks share: a deployment of their own, a cheap client, and percentiles."""

import asyncio
import gzip
import json
import os
import signal
import statistics
import subprocess
import tempfile
import zlib
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path

import psutil
import psycopg

from tests.support.service import ROOT, Process, Redis, Server, scratch_database

POSTGRES = os.environ.get("DATABASE_URL", "postgresql://127.0.0.1/postgres")


@contextmanager
def checkout(commit):
    """A folder with the service as it was at that commit, and the libraries that it had locked."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        subprocess.run(["make", "--silent", "-C", folder, ".venv/.run"], check=True)
        yield Path(folder)


@contextmanager
def under(python):
    """A folder that runs this tree with another Python."""
    with tempfile.TemporaryDirectory() as folder:
        uv, venv = ROOT / ".venv/bin/uv", Path(folder, ".venv")
        subprocess.run([uv, "venv", "--quiet", "--python", python, venv], check=True)
        install = "pip install --quiet --native-tls --compile-bytecode --constraint requirements.lock -e ."
        subprocess.run([uv, *install.split(), "--python", venv / "bin/python"], cwd=ROOT, check=True)
        Path(folder, "manage.py").symlink_to(ROOT / "manage.py")
        yield Path(folder)


def sources(stack, commit):
    """The folders to compare, by name."""
    return ({commit: stack.enter_context(checkout(commit))} if commit else {}) | {"this tree": ROOT}


@contextmanager
def deployment(*others, source=ROOT, **variables):
    """One web process on a scratch PostgreSQL database and a private Redis, plus commands such as "beat"."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        database, redis = stack.enter_context(scratch_database(POSTGRES)), stack.enter_context(Redis(folder))
        scopa = (source / ".venv/bin/python", source / "manage.py")
        web = Server(folder, "web", scopa, DATABASE_URL=database, REDIS_URL=redis.url, **variables)
        subprocess.run([*scopa, "migrate"], env=web.env, capture_output=True, check=True)
        web.beside = {"Redis": redis}
        for number, command in enumerate(others):
            process = Process([*scopa, *command.split()], folder / f"{number}.log", web.env).start()
            stack.callback(process.stop, signal.SIGKILL)
            web.beside[command] = process
        yield stack.enter_context(web)


def another_web(server):
    return Server(server.log.parent, "web", server.command[:2], **server.env)


def cpu_seconds(server):
    return sum(psutil.Process(server.popen.pid).cpu_times()[:2])


def cpu_by_part(servers):
    """Seconds so far, for a deployment's web processes and all that runs beside them. PostgreSQL is local."""
    sessions = "SELECT pid FROM pg_stat_activity WHERE datname = %s OR backend_type = 'walwriter'"
    with psycopg.connect(POSTGRES) as database:
        name = servers[0].env["DATABASE_URL"].rpartition("/")[2].partition("?")[0]
        backends = [psutil.Process(pid) for (pid,) in database.execute(sessions, [name])]
    return {
        "web": sum(map(cpu_seconds, servers)),
        **{name: cpu_seconds(process) for name, process in servers[0].beside.items()},
        "PostgreSQL": sum(sum(backend.cpu_times()[:2]) for backend in backends),
    }


def percentile(seconds, rank):
    """In milliseconds."""
    return statistics.quantiles(seconds, n=100, method="inclusive")[rank - 1] * 1000


def spread(seconds):
    return f"p50 {percentile(seconds, 50):.1f} ms, p99 {percentile(seconds, 99):.1f} ms (n = {len(seconds)})"


class Connection:
    """Just enough HTTP. A full client would take as much of the machine's CPU as the server under test."""

    _callers = count(2)

    def __init__(self, reader, writer, headers=()):
        self.reader, self.writer, self.headers = reader, writer, list(headers)
        self.received = 0  # bytes, by `call` and `events`

    @classmethod
    async def open(cls, server):
        return cls(*await asyncio.open_connection("127.0.0.1", server.port))

    @classmethod
    async def of_a_person(cls, server, *headers):
        """From a loopback address of its own, which Linux allows, so that every rate limit can stay on."""
        here = "127.0.{}.{}".format(*divmod(next(cls._callers) % 2**16, 256))
        return cls(*await asyncio.open_connection("127.0.0.1", server.port, local_addr=(here, 0)), headers)

    async def send(self, method, path, token=None, body=None):
        """Returns the reply's head, having checked that it is a success."""
        content = b"" if body is None else json.dumps(body).encode()
        lines = [f"{method} /api/v1{path} HTTP/1.1", "Host: 127.0.0.1", "Content-Type: application/json"]
        lines += [f"Content-Length: {len(content)}", *([f"Authorization: Bearer {token}"] if token else [])]
        self.writer.write("\r\n".join([*lines, *self.headers, "", ""]).encode() + content)
        head = await self.reader.readuntil(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 2"), (method, path, head, await self.reader.read(500))
        return head.lower()

    async def call(self, method, path, token=None, body=None):
        head = await self.send(method, path, token, body)
        length = 0 if head[9:12] == b"204" else int(head.split(b"content-length:")[1].split()[0])
        content = await self.reader.readexactly(length)
        self.received += len(head) + length
        return json.loads(gzip.decompress(content) if b"encoding: gzip" in head else content or "null")

    async def events(self, path, token):
        """The data of each of a stream's events, compressed or not."""
        head, text = await self.send("GET", path, token), b""
        inflate = zlib.decompressobj(31).decompress if b"encoding: gzip" in head else bytes
        while size := int(line := await self.reader.readline(), 16):
            self.received += len(line) + size + 2
            text += inflate((await self.reader.readexactly(size + 2))[:-2])
            *events, text = text.split(b"\n\n")
            for event in events:
                if data := event.partition(b"data:")[2]:
                    yield json.loads(data)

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
