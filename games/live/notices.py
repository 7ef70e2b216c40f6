"""Making a notice: from a match that has just changed, or from the database, to heal a lost one."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from typing import cast

from django.db.models import Q

from games.core import signals
from games.live.messages import MatchNotice, RoundNotice
from games.models import Match, Seat


def notice_of(match: Match, seats: Sequence[Seat]) -> MatchNotice:
    players, times = [seat.player_id for seat in seats], _seconds(match.started_at, match.ended_at)
    notice = MatchNotice(match.id, match.version, match.status, match.turn, match.ply, players, *times)
    return _with_invited(notice, match, seats)


def read_matches(match_ids: Collection[str]) -> list[MatchNotice]:
    rows = Match.objects.filter(id__in=match_ids).values_list("id", "version", "status", "turn")
    return [MatchNotice(*row) for row in rows]


def read_accounts(player_ids: Collection[str], *, ended_since: float) -> list[MatchNotice]:
    """The players' unfinished matches, and those that ended lately, with a seat taken or reserved."""
    since = datetime.fromtimestamp(ended_since, UTC)
    state = (
        f"match__{name}" for name in ("started_at", "ended_at", "id", "version", "status", "turn", "ply")
    )
    seats = Seat.objects.filter(player__in=player_ids).values_list("number", "player", *state)
    # Two ranges of one index. Given them as one condition, the database may walk the players' whole past.
    rows = seats.filter(ended_at=None).union(seats.filter(ended_at__gte=since), all=True)
    notices: dict[str, MatchNotice] = {}
    players: dict[str, list[str | None]] = defaultdict(lambda: [None] * 4)
    for number, player, started_at, ended_at, match, version, status, turn, ply in rows:
        players[match][number] = player
        notices[match] = MatchNotice(
            match, version, status, turn, ply, players[match], *_seconds(started_at, ended_at)
        )
    reserved = Seat.objects.filter(Q(ended_at=None) | Q(ended_at__gte=since), reserved_for__in=player_ids)
    for seat in reserved.select_related("match"):
        seen = notices.get(seat.match_id) or notice_of(seat.match, [])
        # A match that changed between the two queries is left to its own notice, or to the next reading.
        if seen.version == seat.match.version:
            notices[seat.match_id] = _with_invited(seen, seat.match, [seat])
        else:
            del notices[seat.match_id]
    return list(notices.values())


def read_rounds(player_ids: Collection[str], *, since: float) -> list[RoundNotice]:
    answers = signals.rounds_asked.send(None, player_ids=player_ids, since=datetime.fromtimestamp(since, UTC))
    return cast(list[RoundNotice], answers[0][1])


def _with_invited(notice: MatchNotice, match: Match, seats: Sequence[Seat]) -> MatchNotice:
    invited = [seat.reserved_for_id for seat in seats if seat.reserved_for_id]
    if not invited:
        return notice
    awaited = [seat.awaited_id for seat in seats if seat.awaited_id and notice.status == Match.Status.WAITING]
    return notice._replace(
        invited=[*notice.invited, *invited], awaited=[*notice.awaited, *awaited], challenge=match.challenge
    )


def _seconds(started_at: datetime | None, ended_at: datetime | None) -> tuple[float, float]:
    return started_at.timestamp() if started_at else 0, ended_at.timestamp() if ended_at else 0
