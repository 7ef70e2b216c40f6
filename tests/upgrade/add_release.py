"""`make release COMMIT=...`: keeps what that commit stores and offers, as made by its own code."""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from datetime import UTC, datetime, timedelta
from pathlib import Path

from tests.support.service import ROOT, environment
from tests.upgrade.releases import FOLDER, Release


def add(commit):
    with tempfile.TemporaryDirectory() as scratch:
        checkout, draft = Path(scratch, "checkout"), Path(scratch, "release")
        checkout.mkdir()
        draft.mkdir()
        # Without its tests, so that the story is this tree's.
        archive = subprocess.check_output(["git", "archive", commit, "--", ".", ":!tests"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", checkout], input=archive, check=True)
        version = tomllib.loads((checkout / "pyproject.toml").read_text())["project"]["version"]
        if (FOLDER / version).exists():
            sys.exit(f"Release {version} is already kept. Commit a new version in pyproject.toml first.")
        env = environment(
            Path(scratch, "data"),
            DJANGO_SETTINGS_MODULE="scopa_service.settings",
            PYTHONPATH=str(ROOT),
            SCOPA_DAILY_TOURNAMENTS="on",
        )
        command = f"from tests.upgrade.add_release import record; record({str(draft)!r})"
        subprocess.run([sys.executable, "-c", command], cwd=checkout, env=env, check=True)
        shutil.copytree(draft, FOLDER / version)
    print(f"Commit {(FOLDER / version).relative_to(ROOT)}.")


def record(folder):
    """Runs in the checkout, whose packages then come before the installed ones."""
    import django
    import time_machine
    from django.core.management import call_command
    from django.db import connection
    from django.utils import timezone

    import games

    assert Path(games.__file__).is_relative_to(Path.cwd()), "this is not the release's code"
    django.setup()
    from tests.upgrade.programs import names, schema
    from tests.upgrade.stored.replies import ask
    from tests.upgrade.stored.story import Story

    release, data = Release(Path(folder)), Path(os.environ["SCOPA_DATA_DIR"])
    release.write("openapi", schema.current())
    release.write("names", names.offered(Path.cwd()))

    # The 20th of the month before last, so that the whole story is in the past.
    start = (datetime.now(UTC).replace(day=1) - timedelta(days=45)).replace(day=20, hour=11, minute=0)
    with time_machine.travel(start) as clock:
        call_command("migrate", verbosity=0)
        story = Story(clock, data)
        story.tell()
        ended_at = timezone.now().replace(microsecond=0) + timedelta(seconds=1)
    with time_machine.travel(ended_at, tick=False):
        questions = list(story.questions())
        with connection.cursor() as cursor:
            cursor.execute("VACUUM INTO %s", [str(data / "released.sqlite3")])
        release.pack_database(data / "released.sqlite3")
        release.write("replies", ask(questions, story.people))
    cast = {name: getattr(story, name) for name in ("people", "matches", "tournaments", "competitions")}
    release.write("story", {"ended_at": ended_at.isoformat(), **cast})


if __name__ == "__main__":
    add(sys.argv[1])
