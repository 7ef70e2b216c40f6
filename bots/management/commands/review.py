"""`scopa review`: what each mistake in a record cost, without a database."""

import json
import re
import sys
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from django.core.management.base import BaseCommand, CommandError

from bots.coach.reviews.text import Reviewer, headline, name_of
from bots.management.offline import OFFLINE_SUPPRESSED, STANDARD_INPUT, printable, stop_writing, values_in
from games.records.checking import check
from games.records.parsing import parse_record
from games.records.record import BadRecord, Record, Unreadable


class Chosen(NamedTuple):
    number: int
    record: Record
    seats: list[int]  # whose moves are shown


class Command(BaseCommand):
    help = "Have Master review match records: each mistake, what it cost, and what was better."
    requires_system_checks = []
    suppressed_base_arguments = OFFLINE_SUPPRESSED

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", metavar="FILE", help="one record, an array of them or NDJSON; - reads standard input")
        add("--player", metavar="NAME", help="whose moves to show (default: the arena's A, or everyone's)")
        add("--lost", action="store_true", help="only the records that this player lost")
        add("--record", type=int, metavar="N", help="only the file's Nth record")
        add("--limit", type=int, default=5, metavar="N", help="the most records to review (default: 5)")
        add(
            "--view",
            metavar="HAND:MOVE",
            help="print only the line that an engine is sent for that move, in the first record chosen",
        )

    def handle(self, *args: Any, file: str, view: str | None, **options: Any) -> None:
        for name in ("record", "limit"):
            if options[name] is not None and options[name] < 1:
                raise CommandError(f"--{name} must be 1 or more.", returncode=2)
        name = "standard input" if file == STANDARD_INPUT else file
        try:
            chosen = _choose(values_in(file), options["record"], options["player"], lost=options["lost"])
            for line in [_view(next(chosen).record, view)] if view else _review(chosen, options["limit"]):
                self.stdout.write(printable(line))
                self.stdout.flush()
        except BrokenPipeError:
            stop_writing()
        except OSError as error:
            raise CommandError(printable(f"{name}: cannot be read: {error.strerror}.")) from None
        except Unreadable as error:
            raise CommandError(printable(f"{name}: {error}")) from None
        except KeyboardInterrupt:
            sys.exit(130)


def _review(chosen: Iterable[Chosen], limit: int) -> Iterator[str]:
    reviewer = Reviewer()
    for count, (number, record, seats) in enumerate(chosen):
        if count == limit:
            yield f"Stopped before record {number}. A higher --limit reviews more."
            yield ""
            break
        yield f"Record {number}. {headline(record)}"
        yield from reviewer.tell(record, seats)
        yield ""
    yield from reviewer.sum_up()


def _choose(values: Iterable[Any], only: int | None, player: str | None, *, lost: bool) -> Iterator[Chosen]:
    """At least one, or else it raises Unreadable."""
    number, found, is_seated = 0, False, False
    names: dict[str, None] = {}
    for number, value in enumerate(values, 1):
        if only not in (None, number):
            continue
        try:
            check(record := parse_record(value))
        except BadRecord as fault:
            raise Unreadable(f"record {number}, {fault}") from None
        names |= dict.fromkeys(name_of(record, seat) for seat in range(record.rules.players))
        seats = _seats(record, value.get("arena"), player)
        is_seated |= bool(seats)
        if lost and not player and len(seats) == record.rules.players:
            raise CommandError(printable(f"--lost needs --player, one of: {', '.join(names)}."), returncode=2)
        if seats and not (lost and record.winner in (None, *map(record.rules.side_of, seats))):
            found = True
            yield Chosen(number, record, seats)
        if only:
            break
    if found:
        return
    if not names:
        raise Unreadable(f"it ends at record {number}." if number else "empty: there is no record to review.")
    if not is_seated:
        raise Unreadable(f"{player!r:.60} is not a player. The players are: {', '.join(list(names)[:10])}.")
    raise Unreadable("the player lost none of these records.")


def _seats(record: Record, arena: object, player: str | None) -> list[int]:
    """In the arena's records the contestants also go by A and B."""
    seats, wanted = range(record.rules.players), (player or "a").strip().casefold()
    if isinstance(arena, dict) and wanted in ("a", "b"):
        return [
            seat for seat in seats if (record.seats[seat].side == arena.get("side_of_a")) == (wanted == "a")
        ]
    return [seat for seat in seats if not player or name_of(record, seat).casefold() == wanted]


def _view(record: Record, place: str) -> str:
    numbers = re.fullmatch(r"(\d{1,4}):(\d{1,4})", place.strip())
    for turn in record.turns():
        if numbers and (turn.hand.number, turn.number) == tuple(map(int, numbers.groups())):
            return json.dumps(turn.view())
    raise CommandError("--view takes a move that the record has, as a review names it: 2:15.", returncode=2)
