"""Quick match. A queue, one per format, rated or not, is a line of waiting tables that strangers fill."""

from dataclasses import dataclass

from django.db import transaction

from games.lobby import tables
from games.models import Match, Queue
from games.models.match import Matches
from games.play.endings import turns_missed
from games.play.game import Game, load, locked
from games.players.models import Player
from games.rules.options import Rules

TURN_SECONDS = 30


@dataclass(frozen=True)
class Wish:
    """Who wants a place, and on what terms."""

    player: Player
    people_only: bool
    lease_seconds: int | None

    def suits(self, game: Game) -> bool:
        """Whether this player and those at the table may be dealt in together."""
        others = [seat for seat in game.people if seat.player_id != self.player.id]
        if self.people_only and any(_is_program(seat.player) for seat in others):
            return False
        return not (_is_program(self.player) and any(seat.people_only for seat in others))


@transaction.atomic
def join_queue(
    player: Player, *, format: str, rated: bool, bot_accounts: bool = True, lease_seconds: int | None = None
) -> Game:
    """Asking again keeps the player's place, or gives the match that has begun meanwhile."""
    # One at a time, or two who arrive together would each open a table and wait for the other.
    Queue.objects.select_for_update().get_or_create(format=format, rated=rated)
    queue = Match.objects.filter(kind=Match.Kind.QUICK, format=format, rated=rated)
    if begun := _begun_without(player, queue):
        return begun
    wish = Wish(player, not bot_accounts, lease_seconds)
    waiting = queue.filter(status=Match.Status.WAITING).order_by("created_at").values_list("id", flat=True)
    for match_id in [*waiting.filter(seats__player=player), *waiting.exclude(seats__player=player)]:
        if game := _join(match_id, wish):
            return game
    return _open(wish, format, rated)


def _begun_without(player: Player, queue: Matches) -> Game | None:
    """A match in which the player is seated and has yet to move."""
    playing = queue.unfinished(player).filter(status=Match.Status.PLAYING)
    games = map(load, playing.values_list("id", flat=True))
    return next((game for game in games if all(turns_missed(game, game.require_seat(player)))), None)


def _join(match_id: str, wish: Wish) -> Game | None:
    with locked(match_id) as game:
        tables.expire(game)
        if game.match.status != Match.Status.WAITING:
            return None
        if not wish.suits(game):
            if (seat := game.seat_of(wish.player)) is not None:
                tables.leave(game, seat)
            return None
        tables.sit(game, wish.player)
        return _hold(game, wish)


def _open(wish: Wish, format: str, rated: bool) -> Game:
    rules = Rules.from_dict({"format": format})
    occupants = [wish.player, *[None] * (rules.players - 1)]
    game = tables.lay_table(
        rules, occupants, kind=Match.Kind.QUICK, rated=rated, public=True, turn_seconds=TURN_SECONDS
    )
    return _hold(game, wish)


def _hold(game: Game, wish: Wish) -> Game:
    seat = game.require_seat(wish.player)
    game.seats[seat].people_only = wish.people_only
    tables.stay(game, seat, wish.lease_seconds)
    return game


def _is_program(player: Player | None) -> bool:
    return player is not None and player.kind == Player.Kind.ENGINE
