"""Migrates a release's database with today's code, and writes down today's replies.

`python -m ... RELEASE_FOLDER SQLITE_FILE REPLIES_FILE`, in the environment of the service that is to have it.
"""

import json
import sys
from datetime import datetime
from pathlib import Path

import django
import time_machine
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from tests.upgrade.releases import Release


def restore_on_postgresql(file):
    """The release's tables and rows, by its own migrations, so that the later ones run on PostgreSQL."""
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": file}
    connections.settings["released"] = connections.configure_settings({"default": config})["default"]
    released = list(MigrationRecorder(connections["released"]).applied_migrations())
    executor = MigrationExecutor(connection)
    plan = dict.fromkeys(step for target in released for step in executor.migration_plan([target]))
    models = executor.migrate(released, plan=list(plan)).apps.get_models(include_auto_created=True)
    assert set(MigrationRecorder(connection).applied_migrations()) == set(released)
    models = [model for model in models if model._meta.can_migrate(connection)]
    with transaction.atomic(), connection.cursor() as cursor:
        for model in models:
            # Migrations make rows of their own, such as a new key for Web Push.
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(model._meta.db_table)}")
            for row in model._base_manager.using("released").all():
                row.save_base(using="default", raw=True, force_insert=True)
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def main(folder, file, output):
    from tests.upgrade.stored.replies import ask

    release = Release(Path(folder))
    story = release.read("story")
    with time_machine.travel(datetime.fromisoformat(story["ended_at"]), tick=False):
        if connection.vendor == "postgresql":
            restore_on_postgresql(file)
        call_command("migrate", verbosity=0)
        Path(output).write_text(json.dumps(ask(release.read("replies"), story["people"])))


if __name__ == "__main__":
    django.setup()
    main(*sys.argv[1:])
