"""Quick match. A queue is one waiting table per format, rated or not, which strangers fill."""

import secrets

from django.db import IntegrityError

from games.lobby import tables
from games.models import Match
from games.play.game import Game, locked
from games.players.models import Player
from games.rules.options import Rules

TURN_SECONDS = 30


def join_queue(player: Player, *, format: str, rated: bool) -> Game:
    """Asking again while waiting keeps the player's place."""
    queue = Match.objects.filter(
        kind=Match.Kind.QUICK, status=Match.Status.WAITING, format=format, rated=rated
    )
    # Each lap that fails means that another player opened or completed a table, so someone always gets on.
    while True:
        match_id = queue.values_list("id", flat=True).first()
        game = _join(match_id, player) if match_id else _open(player, format, rated)
        if game:
            return game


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
    occupants = [player, *[None] * (rules.players - 1)]
    try:
        return tables.open_table(
            rules, occupants, kind=Match.Kind.QUICK, rated=rated, public=True, turn_seconds=TURN_SECONDS
        )
    except IntegrityError as error:
        # PostgreSQL names the constraint, SQLite its columns.
        if "quick_table" not in str(error) and "games_match.format" not in str(error):
            raise
        return None
