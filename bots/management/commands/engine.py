import json
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from bots.arena.contestants import playable_bot
from bots.arena.protocol import LONGEST_LINE, read_view
from bots.engine.players import choose
from bots.engine.positions import rules_of
from bots.management.offline import standard_input, stop_writing
from games.accounts.builtin import LEVELS, require_playable
from games.records.reading import as_text


class Command(BaseCommand):
    help = "Play as a built-in bot over the engine protocol: a view on each line in, a move on each line out."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "name",
            metavar="BOT",
            help=f"{', '.join(LEVELS)}; or as in master@500, master:v1",
        )
        parser.add_argument("--seed", type=int, default=0, help="the seed of every move (default: 0)")

    def handle(self, *args: Any, name: str, seed: int, **options: Any) -> None:
        try:
            bot = playable_bot(name)
        except ValueError as error:
            raise CommandError(error, returncode=2) from None
        first_fault = None
        try:
            for number, line in _lines():
                try:
                    view = read_view(line)
                    answer = choose(view, require_playable(bot, rules_of(view)), seed).to_dict()
                except ValueError as error:
                    answer, first_fault = {"error": str(error)}, first_fault or f"line {number}: {error}"
                self.stdout.write(json.dumps(answer))
                self.stdout.flush()
        except KeyboardInterrupt:
            sys.exit(130)
        except BrokenPipeError:
            stop_writing()
        if first_fault:
            raise CommandError(first_fault)


def _lines() -> Iterator[tuple[int, str]]:
    """Numbered lines that are not blank. A long one is cut just past the limit."""
    text = as_text(standard_input(), newline="\n")
    for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 1), ""), 1):
        rest = line
        while len(rest) > LONGEST_LINE and not rest.endswith("\n"):
            rest = text.readline(LONGEST_LINE + 1)
        if line.strip() or len(line) > LONGEST_LINE:
            yield number, line
