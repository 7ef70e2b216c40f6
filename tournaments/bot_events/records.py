"""The record of a match between built-in bots, in the same form as a live match's."""

from typing import Any

from games.models import Match
from games.play.sources import Recorded
from games.play.view import timestamp
from games.records.writing import write_record
from tournaments.bot_events.packing import unpack
from tournaments.models import Fixture


def find(match_id: str) -> Recorded | None:
    packed = Fixture.objects.filter(id=match_id, live=False, hands__gt=0)  # one forfeited unplayed has none
    fixture = packed.select_related("tournament", "home", "away").first()
    return Recorded(Match.Status.FINISHED, record_of(fixture)) if fixture else None


def record_of(fixture: Fixture) -> dict[str, Any]:
    rules, sides = fixture.tournament.rules, (fixture.home.describe(), fixture.away.describe())
    seats = [sides[rules.side_of(seat)] for seat in range(rules.players)]
    record = write_record(rules, seats, list(unpack(bytes(fixture.play))), fixture.winner)
    return {"version": record["version"], "id": fixture.id, **record, "ended_at": timestamp(fixture.ended_at)}
