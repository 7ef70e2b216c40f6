"""From JSON values to a Record. Unknown fields outside the rules are ignored."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated, Any

from msgspec import Meta, Struct, ValidationError, convert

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
from games.rules.cards import parse_card
from games.rules.options import DEFAULTS, InvalidRules, Rules

_Count = Annotated[int, Meta(ge=0, lt=1_000_000)]


class _Origin(Struct):
    ply: _Count


# Hands and moves are converted one at a time, so that a fault is named by their numbers.
class _Record(Struct):
    version: int
    rules: dict[str, Any]
    seats: tuple[RecordedSeat, ...]
    hands: list[Any]
    scores: tuple[_Count, ...]
    winner: _Count | None = None
    ending: str | None = None
    ended_by: _Count | None = None
    origin: _Origin | None = None
    first_hand_of: dict[str, Any] | None = None


class _Hand(Struct):
    dealer: _Count
    deck: list[str]
    salt: str
    commitment: str
    moves: list[Any]
    points: tuple[_Count, ...] | None = None


class _Move(Struct):
    seat: _Count
    card: str
    capture: list[str] | None = None
    auto: bool | None = None


def parse_record(value: object) -> Record:
    """Raises Unreadable if this is no record of a known version, and BadRecord if it is a malformed one."""
    recognised = _recognised(value)
    with _at():
        data = convert(recognised, _Record)
        rules = _rules(data.rules)
        if data.version < rules.record_version:
            raise ValueError(f"a record with these rules must have the version {rules.record_version}.")
        return Record(
            rules=rules,
            seats=data.seats,
            hands=tuple(_hands(_as_played(rules, data), data.hands)),
            scores=_by_side(rules, data.scores, "scores"),
            winner=data.winner,
            ending=data.ending,
            ended_by=data.ended_by,
            inherited_plies=data.origin.ply if data.origin else 0,
        )


def _recognised(value: object) -> dict[str, Any]:
    data = value if isinstance(value, dict) else {}
    if "hands" not in data:
        # The two things that are most often saved by mistake. A view has a `version` of its own.
        if "legal" in data:
            raise Unreadable("this is a match's view, not its record: fetch /api/v1/matches/ID/record.")
        if "code" in data and "detail" in data:
            raise Unreadable(f"this is the service's error reply, not a record: {data['detail']!r:.200}")
    version = data.get("version")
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
    return Rules.from_dict(options)


def _as_played(rules: Rules, data: _Record) -> Rules:
    """The rules that the seats were shown. The arena records a lone hand as a match of one."""
    if data.first_hand_of is None:
        return rules
    shown = _rules(data.first_hand_of)
    if replace(shown, hands=1) != rules or len(data.hands) > 1:
        raise ValueError("first_hand_of must be the rules of a one-hand record, but for hands.")
    return shown


def _hands(rules: Rules, values: list[Any]) -> Iterator[RecordedHand]:
    ply, scores = 0, (0,) * rules.sides
    for number, value in enumerate(values, 1):
        with _at(hand=number):
            data = convert(value, _Hand)
            hand = RecordedHand(
                rules=rules,
                number=number,
                first_ply=ply,
                scores=scores,
                dealer=data.dealer,
                deck=tuple(map(parse_card, data.deck)),
                salt=_hex(data.salt, 32, "salt"),
                commitment=_hex(data.commitment, 64, "commitment").lower(),
                moves=tuple(_move(move, number, index) for index, move in enumerate(data.moves, 1)),
                points=None if data.points is None else _by_side(rules, data.points, "points"),
            )
        yield hand
        ply, scores = ply + len(hand.moves), hand.scores_after


def _move(value: object, hand: int, number: int) -> RecordedMove:
    with _at(hand=hand, move=number):
        move = convert(value, _Move)
        capture = tuple(map(parse_card, move.capture or ()))
        return RecordedMove(move.seat, parse_card(move.card), capture, bool(move.auto))


@contextmanager
def _at(*, hand: int | None = None, move: int | None = None) -> Iterator[None]:
    try:
        yield
    except BadRecord:
        raise
    except InvalidRules as error:
        raise BadRecord(f"in the rules: {error}") from None
    except (ValidationError, ValueError) as error:
        raise BadRecord(str(error), hand=hand, move=move) from None


def _by_side(rules: Rules, numbers: tuple[int, ...], name: str) -> tuple[int, ...]:
    if len(numbers) != rules.sides:
        raise ValueError(f"{name} must have a number for each of the {rules.sides} sides.")
    return numbers


def _hex(text: str, digits: int, name: str) -> str:
    if not re.fullmatch(f"[0-9a-fA-F]{{{digits}}}", text.strip()):
        raise ValueError(f"{name} must be {digits} hex digits.")
    return text.strip()
