"""Making a notice: from a match that has just changed, or from the database, to heal a lost one."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import UTC, datetime

from games.live.messages import Notice as Notice
from games.models import Match, Seat


def notice_of(match: Match, seats: Sequence[Seat]) -> Notice:
    players, times = [seat.player_id for seat in seats], _seconds(match.started_at, match.ended_at)
    return Notice(match.id, match.version, match.status, match.turn, match.ply, players, *times)


def read_matches(match_ids: Collection[str]) -> list[Notice]:
    rows = Match.objects.filter(id__in=match_ids).values_list("id", "version", "status", "turn")
    return [Notice(*row) for row in rows]


def read_accounts(player_ids: Collection[str], *, ended_since: float) -> list[Notice]:
    """The players' unfinished matches, and those that ended lately."""
    ended = Match.objects.filter(ended_at__gte=datetime.fromtimestamp(ended_since, UTC))
    rows = (
        (Match.objects.unfinished() | ended)
        .filter(seats__player__in=player_ids)
        .values_list(
            "seats__number",
            "seats__player",
            "started_at",
            "ended_at",
            "id",
            "version",
            "status",
            "turn",
            "ply",
        )
    )
    notices: dict[str, Notice] = {}
    players: dict[str, list[str | None]] = defaultdict(lambda: [None] * 4)
    for number, player, started_at, ended_at, match, version, status, turn, ply in rows:
        players[match][number] = player
        notices[match] = Notice(
            match, version, status, turn, ply, players[match], *_seconds(started_at, ended_at)
        )
    return list(notices.values())


def _seconds(*moments: datetime | None) -> list[float]:
    return [moment.timestamp() if moment else 0 for moment in moments]
