"""An online league deals a table's match when all of its players are there, and say so."""

import time
from collections.abc import Callable
from contextlib import nullcontext

from django.db import transaction

from games.accounts.models import Player
from games.core.problems import NOT_FOUND
from games.lobby.attendance import THERE_FOR
from games.models import Match, Seat
from games.models.match import SHORT_CLOCK
from tournaments.competitions import matches, problems
from tournaments.competitions.models import Competition, Table
from tournaments.competitions.store import Field, find, require_open

READY_SECONDS = THERE_FOR.seconds


def ready_at(table: Table, players_of: Callable[[str], list[str]]) -> list[str]:
    """Those of its players who have said so lately."""
    since = time.time() - READY_SECONDS
    return [each for side in table.entries for each in players_of(side) if table.ready.get(each, 0) > since]


def _table_in_play(competition: Competition, player: Player) -> Table | None:
    tables = competition.tables.filter(match__status=Match.Status.PLAYING)
    return next((table for table in tables if player.id in table.players), None)


def own_table(competition: Competition, round: int, number: int, player: Player) -> Table:
    if not (competition.league and competition.is_online):
        raise NOT_FOUND("Only an online league waits for its players to be ready.")
    table = competition.table(round, number)
    if not competition.members.filter(player=player, entry__in=table.entries).exists():
        raise problems.NOT_YOUR_TABLE()
    return table


@transaction.atomic
def say(competition_id: str, round: int, number: int, player: Player, *, ready: bool) -> None:
    """Saying it again leaves the competition's version alone, so that it does not wake all who poll."""
    competition = find(competition_id, Competition.objects.select_for_update(no_key=True))
    table = own_table(competition, round, number, player)
    if table.done or table.match_id:
        return
    require_open(competition)
    field = Field(competition)
    before = ready_at(table, field.player_ids)
    busy = _busy(competition, [*before, player.id])
    if ready and (player.id in busy or _table_in_play(competition, player)):
        raise problems.ALREADY_PLAYING()
    table.ready = {each: table.ready[each] for each in before if each not in (*busy, player.id)}
    if ready:
        table.ready[player.id] = time.time()
    with nullcontext() if table.ready.keys() == set(before) else competition.changing():
        table.save(update_fields=["ready"])
        if len(table.ready) == competition.rules.players:
            _deal(competition, table, field)


def _busy(competition: Competition, players: list[str]) -> set[str]:
    """Those who would then have two short clocks running."""
    if not (competition.turn_seconds and competition.turn_seconds < SHORT_CLOCK.seconds):
        return set()
    playing = Seat.objects.filter(player__in=players, ended_at=None, match__status=Match.Status.PLAYING)
    return set(playing.filter(match__turn_seconds__lt=SHORT_CLOCK.seconds).values_list("player", flat=True))


def _deal(competition: Competition, table: Table, field: Field) -> None:
    """To the entries as they stand now. Its players are then ready nowhere else."""
    table.players = matches.seating(field, table)
    table.save(update_fields=["players"])
    for other in competition.tables.exclude(ready={}):
        if left := other.ready.keys() & table.players:
            other.ready = {each: at for each, at in other.ready.items() if each not in left}
            other.save(update_fields=["ready"])
    players = Player.objects.in_bulk(table.players)
    matches.deal(competition, table, [players[each] for each in table.players])
