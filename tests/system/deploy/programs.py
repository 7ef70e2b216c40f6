"""Programs from outside Python that the deployment and fault tests run."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg
import pytest

from tests.support.service import Process, free_port
from tests.support.waiting import eventually


def program(name):
    """Its path. Without it the test is skipped, except in CI, where that would hide a gap."""
    postgres = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda path: -float(path.parent.name))
    folders = [*map(str, postgres), os.environ["PATH"], "/usr/sbin"]
    if found := shutil.which(name, path=os.pathsep.join(folders)):
        return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")


def run(*command, **options):
    """The output of a command that has to succeed."""
    done = subprocess.run([str(word) for word in command], capture_output=True, check=False, **options)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()
    return done.stdout.decode()


@contextmanager
def open_folder():
    """For servers that give up root, and so cannot enter pytest's own folders."""
    with tempfile.TemporaryDirectory(prefix="scopa-") as folder:
        os.chmod(folder, 0o755)
        yield Path(folder)


class Postgres(Process):
    """A PostgreSQL server of the test's own, which it may freeze or kill. `folder` is an open one."""

    def __init__(self, folder, options=()):
        self.port, data = free_port(), folder / "postgres"
        self.url = f"postgresql://scopa@127.0.0.1:{self.port}/postgres"
        data.mkdir(0o700)
        unprivileged = []
        if os.geteuid() == 0:
            shutil.chown(data, "nobody")
            unprivileged = [program("setpriv"), "--reuid=nobody", "--regid=65534", "--clear-groups"]
        setup = ["--username=scopa", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"]
        run(*unprivileged, program("initdb"), *setup, data, cwd="/")
        where = ["-D", data, "-h", "127.0.0.1", "-p", self.port, "-k", ""]
        # Syncing the whole folder after a crash only guards against a power cut, and takes long.
        options = [*options, "--fsync=off"]
        super().__init__([*unprivileged, program("postgres"), *where, *options], folder / "postgres.log")

    def start(self):
        super().start()
        eventually(self._answers, seconds=120, every=0.1)
        return self

    def _answers(self):
        if self.popen.poll() is not None:
            super().start()  # it refuses to start until the last killed backend is gone
        with suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True

    def send(self, number):
        """Each backend leads a process group of its own, so they are signalled one by one."""
        with suppress(psutil.NoSuchProcess):
            server = psutil.Process(self.popen.pid)
            server.suspend()  # or it could start another meanwhile
            for backend in server.children():
                with suppress(psutil.NoSuchProcess):
                    backend.send_signal(number)
            server.send_signal(number)
            if number != signal.SIGSTOP:
                server.resume()

    def __exit__(self, *error):
        if self.popen:
            self.send(signal.SIGCONT)
        self.stop(signal.SIGQUIT)  # unlike SIGKILL, this frees its shared memory
