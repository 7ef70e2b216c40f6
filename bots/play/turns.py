"""Taking the turns that fall to the server: a built-in bot's, and one whose clock has run out."""

import logging

from django.db import InterfaceError, OperationalError
from django.db.models import F
from django.dispatch import Signal

from games.accounts.builtin import Bot, current, is_shipped
from games.models import Match
from games.play import clocks, snapshots
from games.play.game import Game, locked
from games.play.moves import make_move
from games.play.view import play_view
from games.rules.fairness import bot_seed
from games.rules.moves import Move

logger = logging.getLogger(__name__)

MAX_ATTEMPTS = 3

bot_moved = Signal()


def needs_search(game: Game) -> bool:
    bot = game.match.turn is not None and game.seats[game.match.turn].bot
    return bool(bot and bot.budget)


def take_turn_again(game: Game) -> None:
    """A try for the sweeper. It counts towards MAX_ATTEMPTS unless it is the database that fails."""
    if clocks.in_outage():
        take_turn(game)
        return
    turn = Match.objects.filter(id=game.match.id, ply=game.match.ply)
    # Counted before the try, so that one which kills the worker is counted too.
    turn.update(attempts=F("attempts") + 1)
    game.match.attempts += 1
    try:
        take_turn(game)
    except (OperationalError, InterfaceError):
        turn.filter(attempts__gt=0).update(attempts=F("attempts") - 1)
        raise


def take_turn(game: Game) -> None:
    """The search runs outside the lock. If the match has moved on meanwhile, its answer is dropped."""
    seat, ply = game.match.turn, game.match.ply
    if seat is None:
        return
    if bot := game.seats[seat].bot:
        # Only a later release can have seated a version that is unknown here. The stand-in is marked `auto`.
        player = bot if is_shipped(bot) else current(bot.level)
        move = _think(game, seat, player)
        auto = move is None or player != bot
        card, capture = move or _any_legal_move(game)

        def make(latest: Game) -> None:
            if (latest.match.ply, latest.match.turn) == (ply, seat):
                make_move(latest, seat=seat, ply=ply, card=card, capture=capture, auto=auto)

        if not snapshots.try_move(game, make):
            with locked(game.match.id) as latest:
                make(latest)
        bot_moved.send(None)
    elif clocks.is_overdue(game.match):
        stand_in = _think(game, seat, current("standard")) or _any_legal_move(game)
        with locked(game.match.id) as latest:
            clocks.time_out(latest, ply=ply, stand_in=stand_in)


def _think(game: Game, seat: int, bot: Bot) -> Move | None:
    """None once thinking has failed too often to try again."""
    if game.match.attempts > MAX_ATTEMPTS:
        logger.error(
            "%s failed %d times at ply %d of %s.", bot.level, MAX_ATTEMPTS, game.match.ply, game.match
        )
        return None
    # Imported late, so that web processes, which only send tasks, never load the kernel.
    from bots.engine.players import choose

    return choose(play_view(game, seat), bot, bot_seed(game.hand.salt, game.match.ply))


def _any_legal_move(game: Game) -> Move:
    return game.hand.state.legal_moves()[0]
