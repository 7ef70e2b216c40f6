"""The service in places that it did not choose: another project's shell, a strange folder, another system."""

import ast
import platform
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
from django.db import connection

from scopa_service import cli, platforms
from tests.support.service import ROOT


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
    named_in_settings = {"tzdata", "argon2-cffi", "whitenoise"}
    assert imported | named_in_settings == declared
