import multiprocessing
import os
import subprocess

import pytest


@pytest.mark.parametrize(
    "start",
    [
        lambda: subprocess.run(["true"], check=False),
        lambda: multiprocessing.get_context("spawn").Process().start(),
        lambda: os.system("true"),
    ],
    ids=["subprocess", "multiprocessing", "shell"],
)
def test_a_quick_test_cannot_start_a_process(start):
    with pytest.raises(pytest.fail.Exception, match="belongs in tests/system"):
        start()
