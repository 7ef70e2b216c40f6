"""What a module holds does not depend on what was imported before it."""

import subprocess
import sys

from bots.engine.profiles import LEVELS
from tests.support.service import ROOT, environment


def printed(code, folder):
    variables = environment(folder, DJANGO_SETTINGS_MODULE="scopa_service.settings")
    return subprocess.check_output([sys.executable, "-c", code], env=variables, cwd=ROOT, text=True).split()


def test_the_bots_are_known_before_django_has_started(tmp_path):
    assert printed("from games.accounts.builtin import BOTS; print(*BOTS)", tmp_path) == list(LEVELS)


def test_a_web_process_does_not_load_the_bots_compiler(tmp_path):
    code = "import sys, scopa_service.asgi, scopa_service.urls; print('numba' in sys.modules)"
    assert printed(code, tmp_path) == ["False"]
