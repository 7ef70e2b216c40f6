"""How long a seat at a waiting table is held, so that no clock starts for someone who has walked off."""

from datetime import datetime, timedelta

from django.utils import timezone

from games.models import Match, Seat
from games.models.match import SHORT_CLOCK
from games.play.kinds import kind_of

QUEUE_WAIT = timedelta(minutes=5)
OFFER_WAIT = timedelta(minutes=3)
JUST_NOW = timedelta(seconds=30)
LEASE_SECONDS = range(3, QUEUE_WAIT.seconds + 1)  # what a player may ask for instead


def lapses_at(seat: Seat, match: Match) -> datetime | None:
    """None for a seat that is held for as long as its table waits."""
    if not seat.taken_at:
        return None
    if seat.lease_seconds:
        return seat.taken_at + timedelta(seconds=seat.lease_seconds)
    if kind_of(match).is_queue:
        return seat.taken_at + QUEUE_WAIT
    return seat.taken_at + OFFER_WAIT if is_brief_offer(match) else None


def is_brief_offer(match: Match) -> bool:
    """An offer to play now, on a clock too short for someone who is busy elsewhere."""
    return kind_of(match).is_offer and 0 < (match.turn_seconds or 0) < SHORT_CLOCK.seconds


def may_have_gone(seat: Seat, match: Match) -> bool:
    """At a rated challenge: not heard from for a whole turn. An unrated match is aborted for an absence."""
    if not (match.challenge and match.rated and match.turn_seconds and seat.taken_at):
        return False
    return timezone.now() - seat.taken_at > max(JUST_NOW, timedelta(seconds=match.turn_seconds))
