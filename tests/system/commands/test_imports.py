"""What a module holds does not depend on what was imported before it."""

import json
import subprocess
import sys

from games.accounts.builtin import LEVELS
from tests.games.records.making import make_record
from tests.support.service import ROOT, environment


def printed(code, folder):
    variables = environment(folder, DJANGO_SETTINGS_MODULE="scopa_service.settings")
    return subprocess.check_output([sys.executable, "-c", code], env=variables, cwd=ROOT, text=True).split()


def test_the_bots_are_known_before_django_has_started(tmp_path):
    assert printed("from games.accounts.builtin import BOTS; print(*BOTS)", tmp_path) == list(LEVELS)


def test_a_web_process_does_not_load_the_bots_compiler(tmp_path):
    code = "import sys, scopa_service.asgi, scopa_service.urls; print('numba' in sys.modules)"
    assert printed(code, tmp_path) == ["False"]


def test_the_routes_and_tasks_load_without_the_compiler():
    program = "import sys, django; django.setup(); import bots.urls; sys.exit('numba' in sys.modules)"
    env = {"DJANGO_SETTINGS_MODULE": "tests.settings"}
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT, env=env, check=False).returncode == 0


def test_the_list_of_bots_can_be_read_without_loading_the_compiler():
    code = "import sys, games.accounts.builtin; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_command_needs_no_database_data_folder_or_compiler(tmp_path):
    program = "import sys; from scopa_service.cli import main; main(); assert 'numba' not in sys.modules"
    done = subprocess.run(
        [sys.executable, "-c", program, "verify"],
        input=json.dumps(make_record(stop_at=1)),
        env={"SCOPA_DATA_DIR": str(tmp_path / "data"), "DATABASE_URL": "nonsense"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert not (tmp_path / "data").exists()
