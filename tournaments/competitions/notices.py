"""Reading rounds back for the account streams, to make up for a notice that was missed."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from django.db.models import Q
from django.dispatch import receiver

from games.core import signals
from games.live.messages import RoundNotice
from tournaments.competitions.models import Competition, Member, Organiser, Round


@receiver(signals.rounds_asked)
def _rounds_since(player_ids: Collection[str], since: datetime, **_: Any) -> list[RoundNotice]:
    """Mostly no round has begun or ended anywhere, and that takes one small query."""
    rounds = list(Round.objects.filter(Q(started_at__gte=since) | Q(ended_at__gte=since)).order_by())
    if not rounds:
        return []
    players: dict[str, set[str]] = {}
    for model in (Member, Organiser):
        theirs = model.objects.filter(
            player__in=player_ids, competition__in={each.competition_id for each in rounds}
        )
        for competition, player in theirs.values_list("competition", "player"):
            players.setdefault(competition, set()).add(player)
    # A league is told of as one: its first round begins, and its last ends.
    leagues = Competition.objects.filter(id__in=players, league=True, round__gt=0).in_bulk()
    spans = [(each.id, 1, each.started_at, each.round, each.ended_at) for each in leagues.values()]
    spans += [
        (each.competition_id, each.number, each.started_at, each.number, each.ended_at)
        for each in rounds
        if each.competition_id in players and each.competition_id not in leagues
    ]
    notices = []
    for competition, first, started_at, last, ended_at in spans:
        people = sorted(players[competition])
        if started_at:
            notices.append(RoundNotice(competition, first, "running", people, started_at.timestamp()))
        if ended_at:
            notices.append(RoundNotice(competition, last, "finished", people, ended_at.timestamp()))
    return sorted(notices, key=lambda notice: notice.at)
