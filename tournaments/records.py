"""The record of a match between built-in bots, in the same form as a live match's."""

from typing import Any

from games.models import Match
from games.play.view import timestamp
from games.rules.fairness import commitment
from games.sources import Recorded
from tournaments.models import Fixture
from tournaments.packing import PackedHand, unpack


def find(match_id: str) -> Recorded | None:
    packed = Fixture.objects.filter(id=match_id, live=False, ended_at__isnull=False)
    fixture = packed.select_related("tournament", "home", "away").first()
    return Recorded(Match.Status.FINISHED, record_of(fixture)) if fixture else None


def record_of(fixture: Fixture) -> dict[str, Any]:
    rules = fixture.tournament.rules
    sides = [fixture.home.describe() | {"side": 0}, fixture.away.describe() | {"side": 1}]
    return {
        "version": rules.record_version,
        "id": fixture.id,
        "rules": rules.to_dict(),
        "seats": [sides[rules.side_of(seat)] for seat in range(rules.players)],
        "hands": [_hand(hand, rules.players) for hand in unpack(bytes(fixture.play))],
        "scores": [fixture.home_points, fixture.away_points],
        "winner": fixture.winner,
        "ending": fixture.ending,
        "ended_at": timestamp(fixture.ended_at),
    }


def _hand(hand: PackedHand, players: int) -> dict[str, Any]:
    moves = enumerate(hand.moves, hand.dealer + 1)
    return {
        "dealer": hand.dealer,
        "deck": list(hand.deck),
        "salt": hand.salt,
        "commitment": commitment(hand.salt, hand.deck),
        "moves": [{"seat": turn % players, **move.to_dict()} for turn, move in moves],
        "points": list(hand.points),
    }
