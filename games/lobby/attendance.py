"""Who is there at a waiting table: whoever has a stream open or has just asked about it, and is free."""

from collections.abc import Collection
from datetime import timedelta

from django.db.models import Exists, OuterRef
from django.utils import timezone

from games.accounts.models import Player
from games.live.publishing import watching
from games.models import Match, Seat
from games.models.match import SHORT_CLOCK

THERE_FOR = timedelta(seconds=30)  # after a request about the match


def away(seats: Collection[Seat]) -> set[Seat]:
    """Of these players' seats."""
    since = timezone.now() - THERE_FOR
    silent = {
        (seat.match_id, seat.player_id): seat
        for seat in seats
        if seat.player_id and not (seat.seen_at and seat.seen_at > since)
    }
    streaming = watching(silent)
    return {seat for place, seat in silent.items() if place not in streaming} | busy(seats)


def busy(seats: Collection[Seat]) -> set[Seat]:
    """Those who wait for a short clock, and for whom another has started since they sat down.

    A bot account can play many matches at once.
    """
    if not seats:
        return set()
    short = Seat.objects.filter(match__turn_seconds__lt=SHORT_CLOCK.seconds, ended_at=None)
    playing = short.filter(
        player=OuterRef("player"),
        match__status=Match.Status.PLAYING,
        match__started_at__gt=OuterRef("taken_at"),
    )
    found = short.filter(Exists(playing), id__in=[seat.id for seat in seats])
    ids = set(found.exclude(player__kind=Player.Kind.ENGINE).values_list("id", flat=True))
    return {seat for seat in seats if seat.id in ids}


def note_request(seat: Seat) -> None:
    """It needs no lock, and makes no new version."""
    seat.seen_at = timezone.now()
    Seat.objects.filter(id=seat.id, player=seat.player_id).update(seen_at=seat.seen_at)
