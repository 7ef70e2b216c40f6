"""What a release offers besides HTTP: Python names, models, commands, settings, tasks and entry points.

Names are looked up in the running code, so one that has moved still counts if its old place imports it.
"""

import argparse
import ast
import inspect
import pkgutil
import re
import tomllib
from contextlib import suppress
from enum import EnumType
from hashlib import sha256
from importlib import import_module
from pathlib import Path

from django.apps import apps
from django.core.management import get_commands, load_command_class
from django.db.models import Model

from scopa_service.celery import app
from scopa_service.settings import environment

PACKAGES = ("games", "bots", "tournaments", "scopa_service")
# docs/compatibility.md lists the same.
MODULES = (
    *("games.rules", "games.records", "bots.engine", "bots.arena"),
    *("games.core.signals", "games.accounts.builtin", "games.core.queries", "games.play.sources"),
    *("bots.local", "bots.environment"),
    *("scopa_service.server.bridge", "tournaments.bot_events.packing"),
)
SINGLE_NAMES = (
    *("games.play.moves:make_move", "games.play.endings:finish", "bots.training.__main__:main"),
    *("scopa_service.asgi:application", "scopa_service.celery:app"),
)
DJANGO_COMMANDS = ("migrate", "createsuperuser", "changepassword", "check")
REQUIRED = "(required)"
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def offered(root):
    return {"python": {name: describe(name) for name in _python_names()}, **operated(root)}


def operated(root):
    """What operators use. `root` holds the source."""
    app.loader.import_default_modules()
    compose = (root / "deploy/compose.yaml").read_text()
    migrations = [path for package in PACKAGES for path in (root / package).glob("**/migrations/0*.py")]
    return {
        "commands": {
            name: flags(load_command_class(home, name).create_parser("scopa", name))
            for name, home in get_commands().items()
            if home.startswith(PACKAGES) or name in DJANGO_COMMANDS
        },
        "tasks": {
            name: parameters(task.run) for name, task in app.tasks.items() if name.startswith(PACKAGES)
        },
        "settings": sorted(environment.KNOWN | set(re.findall(r"\$\{(\w+)", compose))),
        "scripts": tomllib.loads((root / "pyproject.toml").read_text())["project"]["scripts"],
        "migrations": {
            path.relative_to(root).as_posix(): sha256(path.read_text().encode()).hexdigest()
            for path in sorted(migrations)
        },
    }


def _python_names():
    for module in map(import_module, MODULES):
        inside = pkgutil.walk_packages(getattr(module, "__path__", []), f"{module.__name__}.")
        for each in (module, *(import_module(found.name) for found in inside)):
            for name in _defined_in(each):
                yield from with_members(f"{each.__name__}:{name}")
    for model in apps.get_models():
        if model.__module__.startswith(PACKAGES):
            yield from with_members(f"{model.__module__}:{model.__name__}")
            package = import_module(model.__module__.rpartition(".")[0])
            if hasattr(package, model.__name__):
                yield f"{package.__name__}:{model.__name__}"
    yield from SINGLE_NAMES


def _defined_in(module):
    """Its public names, without those that it only imports for its own use."""
    names = list(getattr(module, "__all__", ()))
    for node in ast.parse(Path(module.__file__).read_text()).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.append(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            parts = [part for part in ast.walk(node) if isinstance(part, ast.Name)]
            names += [part.id for part in parts if isinstance(part.ctx, ast.Store)]
    return [name for name in names if not name.startswith("_") and name != "logger" and hasattr(module, name)]


def with_members(name):
    yield name
    if inspect.isclass(thing := pkgutil.resolve_name(name)):
        ours = [base for base in thing.__mro__ if base is thing or base.__module__.startswith(PACKAGES)]
        for member in sorted({member for base in ours for member in vars(base)}):
            if not member.startswith("_") and hasattr(thing, member):
                is_nested = (
                    getattr(getattr(thing, member), "__qualname__", "") == f"{thing.__name__}.{member}"
                )
                yield from with_members(f"{name}.{member}") if is_nested else [f"{name}.{member}"]


def describe(name):
    """The arguments of a function or class, and None for anything else."""
    thing = pkgutil.resolve_name(name)
    if inspect.isclass(thing) and issubclass(thing, Model):
        return [[field.name, "KEYWORD_ONLY", _field_default(field)] for field in thing._meta.fields]
    thing = getattr(thing, "py_func", thing)  # compiled by numba
    if callable(thing) and (inspect.isclass(thing) or inspect.isroutine(inspect.unwrap(thing))):
        with suppress(ValueError):  # built in, such as an exception
            return None if isinstance(thing, EnumType) else parameters(thing)
    return None


def _field_default(field):
    is_filled = field.null or field.blank or field.has_default() or field.has_db_default()
    return "..." if is_filled or field.empty_strings_allowed else REQUIRED


def parameters(function):
    return [
        [each.name, each.kind.name, REQUIRED if each.default is each.empty else _literal(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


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


def python_breaks(released):
    for name, was in released.items():
        try:
            now = describe(name)
        except (ImportError, AttributeError):
            yield f"{name} is gone"
        else:
            if was is not None:
                yield from call_breaks(name, was, now)


def call_breaks(name, was, now):
    if now is None:
        yield f"{name} can no longer be called"
        return
    by_name = {argument: (kind, default) for argument, kind, default in now}
    kinds = {kind for _, kind, _ in now}
    for place, (argument, kind, default) in enumerate(was):
        if kind.startswith("VAR_"):
            if kind not in kinds:
                yield f"{name} no longer takes *{argument}"
        elif argument not in by_name:
            yield f"{name} lost the argument {argument}"
        elif kind in POSITIONAL and [each[0] for each in now if each[1] in POSITIONAL][place:][:1] != [
            argument
        ]:
            yield f"{name} moved the argument {argument}"
        elif kind != "POSITIONAL_ONLY" == by_name[argument][0]:
            yield f"{name} no longer takes {argument} by name"
        elif default not in (REQUIRED, by_name[argument][1]):
            yield f"{name} changed the default of {argument}"
    for argument, kind, default in now:
        if default == REQUIRED and not kind.startswith("VAR_") and argument not in [each[0] for each in was]:
            yield f"{name} requires the new argument {argument}"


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


def operated_breaks(released, now):
    for kind in ("commands", "tasks", "settings", "scripts", "migrations"):
        yield from (f"{name} is gone from the {kind}" for name in released[kind] if name not in now[kind])
    for kind, breaks in (("commands", flag_breaks), ("tasks", call_breaks)):
        for name in released[kind].keys() & now[kind].keys():
            yield from breaks(name, released[kind][name], now[kind][name])
    for path, digest in released["migrations"].items():
        if now["migrations"].get(path, digest) != digest:
            yield f"{path} was edited"
    # An installed script goes on importing what its own release named.
    yield from python_breaks(dict.fromkeys([*released["scripts"].values(), *now["scripts"].values()]))
