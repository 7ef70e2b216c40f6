"""How often a seat may let its clock run out."""

from itertools import takewhile

from games.play.game import Game

TIMEOUTS_IN_A_ROW = 3
TIMEOUTS_WHEN_RATED = 6


def turns_missed(game: Game, seat: int) -> list[bool]:
    """For each of the seat's turns so far, whether the server had to play it."""
    return [
        ply in hand.auto
        for hand in game.hands
        for ply, play in enumerate(hand.state.log, hand.first_ply)
        if play.seat == seat and ply >= game.match.origin_ply
    ]


def timeouts_left(game: Game, seat: int) -> int:
    """How many more, one after another, end the seat's match: 1 if the next does."""
    missed = turns_missed(game, seat) if any(hand.auto for hand in game.hands) else []
    left = TIMEOUTS_IN_A_ROW - sum(takewhile(bool, reversed(missed)))
    if game.match.rated:
        left = min(left, TIMEOUTS_WHEN_RATED - sum(missed))
    return max(left, 1)
