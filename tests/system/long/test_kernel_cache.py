"""The compiled kernel's cache, on a copy of the package."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import bots

PROBE = """
from bots.engine.kernel.bits import value_of
from bots.engine.kernel.compiler import entry

@entry
def ace():
    return value_of(1)
"""


@pytest.fixture
def kernel(tmp_path):
    folder = tmp_path / "bots/engine/kernel"
    shutil.copytree(Path(bots.__file__).parent / "engine/kernel", folder, ignore=lambda *_: ["__pycache__"])
    (tmp_path / "bots/__init__.py").touch()
    (tmp_path / "probe.py").write_text(PROBE)
    return folder


def run_probe(kernel, home):
    """An ace's value, and whether the code for it came from the cache."""
    code = "from probe import ace; print(ace(), bool(ace.stats.cache_hits))"
    environment = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    environment |= {"HOME": str(home), "XDG_CACHE_HOME": str(home)}
    command = [sys.executable, "-B", "-c", code]
    return subprocess.check_output(command, cwd=kernel.parents[2], env=environment, text=True).split()


def test_the_cache_lives_outside_the_package_and_notices_a_change_to_a_callee(kernel, tmp_path):
    (kernel / "__pycache__").touch()  # a file in the way stops even root from writing there
    assert run_probe(kernel, tmp_path / "home") == ["1", "False"]
    assert run_probe(kernel, tmp_path / "home") == ["1", "True"]
    bits = kernel / "bits.py"
    bits.write_text(bits.read_text().replace(">> 2) + 1", ">> 2) + 2"))
    assert run_probe(kernel, tmp_path / "home") == ["2", "False"]


def test_the_kernel_runs_with_nowhere_to_keep_a_cache(kernel, tmp_path):
    (kernel / "__pycache__").touch()
    (tmp_path / "home").touch()
    assert run_probe(kernel, tmp_path / "home") == ["1", "False"]
