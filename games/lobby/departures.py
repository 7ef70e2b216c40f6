"""Taking a banned or deleted account away from every table."""

from django.db.models import Q

from games.accounts.models import Player
from games.lobby import reservations, tables
from games.models import Match, Seat
from games.models.match import Matches
from games.play.game import locked


def leave_tables(player: Player) -> None:
    for match_id in list(reservations.offered_to(player).values_list("id", flat=True)):
        with locked(match_id) as game:
            if any(seat.awaited_id == player.id for seat in game.seats):
                reservations.decline(game, player, Match.CalledOff.LEFT)
    for match_id in list(Match.objects.unfinished(player).values_list("id", flat=True)):
        with locked(match_id) as game:
            if (seat := game.seat_of(player)) is not None:
                tables.leave(game, seat)


def clear_stragglers() -> None:
    """Those who were seated by a request that was in flight as they left. Until then nobody can join them."""
    seats = Seat.objects.filter(match__in=Match.objects.unfinished())
    at_tables = Q(id__in=seats.values("player")) | Q(id__in=seats.values("reserved_for"))
    for player in Player.objects.filter(at_tables, is_active=False):
        leave_tables(player)


def without_departed(matches: Matches) -> Matches:
    """For lists that offer a table, which must not wait for `clear_stragglers`."""
    return matches.exclude(seats__player__is_active=False)
