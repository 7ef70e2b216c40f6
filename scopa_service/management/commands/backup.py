import os
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection

from games.models import Match


class Command(BaseCommand):
    help = "Copies the SQLite database to a new file. The service may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError(
                "This backs up SQLite. For PostgreSQL use pg_dump: see docs/operators/operations.md."
            )
        if file.exists():
            raise CommandError(f"{file} already exists. Name a new file.")
        source = connection.settings_dict["NAME"]
        if not Path(source).exists():
            raise CommandError(f"There is no database at {source}. Check SCOPA_DATA_DIR.")
        try:
            matches = Match.objects.count()
            # The copy gets its name only once it is whole and on disk.
            with TemporaryDirectory(dir=file.parent) as folder, connection.cursor() as cursor:
                draft = Path(folder, file.name)
                draft.touch(0o600)  # it holds the decks of hands in play
                cursor.execute("VACUUM INTO %s", [str(draft)])
                with draft.open("r+b") as written:
                    os.fsync(written.fileno())
                draft.rename(file)
        except (OSError, DatabaseError) as error:
            reason = getattr(error, "strerror", error)
            raise CommandError(f"Cannot copy {source} to {file}: {reason}.") from None
        self.stdout.write(f"Saved {file} (matches: {matches}).")
