"""The one door for moves. People, bots and clocks all come through `make_move`."""

from collections.abc import Sequence

from games.core import queries
from games.core.problems import ProblemType
from games.models import Hand, Match, Move
from games.play.endings import finish, outcome_or_play_on, require_playing
from games.play.game import Game
from games.play.turns import begin_turn, deal
from games.play.view import view_of
from games.rules.cards import Card
from games.rules.moves import IllegalMove

WRONG_PLY = ProblemType("wrong_ply", 409, "The match is at another ply. Choose again from `view`.")
NOT_YOUR_TURN = ProblemType(
    "not_your_turn", 409, "It is another seat's turn. Wait until `turn` is your seat."
)
ILLEGAL_MOVE = ProblemType(
    "illegal_move", 422, "The move breaks `rule`. `legal` lists what that card may do."
)


def make_move(
    game: Game, *, seat: int, ply: int, card: Card, capture: Sequence[Card] | None, auto: bool = False
) -> None:
    """Validate and store a move, in a game from `locked` or `snapshots.try_move`.

    Sending a stored move again changes nothing.
    """
    match = game.match
    if _was_made(game, seat, ply, card, capture):
        return
    require_playing(game, seat)
    if ply != match.ply:
        raise WRONG_PLY(
            f"The match is at ply {match.ply}, not {ply}. Choose again from `view`.", view=view_of(game, seat)
        )
    if seat != match.turn:
        raise NOT_YOUR_TURN(view=view_of(game, seat))
    try:
        move = _play(game, card, capture, auto=auto)
    except IllegalMove as error:
        raise ILLEGAL_MOVE(
            str(error), rule=error.rule, legal=[move.to_dict() for move in error.allowed]
        ) from None

    if not game.hand.state.is_over:
        begin_turn(game, move=move)
        return
    game.require_lock()
    _log(game, move)
    if ended := outcome_or_play_on(game):
        finish(game, Match.Ending.TARGET, winner=ended.winner)
    else:
        deal(game)
        begin_turn(game, "scores")


def _play(game: Game, card: Card, capture: Sequence[Card] | None, *, auto: bool) -> Move:
    """Advances the game in memory, and returns the row that is still to be stored."""
    match = game.match
    state = game.hand.state.play(card, capture)
    seat, taken = state.log[-1].seat, "".join(state.log[-1].capture)
    move = Move(match_id=match.id, ply=match.ply, seat=seat, card=card, capture=taken, auto=auto)
    game.hands[-1] = game.hand.advanced(state, auto=auto)
    match.ply += 1
    return move


def _log(game: Game, move: Move) -> None:
    match = game.match
    queries.insert(move)
    if points := game.hand.points:
        Hand.objects.filter(match=match, number=game.hand.number).update(points=points)
        match.scores = [score + gained for score, gained in zip(match.scores, points, strict=True)]


def _was_made(game: Game, seat: int, ply: int, card: Card, capture: Sequence[Card] | None) -> bool:
    if ply >= game.match.ply:
        return False
    hand = next(hand for hand in reversed(game.hands) if hand.first_ply <= ply)
    made = hand.state.log[ply - hand.first_ply]
    if (made.seat, made.card) != (seat, card):
        return False
    try:
        return hand.before(ply).play(card, capture).log[-1] == made
    except IllegalMove:
        return False
