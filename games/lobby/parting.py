"""Parting those whom a block keeps apart, at tables that still wait. A match that has been dealt goes on."""

from collections import defaultdict

from django.db.models import Q

from games.accounts.models import Player
from games.lobby import reservations, tables
from games.models import Match, Seat
from games.play.game import Game, locked
from games.social.blocks import blocks_among, families


def part_from(blocker: Player) -> None:
    family = families(blocker.person_id)
    unended = Seat.objects.filter(ended_at=None).values("match")
    theirs = unended.filter(player__in=family).union(unended.filter(reserved_for__in=family))
    part_at_tables(Q(match__in=theirs))


def part_at_tables(which: Q | None = None) -> None:
    """By default at all of them, for a block that was stored without this being done."""
    seats = Seat.objects.filter(which or Q(), match__status=Match.Status.WAITING)
    by_table: dict[str, dict[str, Player]] = defaultdict(dict)
    for seat in seats.select_related("player", "reserved_for"):
        if player := seat.player or seat.reserved_for:
            by_table[seat.match_id][player.id] = player
    for match_id, players in by_table.items():
        for blocker, other in sorted(blocks_among(players.values())):
            with locked(match_id) as game:
                if game.match.status == Match.Status.WAITING:
                    _part(game, players[blocker], players[other])


def _part(game: Game, player: Player, other: Player) -> None:
    """The one who blocks gives way, unless it is their table that the other has sat down at."""
    mine, theirs = game.seat_of(player), game.seat_of(other)
    awaited = {seat.awaited_id for seat in game.seats}
    if theirs is not None and player.id in awaited:
        reservations.decline(game, player)
    elif theirs is not None and mine is not None:
        tables.leave(game, theirs if mine == game.match.host else mine)
    elif mine is not None and other.id in awaited:
        tables.leave(game, mine)
