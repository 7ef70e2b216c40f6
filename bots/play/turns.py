"""Taking the turns that fall to the server: a built-in bot's, and one whose clock has run out."""

from datetime import timedelta

from django.dispatch import Signal

from games.accounts.builtin import Bot, current, is_shipped
from games.core.jobs import Jobs
from games.models import Match
from games.play import clocks, snapshots
from games.play.askers import opener
from games.play.game import Game, load, locked
from games.play.moves import make_move
from games.play.view import play_view
from games.rules.fairness import bot_seed
from games.rules.moves import Move

bot_moved = Signal()


def needs_search(game: Game) -> bool:
    bot = game.match.turn is not None and game.seats[game.match.turn].bot
    return bool(bot and bot.budget)


def take_turn_again(game: Game) -> None:
    """A try for the sweep. During an outage it does not count."""
    if clocks.in_outage():
        take_turn(game)
    else:
        TURNS.attempt(game.match, lambda _: take_turn(game))


def take_turn(game: Game, *, think: bool = True) -> None:
    """The search runs outside the lock. If the match has moved on meanwhile, its answer is dropped."""
    seat, ply = game.match.turn, game.match.ply
    if seat is None:
        return

    def move_of(player: Bot) -> Move:
        if not think:
            return game.hand.state.legal_moves()[0]
        # Imported late, so that web processes, which only send tasks, never load the kernel.
        from bots.engine.players import choose

        return choose(play_view(game, seat), player, bot_seed(game.hand.salt, ply))

    if bot := game.seats[seat].bot:
        # Only a later release can have seated a version that is unknown here. The stand-in is marked `auto`.
        player = bot if is_shipped(bot) else current(bot.level)
        (card, capture), auto = move_of(player), not think or player != bot

        def make(latest: Game) -> None:
            if (latest.match.ply, latest.match.turn) == (ply, seat):
                make_move(latest, seat=seat, ply=ply, card=card, capture=capture, auto=auto)

        if not snapshots.try_move(game, make):
            with locked(game.match.id) as latest:
                make(latest)
        bot_moved.send(None)
    elif clocks.is_overdue(game.match):
        stand_in = move_of(current("standard"))
        with locked(game.match.id) as latest:
            clocks.time_out(latest, ply=ply, stand_in=stand_in)


def _play_any_move(match: Match) -> None:
    if (game := load(match.id)).match.ply == match.ply:
        take_turn(game, think=False)


_RETRY_AFTER = timedelta(seconds=3)
TURNS = Jobs(
    Match,
    _RETRY_AFTER,
    [_RETRY_AFTER] * 2,
    _play_any_move,
    order=["due_at"],
    same=["ply", "status"],
    asker=opener("pk"),
    each=50,  # the broker is first come, first served, and a worker sees to these well before the next sweep
)
