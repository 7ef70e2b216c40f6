"""Stored matches between built-in bots, as records, and a bot account's tournaments for its download."""

from collections.abc import Iterable
from typing import Any

from django.db.models import F

from games.accounts.models import Player
from games.accounts.personal_data import Row, part, rows
from games.models import Match
from games.play.records import SOURCES, Recorded
from games.play.view import timestamp
from games.records.writing import write_record
from tournaments.bot_events.packing import unpack
from tournaments.models import Entrant, Fixture


def find(match_id: str) -> Recorded | None:
    packed = Fixture.objects.filter(id=match_id, live=False, hands__gt=0)  # one forfeited unplayed has none
    fixture = packed.select_related("tournament", "home", "away").first()
    return Recorded(Match.Status.FINISHED, record_of(fixture)) if fixture else None


def record_of(fixture: Fixture) -> dict[str, Any]:
    rules, sides = fixture.tournament.rules, (fixture.home.describe(), fixture.away.describe())
    seats = [sides[rules.side_of(seat)] for seat in range(rules.players)]
    record = write_record(rules, seats, list(unpack(bytes(fixture.play))), fixture.winner)
    return {"version": record["version"], "id": fixture.id, **record, "ended_at": timestamp(fixture.ended_at)}


@part("tournaments", "tournaments.Contender.account")
def _tournaments(player: Player) -> Iterable[Row]:
    return rows(Entrant.objects.filter(contender__account=player), "tournament", name=F("tournament__name"))


SOURCES.append(find)
