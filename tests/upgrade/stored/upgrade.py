"""Opens a release's database with today's code: on PostgreSQL if DATABASE_URL names one, or on SQLite."""

import os
from contextlib import ExitStack, contextmanager
from datetime import datetime
from types import SimpleNamespace
from unittest.mock import patch
from urllib.parse import urlsplit

import time_machine
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from tests.support.service import scratch_database
from tests.upgrade.stored.replies import ask


def restore_on_postgresql(file):
    """The release's tables and rows, by its own migrations, so that the later ones run on PostgreSQL."""
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": file}
    connections.settings["released"] = connections.configure_settings({"default": config})["default"]
    executor = MigrationExecutor(connection)
    applied = MigrationRecorder(connections["released"]).applied_migrations()
    # One migration of ours stands in for all of django-celery-beat's.
    released = [each for each in applied if each[0] != "django_celery_beat" or each in executor.loader.graph]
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
    connections["released"].close()
    del connections["released"], connections.settings["released"]


@contextmanager
def connected_to(name, blocker):
    """Points this thread at another database, in place of the tests' own."""
    with blocker.unblock(), patch.dict(connection.settings_dict, NAME=name):
        connection.close()
        ContentType.objects.clear_cache()
        try:
            yield
        finally:
            connection.close()
            ContentType.objects.clear_cache()


@contextmanager
def upgrade(release, folder, blocker):
    """The release's story, with its migrated database and the replies that it gives when it was left."""
    story, file = release.read("story"), folder / "scopa.sqlite3"
    left_at, name, variables = datetime.fromisoformat(story["ended_at"]), file, {}
    release.unpack_database(file)
    with ExitStack() as stack:
        if connection.vendor == "postgresql":
            variables["DATABASE_URL"] = url = stack.enter_context(
                scratch_database(os.environ["DATABASE_URL"])
            )
            name = urlsplit(url).path.removeprefix("/")
        with connected_to(name, blocker), time_machine.travel(left_at, tick=False):
            if connection.vendor == "postgresql":
                restore_on_postgresql(file)
            call_command("migrate", verbosity=0)
            replies = ask(release.read("replies"), story["people"])
        yield SimpleNamespace(
            release=release,
            folder=folder,
            database=name,
            variables=variables,
            left_at=left_at,
            replies=replies,
            **story,
        )
