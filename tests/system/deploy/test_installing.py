"""The install commands, word for word as the README, the manual and the Dockerfile give them."""

import re
import sys
from pathlib import Path

import pytest

from tests.support.service import ROOT, environment
from tests.system.deploy.compose import DOCKERFILE
from tests.system.deploy.programs import run

pytestmark = pytest.mark.timeout(600)


def command_in(page):
    (command,) = re.findall(r"`(pip install[^`]*)`", (ROOT / page).read_text())
    return command


def from_readme():
    return f"python3 -m venv /opt/scopa\n. /opt/scopa/bin/activate\n{command_in('README.md')}"


def from_manual():
    (block,) = re.findall(
        r"```sh\n([^`]*pip install[^`]*)```", (ROOT / "docs/operators/deployment.md").read_text()
    )
    return block


def from_dockerfile():
    return re.search(r"RUN (uv venv.*?)\n\n", DOCKERFILE, re.DOTALL)[1].replace("/source", str(ROOT))


@pytest.mark.parametrize("commands", [from_readme, from_manual, from_dockerfile])
def test_it_installs_a_service_that_passes_its_checks(tmp_path, commands):
    # The machine's own certificates are trusted, as `make` trusts them.
    env = environment(tmp_path / "data", UV_NATIVE_TLS="1")
    env["PATH"] = f"{Path(sys.executable).parent}:{env['PATH']}"
    run("sh", "-ec", commands().replace("/opt/scopa", str(tmp_path / "scopa")), cwd=ROOT, env=env)
    assert "no issues" in run(tmp_path / "scopa/bin/scopa", "check", cwd=tmp_path, env=env)
    if commands is from_readme:
        extra = f". {tmp_path}/scopa/bin/activate\n{command_in('docs/bots/python.md')}"
        run("sh", "-ec", extra, cwd=ROOT, env=env)
        run(tmp_path / "scopa/bin/python", "-c", "import bots.environment", cwd=tmp_path, env=env)


def test_no_other_page_gives_an_install_command():
    pages = [path.name for path in (ROOT / "docs").rglob("*.md") if "pip install" in path.read_text()]
    assert sorted(pages) == ["deployment.md", "python.md"]
