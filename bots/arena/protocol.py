"""The engine protocol's two kinds of line, read with suspicion: a view in, a move out."""

import json
from collections.abc import Iterable
from typing import Any

from games.rules.captures import captures
from games.rules.cards import DECK, Card, NotACard, parse_card
from games.rules.moves import IllegalMove, Move, resolve
from games.rules.options import InvalidRules, Rules
from games.rules.view import View

LONGEST_LINE = 2**20  # characters; the largest real view is under a tenth of this
HIGHEST_SCORE = 999


class BadLine(ValueError):
    pass


def is_answer(line: str) -> bool:
    """Whether an engine means it as its move, or as its refusal to move. The rest is chatter."""
    try:
        return not _json_object(line).keys().isdisjoint(("card", "error"))
    except BadLine:
        return len(line) > LONGEST_LINE  # too long to tell, and refused as an answer


def read_move(line: str, view: View) -> Move:
    """The legal move that an engine's answer means."""
    answer, hand = _json_object(line), view["hand"]
    try:
        card = parse_card(_field(answer, "card", str))
        capture = None if answer.get("capture") is None else _cards(answer, "capture")
        return resolve(
            Rules.from_dict(view["rules"]), tuple(hand["cards"]), tuple(hand["table"]), card, capture
        )
    except (NotACard, IllegalMove) as error:
        raise BadLine(str(error)) from None


def read_view(line: str) -> View:
    """The parts of a view that bots read, checked so that the kernel can trust them."""
    sent = _json_object(line)
    try:
        rules = Rules.from_dict(_field(sent, "rules", dict))
        if not _field(sent, "legal", list):
            raise BadLine("There is no legal move: it is not this seat's turn.")
        view = {
            "rules": rules.to_dict(),
            "seat": _number(sent, "seat", rules.players - 1),
            "scores": _numbers(sent, "scores", rules.sides, HIGHEST_SCORE),
            "hand": _hand(_field(sent, "hand", dict), rules),
            "legal": [_move(move) for move in sent["legal"]],
        }
    except (NotACard, InvalidRules) as error:
        raise BadLine(str(error)) from None
    _check_cards(view)
    _check_hand_sizes(view, rules)
    _check_legal(view, rules)
    return view


def _hand(hand: dict[str, Any], rules: Rules) -> dict[str, Any]:
    piles = _field(hand, "piles", list)
    if len(piles) != rules.sides:
        raise BadLine(f"piles must have {rules.sides} lists, one for each side.")
    return {
        # Only a match of so many hands depends on it.
        "number": _number(hand, "number", rules.hands) if rules.hands else 1,
        "dealer": _number(hand, "dealer", rules.players - 1),
        "cards": _cards(hand, "cards"),
        "table": _cards(hand, "table"),
        "held": _numbers(hand, "held", rules.players, len(DECK)),
        "stock": _number(hand, "stock", len(DECK)),
        "piles": [_cards({"piles": pile}, "piles") for pile in piles],
        "scope": _numbers(hand, "scope", rules.sides, len(DECK)),
        "log": [
            {**_move(play), "seat": _number(play, "seat", rules.players - 1)}
            for play in _field(hand, "log", list)
        ],
    }


def _check_cards(view: View) -> None:
    hand = view["hand"]
    seen = _distinct([*hand["cards"], *hand["table"], *(card for pile in hand["piles"] for card in pile)])
    total = len(seen) + sum(hand["held"]) - hand["held"][view["seat"]] + hand["stock"]
    if total != len(DECK):
        raise BadLine(f"The hands, table, piles and stock have {total} cards between them, not {len(DECK)}.")


def _check_hand_sizes(view: View, rules: Rules) -> None:
    hand, seat = view["hand"], view["seat"]
    own, sizes = len(hand["cards"]), hand["held"][seat:] + hand["held"][:seat]
    in_step = sizes == sorted(sizes, reverse=True) and sizes[0] == own and sizes[-1] >= own - 1
    if not (in_step and 1 <= own <= rules.first_packet):
        raise BadLine(
            f"held is {hand['held']}, which cannot be when seat {seat} is to play from {own} cards."
        )
    if hand["stock"] % (rules.packet * rules.players) or (hand["stock"] and not rules.first_stock):
        raise BadLine(f"A stock of {hand['stock']} cards cannot be dealt under these rules.")


def _check_legal(view: View, rules: Rules) -> None:
    held, table = view["hand"]["cards"], tuple(view["hand"]["table"])
    allowed = {(card, frozenset(taken)) for card in held for taken in captures(rules, card, table)}
    if allowed != {(move["card"], frozenset(move["capture"])) for move in view["legal"]}:
        raise BadLine("legal is not the list of moves that these cards have on this table.")


def _json_object(line: str) -> dict[str, Any]:
    if len(line) > LONGEST_LINE:
        raise BadLine(f"The line is longer than {LONGEST_LINE:,} characters.")
    try:
        value = json.loads(line)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise BadLine("The line is not one JSON object.")
    return value


def _field(source: object, name: str, kind: type) -> Any:
    if not isinstance(source, dict) or type(source.get(name)) is not kind:
        kinds = {dict: "an object", list: "a list", str: "text", int: "a whole number"}
        raise BadLine(f"{name} is missing, or is not {kinds[kind]}.")
    return source[name]


def _number(source: object, name: str, most: int) -> int:
    number: int = _field(source, name, int)
    if not 0 <= number <= most:
        raise BadLine(f"{name} must be from 0 to {most}.")
    return number


def _numbers(source: object, name: str, length: int, most: int) -> list[int]:
    numbers = _field(source, name, list)
    if len(numbers) != length or any(type(number) is not int for number in numbers):
        raise BadLine(f"{name} must be {length} whole numbers.")
    return [_number({name: number}, name, most) for number in numbers]


def _cards(source: object, name: str) -> list[Card]:
    return [parse_card(card) for card in _field(source, name, list)]


def _move(source: object) -> dict[str, Any]:
    card, *capture = _distinct([parse_card(_field(source, "card", str)), *_cards(source, "capture")])
    return {"card": card, "capture": capture}


def _distinct(cards: Iterable[Card]) -> list[Card]:
    seen: list[Card] = []
    for card in cards:
        if card in seen:
            raise BadLine(f"{card} is in two places.")
        seen.append(card)
    return seen
