"""What a release offers besides HTTP: commands with their flags, settings, scripts and migrations."""

import argparse
import pkgutil
import re
import tomllib
from hashlib import sha256

from django.core.management import get_commands, load_command_class

from scopa_service.settings import environment

PACKAGES = ("games", "bots", "tournaments", "scopa_service")
DJANGO_COMMANDS = ("migrate", "createsuperuser", "changepassword", "check")


# The modules that migrations import, each with the name that it was released under.
MOVED = {
    "games.core.ids": "games.ids",
    "games.accounts.lookalikes": "games.players.lookalikes",
    "games.notifications.models": "games.social.notifications.models",
}


def offered(root):
    """`root` holds the source."""
    compose = (root / "deploy/compose.yaml").read_text()
    migrations = [path for package in PACKAGES for path in (root / package).glob("**/migrations/0*.py")]
    return {
        "commands": {
            name: flags(load_command_class(home, name).create_parser("scopa", name))
            for name, home in get_commands().items()
            if home.startswith(PACKAGES) or name in DJANGO_COMMANDS
        },
        "settings": sorted(environment.KNOWN | set(re.findall(r"\$\{(\w+)", compose))),
        "scripts": tomllib.loads((root / "pyproject.toml").read_text())["project"]["scripts"],
        "migrations": {path.relative_to(root).as_posix(): _digest(path) for path in sorted(migrations)},
    }


def _digest(migration):
    text = migration.read_text()
    for name, released in MOVED.items():
        text = text.replace(name, released)
    return sha256(text.encode()).hexdigest()


def _literal(value):
    return repr(value) if value is None or type(value) in (bool, int, float, str) else "..."


def flags(parser):
    """By each spelling; a positional argument goes by its place."""
    found, place = {}, 0
    for action in parser._actions:
        place += not action.option_strings
        takes_many = action.nargs in ("*", "+", argparse.REMAINDER)
        for spelling in action.option_strings or [f"argument {place}"]:
            found[spelling] = {
                "required": action.required and action.nargs != "*",
                "values": "none" if action.nargs == 0 else "many" if takes_many else "one",
                "choices": action.choices and [str(choice) for choice in action.choices],
                "default": _literal(action.default),
            }
    return found


def flag_breaks(command, was, now):
    for flag, old in was.items():
        if not (new := now.get(flag)):
            yield f"{command} lost {flag}"
            continue
        if old["values"] != new["values"] and (old["values"], new["values"]) != ("one", "many"):
            yield f"{command} {flag} takes another number of values"
        if new["choices"] and not (old["choices"] and set(old["choices"]) <= set(new["choices"])):
            yield f"{command} {flag} has fewer choices"
        # None leaves the choice to the command, which the parser cannot show.
        if old["default"] != new["default"] and "None" not in (old["default"], new["default"]):
            yield f"{command} {flag} has another default"
    for flag, new in now.items():
        if new["required"] and not was.get(flag, {}).get("required"):
            yield f"{command} now requires {flag}"


def breaks(released, now):
    for kind in ("commands", "settings", "scripts"):
        yield from (f"{name} is gone from the {kind}" for name in released[kind] if name not in now[kind])
    for name in released["commands"].keys() & now["commands"].keys():
        yield from flag_breaks(name, released["commands"][name], now["commands"][name])
    # By their text, since an app may move. That its label stays is shown by migrating the kept databases.
    for path, digest in released["migrations"].items():
        if digest not in now["migrations"].values():
            yield f"{path} was edited or removed"
    # An installed script goes on importing what its own release named.
    for target in released["scripts"].values():
        try:
            pkgutil.resolve_name(target)
        except (ImportError, AttributeError):
            yield f"{target} is gone"
