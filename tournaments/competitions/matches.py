"""Bringing a competition's matches into line with it: dealing, calling off, unsealing and hiding them.

The work is done in short transactions, so that on SQLite no move waits for a whole round. It is safe to do
twice, and `unsettled` stays set until it is all done, so the sweep finishes whatever is cut short.
"""

import time
from dataclasses import replace

from django.db import connection, transaction
from django.db.models import Q, QuerySet

from games.accounts.models import Player
from games.core import signals
from games.lobby.tables import open_table
from games.models import Match
from games.play import game as games
from games.play.endings import abort
from tournaments.competitions.models import Competition, Table
from tournaments.competitions.store import Field, locked
from tournaments.ratings import totals

TABLES_A_STEP = 12
MATCHES_A_STEP = 4
STEP_SECONDS = 0.04
PAUSE_SECONDS = 0.025  # a writer that has waited for one step is trying again at least this often
REASONS = (Match.CalledOff.CANCELLED, Match.CalledOff.DECIDED, Match.CalledOff.REDRAWN)


def settle(competition_id: str, *, seconds: float = float("inf")) -> bool:
    """Says whether it got to the end in time."""
    give_up_at = time.monotonic() + seconds
    while competition := Competition.objects.filter(id=competition_id, unsettled=True).first():
        if time.monotonic() > give_up_at:
            return False
        if competition.recalled:
            _recall(competition_id, competition.recalled[:MATCHES_A_STEP])
        elif match_ids := _to_hide_or_show(competition):
            with transaction.atomic():
                totals.set_public(match_ids, competition.public)
        # One match a transaction, since each locks rows of the ratings in an order of its own.
        elif match_ids := list((_to_call_off(competition) or _to_unseal(competition))[:MATCHES_A_STEP]):
            for match_id in match_ids:
                _release(competition, match_id)
        elif not _deal_some(competition_id):
            break
        if connection.vendor == "sqlite" and not connection.in_atomic_block:
            time.sleep(PAUSE_SECONDS)
    return True


def _to_hide_or_show(competition: Competition) -> list[str]:
    """Its matches are as public as it is. That decides who is shown them, and who is told its id."""
    tables, wrong = competition.tables.order_by(), not competition.public
    latest = tables.filter(match__public=wrong).values_list("match", flat=True)[: totals.MATCHES_A_STEP]
    ties = tables.values_list("earlier_matches", flat=True) if competition.is_knockout else ()
    earlier = Match.objects.filter(id__in=[each for tie in ties for each in tie], public=wrong)
    return [*latest, *earlier.values_list("id", flat=True)]


def _to_call_off(competition: Competition) -> QuerySet[Table, str]:
    """A rated match is always played out, or an organiser could save a player from a loss."""
    needless = Q() if competition.is_over else Q(done=True)
    tables = competition.tables.filter(needless, match__status=Match.Status.PLAYING, match__rated=False)
    return tables.values_list("match", flat=True)


def _to_unseal(competition: Competition) -> QuerySet[Table, str]:
    ended = competition.round - competition.round_in_play
    return competition.tables.filter(round__lte=ended, match__sealed=True).values_list("match", flat=True)


def _release(competition: Competition, match_id: str) -> None:
    if table := competition.tables.filter(match=match_id).first():  # unless its draw has just been taken back
        why = Match.CalledOff.DECIDED if table.done else Match.CalledOff.CANCELLED
        _call_off(match_id, why, unseal=_to_unseal(competition).filter(match=match_id).exists())


def _recall(competition_id: str, match_ids: list[str]) -> None:
    """They are made private for good, since no table is left by which to hide them later."""
    for match_id in match_ids:
        _call_off(match_id, Match.CalledOff.REDRAWN, unseal=True)
    with transaction.atomic():
        totals.set_public(match_ids, False)
    with locked(competition_id) as competition:
        competition.recalled = [each for each in competition.recalled if each not in match_ids]


def _call_off(match_id: str, why: Match.CalledOff, *, unseal: bool) -> None:
    with games.locked(match_id) as game:
        if not game.match.is_over:
            abort(game, why)
        if unseal and game.match.sealed:
            game.match.sealed = False
            game.save("sealed")
            signals.match_unsealing.send(None, game=game)


def _deal_some(competition_id: str) -> bool:
    """Says whether there is more to do."""
    with locked(competition_id) as competition:
        if competition.recalled:
            return True  # their players are not free yet
        stop_at = time.monotonic() + STEP_SECONDS
        waiting = competition.tables.filter(round=competition.round, match=None, done=False)
        is_due = competition.is_online and competition.round_in_play and not competition.league
        tables = list(waiting[:TABLES_A_STEP]) if is_due else []
        players = Player.objects.in_bulk([player for table in tables for player in table.players])
        shared = competition.past.get(number=competition.round).shared_deals_id if tables else None
        for table in tables:
            deal(competition, table, [players[each] for each in table.players], shared)
            if time.monotonic() > stop_at:
                break
        competition.unsettled = bool(
            tables or _to_hide_or_show(competition) or _to_call_off(competition) or _to_unseal(competition)
        )
        return competition.unsettled


def seating(field: Field, table: Table) -> list[str]:
    """Its entries' players by seat, with partners opposite each other."""
    return [player for seats in zip(*map(field.player_ids, table.everyone), strict=True) for player in seats]


def deal(
    competition: Competition, table: Table, players: list[Player], shared_deals: int | None = None
) -> None:
    contest = Match.Contest.KNOCKOUT if competition.is_knockout else Match.Contest.LEAGUE
    game = open_table(
        replace(competition.rules, hands=1) if table.earlier_matches else competition.rules,
        players,
        kind=Match.Kind.TOURNAMENT,
        competition=competition.id,
        contest=Match.Contest.DUPLICATE if competition.duplicate else contest,
        shared_deals_id=shared_deals,
        sealed=competition.duplicate,
        rated=competition.rated,
        public=competition.public,
        turn_seconds=competition.turn_seconds,
    )
    Table.objects.filter(id=table.id).update(match=game.match)
