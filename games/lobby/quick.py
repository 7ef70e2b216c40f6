"""Quick match. A queue is one waiting table per format, rated or not, which strangers fill."""

import secrets

from django.db import IntegrityError

from games.lobby import tables
from games.models import Match
from games.models.match import Matches
from games.play.endings import turns_missed
from games.play.game import Game, load, locked
from games.players.models import Player
from games.rules.options import Rules

TURN_SECONDS = 30


def join_queue(player: Player, *, format: str, rated: bool) -> Game:
    """Asking again keeps the player's place, or gives the match that has begun meanwhile."""
    queue = Match.objects.filter(kind=Match.Kind.QUICK, format=format, rated=rated)
    # A lap fails only when another player opened or completed a table, so someone always gets on.
    while True:
        # In this order, a table that fills in between is seen by one query or the other.
        waiting = queue.filter(status=Match.Status.WAITING).values_list("id", flat=True).first()
        game = _begun_without(player, queue) or (
            _join(waiting, player) if waiting else _open(player, format, rated)
        )
        if game:
            return game


def _begun_without(player: Player, queue: Matches) -> Game | None:
    """A match in which the player is seated and has yet to move."""
    playing = queue.unfinished(player).filter(status=Match.Status.PLAYING)
    games = map(load, playing.values_list("id", flat=True))
    return next((game for game in games if all(turns_missed(game, game.require_seat(player)))), None)


def _join(match_id: str, player: Player) -> Game | None:
    with locked(match_id) as game:
        tables.expire(game)
        waiting, seat = game.match.status == Match.Status.WAITING, game.seat_of(player)
        if waiting and seat is not None:
            tables.stay_in_queue(game, seat)
        elif waiting:
            # At random, so that two friends cannot make sure of being partners.
            tables.sit(game, player, secrets.choice(game.open_seats).number)
        return game if game.seat_of(player) is not None and not game.match.is_over else None


def _open(player: Player, format: str, rated: bool) -> Game | None:
    rules = Rules.from_dict({"format": format})
    mine = secrets.randbelow(rules.players)
    occupants = [player if seat == mine else None for seat in range(rules.players)]
    try:
        return tables.open_table(
            rules, occupants, kind=Match.Kind.QUICK, rated=rated, public=True, turn_seconds=TURN_SECONDS
        )
    except IntegrityError as error:
        # PostgreSQL names the constraint, SQLite its columns.
        if "quick_table" not in str(error) and "games_match.format" not in str(error):
            raise
        return None
