from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.apps import apps
from django.core.management import BaseCommand, CommandError
from django.core.management.color import no_style
from django.db import DatabaseError, connection, connections, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from games.accounts.models import Player
from games.core.database import migrate

SOURCE = "sqlite"


class Command(BaseCommand):
    help = "Copies everything in a SQLite file into the empty PostgreSQL database at DATABASE_URL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="from `scopa backup`; it is only read")

    def handle(self, *, file: Path, **options: Any) -> None:
        if connection.vendor != "postgresql":
            raise CommandError("Set DATABASE_URL to the PostgreSQL database that is to receive the data.")
        source_migrations = _open(file)
        migrate()
        if source_migrations != set(MigrationRecorder(connection).applied_migrations()):
            raise CommandError(
                f"{file} is from another release. Run this release's `scopa migrate` on the SQLite "
                "database, and back it up again."
            )
        models = [m for m in apps.get_models(include_auto_created=True) if m._meta.can_migrate(connection)]
        try:
            with transaction.atomic():
                rows = _replace(models)
        except DatabaseError as error:
            raise CommandError(f"Nothing was imported: {str(error).splitlines()[0]}.") from None
        self.stdout.write(f"Imported {file} (players: {Player.objects.count()}, rows: {rows}).")


def _open(file: Path) -> set[tuple[str, str]]:
    """Connect to the file as SOURCE. Returns the migrations that it has had."""
    if not file.is_file():
        raise CommandError(f"{file} is not a file.")
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": f"{file.absolute().as_uri()}?mode=ro"}
    connections.settings[SOURCE] = connections.configure_settings({"default": config})["default"]
    try:
        applied = set(MigrationRecorder(connections[SOURCE]).applied_migrations())
    except DatabaseError as error:
        raise CommandError(f"Cannot read {file}: {error}.") from None
    if not any(app == "games" for app, _ in applied):
        raise CommandError(f"{file} is not a database of this service.")
    return applied


def _replace(models: list[type[Model]]) -> int:
    tables = ", ".join(connection.ops.quote_name(model._meta.db_table) for model in models)
    # Reading in one transaction gives one moment's state, even of a file that is in use.
    with connection.cursor() as cursor, transaction.atomic(SOURCE):
        cursor.execute(f"LOCK {tables}")
        if Player.objects.exists():
            raise CommandError("The PostgreSQL database already has players. Import into an empty one.")
        cursor.execute(f"TRUNCATE {tables}")  # what a new install puts there, such as its schedules
        rows = sum(_copy(model) for model in models)
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
        cursor.execute(f"ANALYZE {tables}")
    return rows


def _copy(model: type[Model]) -> int:
    """By COPY, so that no signal fires and no timestamp is renewed. Foreign keys are checked at commit."""
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    rows = model._base_manager.using(SOURCE).order_by().values_list(*(field.attname for field in fields))
    quote, count = connection.ops.quote_name, 0
    statement = (
        f"COPY {quote(model._meta.db_table)} ({', '.join(quote(f.column) for f in fields)}) FROM STDIN"
    )
    with connection.wrap_database_errors, connection.cursor() as cursor, cursor.copy(statement) as copy:
        for row in rows.iterator():
            copy.write_row([f.get_db_prep_save(v, connection) for f, v in zip(fields, row, strict=True)])
            count += 1
    return count
