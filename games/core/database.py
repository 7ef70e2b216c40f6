from django.core.management import CommandError, call_command
from django.db import DatabaseError


def migrate() -> None:
    """Bring the database up to date, for the commands that need no set-up."""
    try:
        call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        raise CommandError(
            f"Cannot use the database: {error}. Check DATABASE_URL and SCOPA_DATA_DIR."
        ) from None
