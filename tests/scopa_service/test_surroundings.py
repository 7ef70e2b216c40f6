"""The service in places that it did not choose: another project's shell, a strange folder, another system."""

import ast
import platform
import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from django.db import connection

from scopa_service import cli, platforms
from tests.support.service import ROOT, environment

SCOPA = Path(sys.executable).with_name("scopa")


def test_neither_the_current_folder_nor_a_celery_variable_has_a_say(tmp_path):
    for name in ("limits", "cronsim", "numba", "celeryconfig"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('imported from the current folder')")
    stray = dict.fromkeys(("CELERY_BROKER_URL", "CELERY_BROKER_WRITE_URL"), "memory://another")
    code = (
        "from scopa_service.celery import app; app.loader.import_default_modules(); import numba;"
        "print(app.connection_for_write().hostname, app.connection_for_read().hostname)"
    )
    done = subprocess.run(
        [SCOPA, "shell", "--no-imports", "-c", code],
        env=environment(tmp_path, **stray, CELERY_CONFIG_MODULE="celeryconfig"),
        cwd=tmp_path,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.stdout == "process process\n", done.stderr
    assert "CELERY_BROKER_URL is not a setting" in done.stderr


@pytest.mark.parametrize(
    ("system", "machine", "libc", "has_venv", "words"),
    [
        ("Linux", "aarch64", "glibc", True, "^$"),
        ("Darwin", "arm64", "", True, "^$"),
        ("Darwin", "x86_64", "", True, "not built for Darwin on x86_64"),
        ("Linux", "armv7l", "glibc", True, "64-bit Linux"),
        ("Linux", "x86_64", "musl", True, "Alpine"),
        ("Linux", "x86_64", "glibc", False, "python3-venv"),
        ("Windows", "AMD64", "", True, "WSL"),
    ],
)
def test_make_names_what_a_platform_lacks(monkeypatch, system, machine, libc, has_venv, words):
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "machine", lambda: machine)
    monkeypatch.setattr(platform, "libc_ver", lambda: (libc, ""))
    monkeypatch.setattr(platforms, "find_spec", lambda name: has_venv)
    assert re.search(words, platforms.obstacle())


def test_the_platforms_that_make_accepts_have_no_word_from_it():
    done = subprocess.run(
        [sys.executable, "-S", "-m", platforms.__name__], cwd=ROOT, capture_output=True, check=True
    )
    assert done.stderr == b""


def test_the_service_refuses_windows_in_one_line(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["scopa", "serve"])
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        with pytest.raises(SystemExit, match="WSL"):
            cli.main()


@pytest.mark.skipif(connection.vendor != "sqlite", reason="a setting of SQLite's")
def test_sqlite_syncs_to_the_disk_itself(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_the_dependencies_are_what_the_code_imports():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    ours = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    modules = set()
    for path in (path for package in ours for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [node.module] if isinstance(node, ast.ImportFrom) else [it.name for it in node.names]
                modules |= {name.partition(".")[0] for name in names}
    providers = packages_distributions()
    imported = {
        name.lower().replace("_", "-")
        for module in modules - set(ours) - sys.stdlib_module_names
        for name in providers[module]
    }
    lines = project["project"]["dependencies"] + project["project"]["optional-dependencies"]["pettingzoo"]
    declared = {re.match(r"[\w-]+", line)[0] for line in lines}
    named_in_settings = {"argon2-cffi", "whitenoise"}
    assert imported | named_in_settings == declared
