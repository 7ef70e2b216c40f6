"""A notice says where a match stands. It is all that travels between processes, and holds no card."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from typing import NamedTuple, Self

from django.db.models import Q

from games.models import Match, Seat


class Notice(NamedTuple):
    match: str
    version: int
    status: str
    turn: int | None
    # The rest is for account streams.
    ply: int = 0
    players: Sequence[str | None] = ()  # by seat
    started_at: float = 0  # in seconds since the epoch; 0 for not yet
    ended_at: float = 0

    @classmethod
    def of(cls, match: Match, seats: Sequence[Seat]) -> Self:
        started, ended = (
            moment.timestamp() if moment else 0 for moment in (match.started_at, match.ended_at)
        )
        players = [seat.player_id for seat in seats]
        return cls(match.id, match.version, match.status, match.turn, match.ply, players, started, ended)


def read_matches(match_ids: Collection[str]) -> list[Notice]:
    rows = Match.objects.filter(id__in=match_ids).values_list("id", "version", "status", "turn")
    return [Notice(*row) for row in rows]


def read_accounts(player_ids: Collection[str], *, ended_since: float) -> list[Notice]:
    """The players' unfinished matches, and those that ended lately."""
    recent = Q(match__due_at__isnull=False) | Q(match__ended_at__gte=datetime.fromtimestamp(ended_since, UTC))
    columns = ("match", "match__version", "match__status", "match__turn", "match__ply")
    rows = Seat.objects.filter(recent, player__in=player_ids).values_list(
        "number", "player", "match__started_at", "match__ended_at", *columns
    )
    notices: dict[str, Notice] = {}
    players: dict[str, list[str | None]] = defaultdict(lambda: [None] * 4)
    for number, player, started_at, ended_at, match, version, status, turn, ply in rows:
        players[match][number] = player
        started, ended = (moment.timestamp() if moment else 0 for moment in (started_at, ended_at))
        notices[match] = Notice(match, version, status, turn, ply, players[match], started, ended)
    return list(notices.values())
