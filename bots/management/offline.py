"""What the commands that need no database share."""

import os
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from io import BufferedReader
from typing import cast

from games.records.reading import read_values

STANDARD_INPUT = "-"
# Django's own flags, which mean nothing to them.
OFFLINE_SUPPRESSED = {
    *("--version", "--verbosity", "--settings", "--pythonpath"),
    *("--traceback", "--no-color", "--force-color"),
}


def standard_input() -> BufferedReader:
    return cast(BufferedReader, sys.stdin.buffer)


def stop_writing() -> None:
    """Nobody is listening any more, and Python must not try to flush to them as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def values_in(path: str) -> Iterator[object]:
    """Raises OSError and Unreadable."""
    with nullcontext(standard_input()) if path == STANDARD_INPUT else open(path, "rb") as file:
        yield from read_values(file)


def printable(line: str) -> str:
    """Other people's text must neither steer the terminal nor fail in its encoding."""
    escaped = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in line)
    return escaped.encode(sys.stdout.encoding, "backslashreplace").decode(sys.stdout.encoding)
