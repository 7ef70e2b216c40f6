"""Who can enter the arena. A contestant is a description, which each worker process brings to life."""

import re
import shlex
import shutil
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from typing import Protocol

from bots.arena.outside import OutsideEngine
from bots.engine.matches import Strategy, built_in
from bots.engine.players import warm
from games.accounts.builtin import LEVELS, Bot, parse_bot, require_playable


class Contestant(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def clock(self) -> str:
        """How its moves are timed: "cpu" or "wall"."""

    def enter(self) -> AbstractContextManager[Strategy]: ...


@dataclass(frozen=True)
class BuiltIn:
    name: str
    bot: Bot
    clock = "cpu"

    @contextmanager
    def enter(self) -> Iterator[Strategy]:
        warm()
        yield built_in(self.bot)


@dataclass(frozen=True)
class Program:
    name: str
    command: tuple[str, ...]
    timeout: float
    clock = "wall"

    def enter(self) -> AbstractContextManager[Strategy]:
        return closing(OutsideEngine(self.command, self.timeout))


def playable_bot(text: str) -> Bot:
    """A built-in bot that this release can play, by its name."""
    return require_playable(parse_bot(text))


def parse_contestant(text: str, timeout: float) -> Contestant:
    """A built-in bot, or else a command line. No shell is involved."""
    if re.split("[:@]", text.strip().lower())[0] in LEVELS:
        return BuiltIn(text.strip().lower(), playable_bot(text))
    try:
        command = (text,) if shutil.which(text) else tuple(shlex.split(text))
    except ValueError as error:
        raise ValueError(f"{text!r:.80} cannot be read as a command: {error}.") from None
    if not command or not shutil.which(command[0]):
        raise ValueError(
            f"{text!r:.80} is neither a bot ({', '.join(LEVELS)}) nor a program that can be run."
        )
    return Program(text, command, timeout)
