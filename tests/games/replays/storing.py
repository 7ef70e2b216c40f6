"""Puts a record into the database as a live match, through the service's own doors."""

from django.db import transaction

from games.accounts.builtin import BOTS
from games.accounts.models import Player
from games.lobby.tables import lay_table
from games.models import Match
from games.play.endings import finish
from games.play.turns import start
from games.records.parsing import parse_record
from games.replays.copying import copy_hands, replayed


@transaction.atomic
def store(record, *occupants, finished=True, **details):
    """`occupants` are callers or bots' levels. Unless `finished`, the record must stop within a hand."""
    record = parse_record(record)
    seated = [BOTS[each] if isinstance(each, str) else Player.objects.get(id=each.id) for each in occupants]
    game = lay_table(record.rules, seated + [BOTS["easy"]] * (record.rules.players - len(seated)), **details)
    copy_hands(game, [replayed(hand) for hand in record.hands])
    start(game)
    if finished:
        finish(game, Match.Ending(record.ending), winner=record.winner, ended_by=record.ended_by)
    return f"/matches/{game.match.id}"
