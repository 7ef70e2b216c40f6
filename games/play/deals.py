"""Where a match's next deck comes from, and who may see it yet. Each kind of match names its `Deals`."""

import secrets
from typing import NamedTuple

from games.models import SharedDeals
from games.models.log import unpack
from games.play.game import Game
from games.rules.cards import Cards
from games.rules.deal import shuffle
from games.rules.options import Rules

_system_random = secrets.SystemRandom()


class HandSetup(NamedTuple):
    dealer: int
    deck: Cards
    salt: str


class Deals:
    """Fresh from the operating system, so a hand is no secret once it is played out."""

    def next(self, game: Game) -> HandSetup:
        rules = game.match.rules
        dealer = rules.seat_after(game.hand.state.dealer) if game.hands else secrets.randbelow(rules.players)
        return HandSetup(dealer, shuffle(rules, _system_random), new_salt())

    def are_sealed(self, game: Game) -> bool:
        """Whether other tables are still playing these decks.

        If so, only the match's own seats see its cards or its score, and its record waits.
        """
        return False


class DuplicateDeals(Deals):
    """The same decks and dealers as the round's other tables."""

    def next(self, game: Game) -> HandSetup:
        assert game.match.shared_deals
        dealer, deck = game.match.shared_deals.hands[len(game.hands)]
        # Each table has its own salt, so its commitments and its stand-in's seeds say nothing of another's.
        return HandSetup(dealer, unpack(deck), new_salt())

    def are_sealed(self, game: Game) -> bool:
        return game.match.sealed


def share_deals(rules: Rules) -> SharedDeals:
    assert rules.hands, "tables can share only a fixed number of hands"
    hands, dealer = [], secrets.randbelow(rules.players)
    for _ in range(rules.hands):
        hands.append((dealer, "".join(shuffle(rules, _system_random))))
        dealer = rules.seat_after(dealer)
    return SharedDeals.objects.create(hands=hands)


def new_salt() -> str:
    return secrets.token_hex(16)
