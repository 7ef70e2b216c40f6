"""`scopa verify`: check match records, without a database."""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from bots.management.offline import OFFLINE_SUPPRESSED, STANDARD_INPUT, printable, values_in
from games.records.checking import check
from games.records.parsing import parse_record
from games.records.record import BadRecord, Record, Unreadable


class Command(BaseCommand):
    help = (
        "Replay match records and check every commitment, deal, move and score. "
        "Exits with 0, or with 1 and the file, hand and move at fault."
    )
    requires_system_checks = []
    suppressed_base_arguments = OFFLINE_SUPPRESSED

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "files",
            nargs="*",
            metavar="FILE",
            help="one record, an array of them or an NDJSON export; - or no file reads standard input",
        )
        parser.add_argument(
            "--bots",
            action="store_true",
            help="also recompute each built-in bot's moves from what its seat could see",
        )

    def handle(self, *args: Any, files: list[str], bots: bool, **options: Any) -> None:
        if not files and sys.stdin.isatty():
            raise CommandError("name the files to check, or pipe a record in.")
        self.audit: Callable[[Record], Counter[str | None]] | None = None
        if bots:
            # Loaded on request, since the compiler behind the bots takes longer to start than most checks.
            from bots.engine.audit import recompute_moves

            self.audit = recompute_moves
        verdicts = [self.verify_file(path) for path in dict.fromkeys(files or [STANDARD_INPUT])]
        if not all(verdicts):
            sys.exit(1)

    def verify_file(self, path: str) -> bool:
        name = "standard input" if path == STANDARD_INPUT else path if path.isprintable() else ascii(path)
        counts: Counter[str] = Counter()
        bot_moves: Counter[str | None] = Counter()
        try:
            for value in values_in(path):
                try:
                    record = parse_record(value)
                    check(record)
                    bot_moves.update(self.audit(record) if self.audit else ())
                except BadRecord as fault:
                    counts["fault"] += 1
                    self.complain(f"{name}: record {counts['record'] + 1}, {fault}")
                else:
                    counts.update(hand=len(record.hands), move=sum(len(hand.moves) for hand in record.hands))
                counts["record"] += 1
        except (Unreadable, OSError) as error:
            where = f"after record {counts['record']}: " if counts["record"] else ""
            problem = f"cannot be read: {error.strerror}." if isinstance(error, OSError) else error
            return self.complain(f"{name}: {where}{problem}")
        if not counts["record"]:
            return self.complain(f"{name}: empty: there is no record to check.")
        if counts["fault"]:
            return counts["record"] > 1 and self.complain(
                f"{name}: {counts['fault']:,} of {counts['record']:,} records failed."
            )
        checked = ", ".join(_many(counts[thing], thing) for thing in ("record", "hand", "move"))
        self.stdout.write(printable(f"{name}: OK, {checked}"))
        if self.audit:
            self.report_bots(bot_moves)
        return True

    def report_bots(self, moves: Counter[str | None]) -> None:
        """`moves` counts by the reason why a move could not be recomputed; None is for those that were."""
        if not moves:
            self.stdout.write("  no built-in bot made a move")
        if recomputed := moves.pop(None, 0):
            self.stdout.write(
                f"  {_many(recomputed, 'bot move')} recomputed from the seat's view: all the same"
            )
        for reason, count in moves.items():
            self.stdout.write(f"  {_many(count, 'bot move')} NOT recomputed: {reason}")

    def complain(self, line: str) -> bool:
        self.stderr.write(line)
        return False


def _many(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"
