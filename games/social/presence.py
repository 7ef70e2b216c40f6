"""Who is online or playing. It is worked out on request, so it stores nothing and costs a move nothing."""

from collections.abc import Collection
from datetime import timedelta
from typing import NamedTuple

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from games.accounts.models import Player
from games.live.messages import Address
from games.live.publishing import streamed
from games.models import Match, Move, Seat
from games.models.match import SHORT_CLOCK
from games.social.privacy import open_to

LATELY = timedelta(minutes=5)


class Presence(NamedTuple):
    online: bool = False
    playing: bool = False
    match: str | None = None  # a public one, to watch


def online(player_ids: Collection[str]) -> set[str]:
    """Those whose account stream is open."""
    return {address.id for address in streamed([Address("player", each) for each in player_ids])}


def presence_for(follower: Player, followed_ids: Collection[str]) -> dict[str, Presence]:
    """Those who do not show themselves to this follower look offline. An owner always sees their own bots."""
    shown = open_to(follower, "presence", followed_ids)
    shown.update(follower.bots.filter(id__in=followed_ids).values_list("id", flat=True))
    here, playing = online(shown), _playing(shown)
    return {
        each: Presence(each in here or each in playing, each in playing, playing.get(each))
        for each in followed_ids
    }


def _playing(player_ids: Collection[str]) -> dict[str, str | None]:
    """Each one's newest public match, if any."""
    seats = seats_in_play(player_ids).order_by("match__public", "match__started_at")
    rows = seats.values_list("player", "match", "match__public")
    return {player: match if public else None for player, match, public in rows}


def seats_in_play(player_ids: Collection[str]) -> QuerySet[Seat]:
    """A slow match counts only while its player is moving in it."""
    since = timezone.now() - LATELY
    own_moves = Move.objects.filter(match=OuterRef("match"), seat=OuterRef("number"), auto=False)
    seats: QuerySet[Seat] = (
        Seat.objects.filter(player__in=player_ids, ended_at=None, match__status=Match.Status.PLAYING)
        .alias(moved_at=Subquery(own_moves.order_by("-ply").values("made_at")[:1]))
        .filter(
            Q(match__turn_seconds__lt=SHORT_CLOCK.seconds)
            | Q(match__started_at__gte=since)
            | Q(moved_at__gte=since)
        )
    )
    return seats
