"""Play from here: a practice match that begins as a copy of a finished one."""

from dataclasses import replace
from typing import Any

from django.db import transaction

from games.accounts.builtin import BOTS, bot_named
from games.accounts.models import Player
from games.core.problems import ProblemType
from games.lobby.tables import Occupant, lay_table
from games.models import Match
from games.play import records
from games.play.deals import new_salt
from games.play.game import Game
from games.play.turns import start
from games.records.parsing import parse_record
from games.records.record import Record, RecordedHand, RecordedSeat
from games.replays.copying import copy_hands, replayed

STAND_IN = "expert"
NO_SUCH_POSITION = ProblemType("no_such_position", 422, "The match has no such ply or seat to play from.")


def branch(
    player: Player, match_id: str, *, ply: int, seat: int | None, bot: str | None, **details: Any
) -> Game:
    """`details` are further Match fields."""
    stored = records.finished_record(match_id)  # as anyone may see it, since anyone may watch the copy
    record = parse_record(stored)
    current = _hand_at(record, ply)
    if seat is None:
        own = (number for number, each in enumerate(stored["seats"]) if each.get("id") == player.id)
        seat = next(own, (current.dealer + 1 + ply - current.first_ply) % record.rules.players)
    if seat >= record.rules.players:
        raise NO_SUCH_POSITION(f"Choose a seat from 0 to {record.rules.players - 1}.")
    occupants: list[Occupant] = [bot_named(bot or _level_for(each)) for each in record.seats]
    occupants[seat] = player
    # The old salt is public by now, and the bots' seeds must not be.
    begun = replace(current, salt=new_salt(), moves=current.moves[: ply - current.first_ply])
    hands = [replayed(hand) for hand in (*record.hands[: current.number - 1], begun)]

    with transaction.atomic():
        game = lay_table(
            record.rules, occupants, kind=Match.Kind.PRACTICE, host=seat, origin_match=match_id, **details
        )
        copy_hands(game, hands)
        game.match.origin_ply = ply
        game.match.save(update_fields=("ply", "origin_ply"))
        start(game)
    return game


def _hand_at(record: Record, ply: int) -> RecordedHand:
    final = record.hands[-1]
    # A match that was conceded can also be taken up where it stopped.
    last_ply = final.first_ply + len(final.moves) - (final.points is not None)
    if ply > last_ply:
        raise NO_SUCH_POSITION(f"Choose a ply from 0 to {last_ply}.")
    return next(hand for hand in reversed(record.hands) if hand.first_ply <= ply)


def _level_for(seat: RecordedSeat) -> str:
    level = seat.bot["level"] if seat.bot else None
    return level if level in BOTS else STAND_IN
