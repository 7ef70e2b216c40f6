from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.rules.options import FORMATS
from tournaments.ratings import bots, ledger, totals
from tournaments.ratings.models import Pool


class Command(BaseCommand):
    help = "Works out every rating again from the stored results, and corrects the rows that differ."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--format", choices=FORMATS, help="only this one (default: all)")
        parser.add_argument("--check", action="store_true", help="write nothing; exit 1 if a row differs")

    def handle(self, *, format: str | None, check: bool, **options: Any) -> None:
        wrong = 0
        for each in [format] if format else FORMATS:
            for pool, rebuild in ((Pool.PEOPLE, ledger.rebuild), (Pool.BOTS, bots.rebuild)):
                wrong += self.report(f"{each}, {pool}", rebuild(each, write=not check), check)
        wrong += self.report("profiles", totals.rebuild(write=not check), check)
        if check and wrong:
            raise CommandError(
                f"{wrong} rows differ from the results. Run it without --check to correct them."
            )

    def report(self, what: str, count: int, check: bool) -> int:
        found = f"{count} rows {'differ' if check else 'corrected'}" if count else "as the results say"
        self.stdout.write(f"{what}: {found}")
        return count
