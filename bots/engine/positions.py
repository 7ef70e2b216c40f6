"""From a seat's view to the kernel's position, and from the kernel's moves back to the view's."""

from functools import lru_cache

import numpy as np

from bots.engine.kernel.bits import BIT, DECK, lowest_cards, mask_of
from bots.engine.kernel.position import POSITION, Positions
from games.rules.deal import OPENING_DEAL
from games.rules.moves import Move
from games.rules.options import SWITCHES, Rules
from games.rules.view import View


def new_positions(rules: Rules, count: int) -> Positions:
    """Positions under these rules, with no cards in them."""
    return _blank(rules).repeat(count)


@lru_cache(maxsize=256)
def _blank(rules: Rules) -> Positions:
    blank = np.zeros(1, POSITION)
    blank["players"], blank["sides"] = rules.players, rules.sides
    blank["first_packet"], blank["first_table"] = map(sum, zip(*OPENING_DEAL[rules.format], strict=True))
    blank["fewest"], blank["fifteen"] = rules.capture == "fewest", rules.capture == "fifteen"
    for switch in SWITCHES:
        blank[switch] = getattr(rules, switch)
    return blank


def rules_of(view: View) -> Rules:
    return Rules.from_dict(view["rules"])


def read_position(view: View, *, room: int = 0) -> Positions:
    """The position of the seat in turn, then `room` more for the kernel to work in.

    The unseen cards go to the other seats in the order of the deck, so that only their number tells.
    """
    rules, seat, hand = rules_of(view), view["seat"], view["hand"]
    own, table, piles = mask_of(hand["cards"]), mask_of(hand["table"]), list(map(mask_of, hand["piles"]))
    hidden = DECK & ~(own + table + sum(piles))
    held = [own] * rules.players
    for other, size in enumerate(hand["held"]):
        if other != seat:
            held[other] = lowest_cards(hidden, size)
            hidden ^= held[other]
    capturers = (play["seat"] for play in reversed(hand["log"]) if play["capture"])

    positions = new_positions(rules, 1 + room)
    position = positions[0]
    position["table"], position["turn"], position["stock_size"] = table, seat, hand["stock"]
    position["held"][: rules.players] = held
    position["piles"][: rules.sides] = piles
    position["scope"][: rules.sides] = hand["scope"]
    position["last_capture"] = rules.side_of(next(capturers, hand["dealer"]))
    position["plays_left"] = sum(hand["held"]) + hand["stock"]
    return positions


def legal_moves(view: View) -> dict[int, Move]:
    """The view's moves under their masks, in an order that does not depend on the view's."""
    moves = (Move(move["card"], tuple(move["capture"])) for move in view["legal"])
    return dict(sorted((BIT[move.card] | mask_of(move.capture), move) for move in moves))
