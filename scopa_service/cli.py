"""The `scopa` command, the installed twin of manage.py."""

import atexit
import gc
import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, load_command_class
from django.db import OperationalError

from scopa_service import platforms
from scopa_service.database import releases

# These run without the service's settings, so they start quickly and touch no database or data folder.
OFFLINE_COMMANDS = ("arena", "connect", "engine", "review", "verify")
# These change nothing in the database, or are the way back from a newer release.
FOR_ANY_RELEASE = ("backup", "check", "restore", "showmigrations")


def main() -> None:
    # By default the collector takes a third of a short command: it walks all that is imported, again and
    # again as the command starts and as it ends. Servers and workers set their own pace once they are up.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    command = sys.argv[1] if len(sys.argv) > 1 else None
    if command in ("--version", "version"):
        print(releases.this_release())
        return
    if command in OFFLINE_COMMANDS:
        settings.configure()
        load_command_class("bots", command).run_from_argv(sys.argv)
        return
    if sys.platform == "win32":
        sys.exit(f"scopa: {platforms.WINDOWS}")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "scopa_service.settings")
    try:
        settings.INSTALLED_APPS  # noqa: B018 - loads the settings, so that a bad one is a line, not a traceback
    except ImproperlyConfigured as error:
        sys.exit(f"scopa: {error}")
    if command not in FOR_ANY_RELEASE:
        releases.refuse_newer_database()
    try:
        execute_from_command_line(sys.argv)
    except OperationalError as error:
        if "--traceback" in sys.argv:
            raise
        cause = str(error).partition("\n")[0]
        sys.exit(f"scopa: Cannot use the database: {cause}. Check DATABASE_URL, and run `scopa migrate`.")
