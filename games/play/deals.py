"""Where a match's next deck comes from, and who may see it yet. Each kind of match names its `Deals`."""

import secrets
from typing import NamedTuple

from games.play.game import Game
from games.rules.cards import Cards
from games.rules.deal import shuffle

_system_random = secrets.SystemRandom()


class Deal(NamedTuple):
    dealer: int
    deck: Cards
    salt: str


class Deals:
    """Fresh from the operating system, so a hand is no secret once it is played out."""

    def next(self, game: Game) -> Deal:
        rules = game.match.rules
        dealer = rules.seat_after(game.hand.state.dealer) if game.hands else secrets.randbelow(rules.players)
        return Deal(dealer, shuffle(rules, _system_random), new_salt())

    def are_sealed(self, game: Game) -> bool:
        """Whether other tables are still playing these decks.

        If so, only the match's own seats see any of its cards, and its record waits.
        """
        return False


def new_salt() -> str:
    return secrets.token_hex(16)
