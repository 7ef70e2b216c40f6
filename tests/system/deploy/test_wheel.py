"""The package as it is installed, far from the checkout."""

import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import pytest

from tests.support.callers import Caller
from tests.support.service import ROOT, Process, Redis, Server

UV = Path(sys.executable).with_name("uv")
PACKAGES = ("scopa_service", "games", "bots", "tournaments")


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(UV, "build", "--native-tls", "--quiet", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_every_file_of_the_four_packages(wheel):
    tracked = run("git", "ls-files", *PACKAGES, cwd=ROOT).splitlines()

    assert len(tracked) > 100
    assert set(tracked) <= set(zipfile.ZipFile(wheel).namelist())


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_service_plays_a_match(wheel, source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "requirements.lock", tmp_path)
    run(UV, "venv", "--quiet", "--python", sys.executable, "env")
    package = (
        wheel
        if source == "wheel"
        else f"git+{ROOT.as_uri()}@{run('git', 'rev-parse', 'HEAD', cwd=ROOT).strip()}"
    )
    run(
        UV,
        "pip",
        "install",
        "--native-tls",
        "--quiet",
        "--python",
        "env/bin/python",
        "-c",
        "requirements.lock",
        package,
    )
    scopa = tmp_path / "env/bin/scopa"

    with Server(tmp_path / "data", scopa=[scopa]) as server:
        ada = Caller.guest("Ada", server.url)
        view = ada.play_out(ada.create("me", "expert", rules={"target": 1}))
        run(scopa, "verify", "--bots", "-", input=ada.get(f"/matches/{view['id']}/record").text)
        for path in (
            "/",
            "/admin/login/",
            "/api/v1/docs",
            "/worker.js",
            *re.findall(r'"(/static/[^"]+)"', httpx.get(server.url).text),
            "/static/admin/css/base.css",
        ):
            assert httpx.get(server.url + path).status_code == 200, path
        assert "Traceback" not in httpx.get(f"{server.url}/nowhere").text


@pytest.mark.skipif(not shutil.which("redis-server"), reason="needs redis-server")
def test_an_installed_worker_plays_through_redis(wheel, tmp_path):
    """The developer tools bring libraries of their own, which could hide one that is not declared."""
    run(UV, "venv", "--quiet", "--python", sys.executable, tmp_path / "env")
    python, scopa = tmp_path / "env/bin/python", tmp_path / "env/bin/scopa"
    run(
        UV, "pip", "install", "--native-tls", "--quiet", "-p", python, "-c", ROOT / "requirements.lock", wheel
    )

    with Redis(tmp_path) as redis:
        web = Server(tmp_path / "data", "web", [scopa], REDIS_URL=redis.url)
        run(scopa, "migrate", env=web.env)
        with Process([scopa, "worker", "live"], tmp_path / "worker.log", web.env), web:
            ada = Caller.guest("Ada", web.url)
            assert ada.play_out(ada.create("me", "easy", rules={"target": 1}))["ending"] == "target"
