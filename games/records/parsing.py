"""From JSON values to a Record. Unknown fields outside the rules are ignored; a missing one is null."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from games.records.record import (
    FIRST_VERSION,
    NEWEST_VERSION,
    BadRecord,
    Record,
    RecordedHand,
    RecordedMove,
    RecordedSeat,
    Unreadable,
)
from games.rules.cards import Cards, NotACard, parse_card
from games.rules.options import DEFAULTS, InvalidRules, Rules

T = TypeVar("T")

_KINDS = {dict: "an object", list: "a list", str: "text", int: "a whole number", bool: "true or false"}


class _Malformed(ValueError):
    pass


def parse_record(value: object) -> Record:
    """Raises Unreadable if this is no record of a known version, and BadRecord if it is a malformed one."""
    data = _recognised(value)
    with _at():
        rules = _rules(_typed(data.get("rules"), dict, "rules"))
        if data["version"] < rules.record_version:
            raise _Malformed(f"a record with these rules must have the version {rules.record_version}.")
        seats = tuple(_seat(seat) for seat in _typed(data.get("seats"), list, "seats"))
        origin = _optional(data.get("origin"), dict, "origin")
        return Record(
            rules=rules,
            seats=seats,
            hands=tuple(_hands(_as_played(rules, data), _typed(data["hands"], list, "hands"))),
            scores=_by_side(rules, data.get("scores"), "scores"),
            winner=_optional(data.get("winner"), int, "winner"),
            ending=_optional(data.get("ending"), str, "ending"),
            ended_by=_optional(data.get("ended_by"), int, "ended_by"),
            inherited_plies=0 if origin is None else _typed(origin.get("ply"), int, "the origin's ply"),
        )


def _recognised(value: object) -> dict[str, Any]:
    data = value if isinstance(value, dict) else {}
    if "hands" not in data:
        # The two things that are most often saved by mistake. A view has a `version` of its own.
        if "legal" in data:
            raise Unreadable("this is a match's view, not its record: fetch /api/v1/matches/ID/record.")
        if "code" in data and "detail" in data:
            raise Unreadable(f"this is the service's error reply, not a record: {data['detail']!r:.200}")
    version = _whole(data.get("version"))
    if type(version) is int and version > NEWEST_VERSION:
        raise Unreadable(
            f"record format version {version!r:.20} is newer than this release, which reads up to version "
            f"{NEWEST_VERSION}. Upgrade scopa."
        )
    if version is None or "hands" not in data:
        raise Unreadable('not a Scopa match record, which is an object with "version" and "hands".')
    if type(version) is not int or version < FIRST_VERSION:
        raise Unreadable(
            f"the record's version must be a number from {FIRST_VERSION} to {NEWEST_VERSION}, "
            f"not {version!r:.20}."
        )
    return data


def _rules(options: dict[str, Any]) -> Rules:
    """Any other unknown field can be ignored, but this one would change what the moves earn."""
    for name in options:
        if name not in DEFAULTS:
            raise InvalidRules(f"the option {name!r:.40} is unknown to this release. Upgrade scopa.")
    return Rules.from_dict({name: _whole(value) for name, value in options.items()})


def _as_played(rules: Rules, data: dict[str, Any]) -> Rules:
    """The rules that the seats were shown. The arena records a lone hand as a match of one."""
    if (longer := _optional(data.get("first_hand_of"), dict, "first_hand_of")) is None:
        return rules
    shown = _rules(longer)
    if replace(shown, hands=1) != rules or len(_typed(data["hands"], list, "hands")) > 1:
        raise _Malformed("first_hand_of must be the rules of a one-hand record, but for hands.")
    return shown


def _seat(value: object) -> RecordedSeat:
    seat = _typed(value, dict, "a seat")
    bot = _optional(seat.get("bot"), dict, "a seat's bot")
    return RecordedSeat(
        name=_optional(seat.get("name"), str, "a seat's name"),
        kind=_typed(seat.get("kind"), str, "a seat's kind"),
        side=_typed(seat.get("side"), int, "a seat's side"),
        bot=bot and {name: _whole(field) for name, field in bot.items()},
    )


def _hands(rules: Rules, values: list[object]) -> Iterator[RecordedHand]:
    ply, scores = 0, (0,) * rules.sides
    for number, value in enumerate(values, 1):
        with _at(hand=number):
            data = _typed(value, dict, "a hand")
            moves = _typed(data.get("moves"), list, "moves")
            hand = RecordedHand(
                rules=rules,
                number=number,
                first_ply=ply,
                scores=scores,
                dealer=_typed(data.get("dealer"), int, "dealer"),
                deck=_cards(data.get("deck"), "deck"),
                salt=_hex(data.get("salt"), 32, "salt"),
                commitment=_hex(data.get("commitment"), 64, "commitment").lower(),
                moves=tuple(_move(move, number, index) for index, move in enumerate(moves, 1)),
                points=None if data.get("points") is None else _by_side(rules, data["points"], "points"),
            )
        yield hand
        ply, scores = ply + len(hand.moves), hand.scores_after


def _move(value: object, hand: int, number: int) -> RecordedMove:
    with _at(hand=hand, move=number):
        move = _typed(value, dict, "a move")
        return RecordedMove(
            seat=_typed(move.get("seat"), int, "seat"),
            card=parse_card(_typed(move.get("card"), str, "card")),
            capture=() if move.get("capture") is None else _cards(move["capture"], "capture"),
            auto=bool(_optional(move.get("auto"), bool, "auto")),
        )


@contextmanager
def _at(*, hand: int | None = None, move: int | None = None) -> Iterator[None]:
    try:
        yield
    except InvalidRules as error:
        raise BadRecord(f"in the rules: {error}") from None
    except (_Malformed, NotACard) as error:
        raise BadRecord(str(error), hand=hand, move=move) from None


def _whole(value: Any) -> Any:
    """JSON has one kind of number, and some tools write 3 as 3.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _typed(value: object, kind: type[T], name: str) -> T:
    if value is None:
        raise _Malformed(f"{name} is missing.")
    value = _whole(value)
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise _Malformed(f"{name} must be {_KINDS[kind]}, not {value!r:.40}.")
    if isinstance(value, int) and not 0 <= value < 1_000_000:
        raise _Malformed(f"{name} cannot be {value!r:.40}.")
    return value


def _optional(value: object, kind: type[T], name: str) -> T | None:
    return None if value is None else _typed(value, kind, name)


def _cards(value: object, name: str) -> Cards:
    return tuple(map(parse_card, _typed(value, list, name)))


def _by_side(rules: Rules, value: object, name: str) -> tuple[int, ...]:
    numbers = tuple(_typed(each, int, f"each of {name}") for each in _typed(value, list, name))
    if len(numbers) != rules.sides:
        raise _Malformed(f"{name} must have a number for each of the {rules.sides} sides.")
    return numbers


def _hex(value: object, digits: int, name: str) -> str:
    text = _typed(value, str, name).strip()
    if not re.fullmatch(f"[0-9a-fA-F]{{{digits}}}", text):
        raise _Malformed(f"{name} must be {digits} hex digits.")
    return text
