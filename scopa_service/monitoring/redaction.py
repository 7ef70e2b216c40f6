"""Keeps secrets out of logs. Our own messages hold none; errors quote whatever they tripped over."""

import re
import traceback

HIDDEN = "[hidden]"

_SECRETS = re.compile(
    r"""
      scopa_[\w-]{43}                    # a token
    | (?<=://)[^/\s]*(?=@)               # a URL's user and password
    | (?:(?<=/invites/)|(?<=/join/)|(?<=/enter/))[^/\s]+  # an invite code
    | \b(?:[A2-7JQK][DHCS])+\b           # a card, or a run of them as a deck is stored
    | \b[0-9a-f]{32}\b                   # a salt
    """,
    re.VERBOSE,
)
# From the first quote to the last, since the value may hold quotes itself.
_QUOTED = re.compile(r"""(?<!\w)b?['"].*['"]|(?<!\w)b?['"].*""")
# These quote the names of code, files, hosts and constraints, and no values.
_QUOTE_NAMES = {
    "AttributeError",
    "ConnectionError",
    "ImportError",
    "IntegrityError",
    "NameError",
    "OperationalError",
    "OSError",
    "TemplateDoesNotExist",
}


def scrub(text: str) -> str:
    return _SECRETS.sub(HIDDEN, text)


def describe(error: BaseException) -> str:
    """The error's type and first line. A database prints the failing row and statement on later ones."""
    message = str(error).partition("\n")[0]
    if _QUOTE_NAMES.isdisjoint(kind.__name__ for kind in type(error).__mro__):
        message = _QUOTED.sub(HIDDEN, message)
    return scrub(f"{type(error).__name__}: {message}".removesuffix(": "))


def describe_with_frames(error: BaseException) -> list[str]:
    """The lines of a traceback, causes first. Frames show source code and no variables."""
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link and link not in chain:
        chain.append(link)
        link = link.__cause__ or (None if link.__suppress_context__ else link.__context__)
    lines = []
    for link in reversed(chain):
        lines += ["Traceback (most recent call last):"]
        lines += "".join(traceback.format_tb(link.__traceback__)).splitlines()
        lines += [describe(link)]
    return lines
