"""What the commands that need no database share."""

import sys
from collections.abc import Iterator
from contextlib import nullcontext

from games.records.reading import read_values

STANDARD_INPUT = "-"
# Django's own flags, which mean nothing to them.
OFFLINE_SUPPRESSED = {
    *("--version", "--verbosity", "--settings", "--pythonpath"),
    *("--traceback", "--no-color", "--force-color"),
}


def values_in(path: str) -> Iterator[object]:
    """Raises OSError and Unreadable."""
    with nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else open(path, "rb") as file:
        yield from read_values(file)


def printable(line: str) -> str:
    """Other people's text must neither steer the terminal nor fail in its encoding."""
    escaped = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in line)
    return escaped.encode(sys.stdout.encoding, "backslashreplace").decode(sys.stdout.encoding)
