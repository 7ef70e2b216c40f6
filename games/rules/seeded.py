"""Deals that a seed decides, for matches between programs. People's decks come from the operating system."""

from hashlib import sha256
from itertools import count
from typing import NamedTuple

from games.rules.cards import DECK, Cards
from games.rules.deal import is_void
from games.rules.options import Rules


class SeededDeal(NamedTuple):
    dealer: int
    deck: Cards
    salt: str


def seeded_deal(rules: Rules, seed: int, number: int) -> SeededDeal:
    """Of hand `number`, from 1."""
    dealer = (int.from_bytes(_digest(seed, "dealer")) + number - 1) % rules.players
    return SeededDeal(dealer, _deck(rules, seed, number), _digest(seed, "salt", number)[:16].hex())


def _deck(rules: Rules, seed: int, number: int) -> Cards:
    """Sorted by hashes, since `random.shuffle` may change between versions of Python."""
    attempts = count()
    while True:
        attempt = next(attempts)
        keys = {card: _digest(seed, "deck", number, attempt, card) for card in DECK}
        deck = tuple(sorted(DECK, key=keys.__getitem__))
        if not is_void(rules, deck):
            return deck


def _digest(*parts: object) -> bytes:
    return sha256(":".join(map(str, parts)).encode()).digest()
