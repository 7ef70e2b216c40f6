"""Making a notice: from a match that has just changed, or from the database, to heal a lost one."""

from collections.abc import Collection, Iterator, Sequence
from datetime import UTC, datetime
from itertools import groupby
from typing import cast

from django.db.models import Q

from games.core import signals
from games.live.messages import MatchNotice, RoundNotice
from games.models import Match, Seat

_MATCHES_AT_ONCE = 500
_OF_A_MATCH = ("id", "version", "status", "turn", "ply", "challenge", "started_at", "ended_at")
_OF_A_SEAT = ("player", "reserved_for", "declined", "bot_level")


def notice_of(match: Match, seats: Sequence[Seat]) -> MatchNotice:
    players, times = [seat.player_id for seat in seats], _seconds(match.started_at, match.ended_at)
    notice = MatchNotice(match.id, match.version, match.status, match.turn, match.ply, players, *times)
    return _with_invited(notice, match.challenge, seats)


def read_matches(match_ids: Collection[str]) -> list[MatchNotice]:
    rows = Match.objects.filter(id__in=match_ids).values_list("id", "version", "status", "turn")
    return [MatchNotice(*row) for row in rows]


def read_accounts(player_ids: Collection[str], *, ended_since: float) -> list[MatchNotice]:
    """The players' unfinished matches, and those that ended lately, with a seat taken or reserved."""
    # The seats come first, as ranges of their indexes. Given one condition, or a join, the database may
    # walk the players' whole past or every match.
    lately, seats = (
        Q(ended_at__gte=datetime.fromtimestamp(ended_since, UTC)),
        Seat.objects.values_list("match"),
    )
    taken = seats.filter(player__in=player_ids)
    reserved = seats.filter(Q(ended_at=None) | lately, reserved_for__in=player_ids)
    ids = [match for (match,) in taken.filter(ended_at=None).union(taken.filter(lately), reserved)]
    return [
        notice
        for at in range(0, len(ids), _MATCHES_AT_ONCE)
        for notice in _read_with_seats(ids[at : at + _MATCHES_AT_ONCE])
    ]


def _read_with_seats(match_ids: Collection[str]) -> Iterator[MatchNotice]:
    rows = (
        Match.objects.filter(id__in=match_ids)
        .order_by("id", "seats__number")
        .values_list(*_OF_A_MATCH, *(f"seats__{name}" for name in _OF_A_SEAT))
    )
    for match, its_rows in groupby(rows, lambda row: row[: len(_OF_A_MATCH)]):
        match_id, version, status, turn, ply, challenge, started_at, ended_at = match
        seats = [row[len(_OF_A_MATCH) :] for row in its_rows]
        players = [player for player, *_ in seats]
        reserved = [
            Seat(player_id=player, reserved_for_id=invited, declined=declined, bot_level=bot_level)
            for player, invited, declined, bot_level in seats
            if invited
        ]
        notice = MatchNotice(match_id, version, status, turn, ply, players, *_seconds(started_at, ended_at))
        yield _with_invited(notice, challenge, reserved)


def read_rounds(player_ids: Collection[str], *, since: float) -> list[RoundNotice]:
    answers = signals.rounds_asked.send(None, player_ids=player_ids, since=datetime.fromtimestamp(since, UTC))
    return cast(list[RoundNotice], answers[0][1])


def _with_invited(notice: MatchNotice, challenge: bool, seats: Sequence[Seat]) -> MatchNotice:
    invited = [seat.reserved_for_id for seat in seats if seat.reserved_for_id]
    if not invited:
        return notice
    awaited = [seat.awaited_id for seat in seats if seat.awaited_id and notice.status == Match.Status.WAITING]
    return notice._replace(invited=invited, awaited=awaited, challenge=challenge)


def _seconds(started_at: datetime | None, ended_at: datetime | None) -> tuple[float, float]:
    return started_at.timestamp() if started_at else 0, ended_at.timestamp() if ended_at else 0
