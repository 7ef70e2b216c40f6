"""Asking for a review."""

from collections.abc import Callable

from django.utils import timezone

from bots.coach.reviews.models import HandReview
from bots.coach.reviews.tasks import review_hand
from games.core import broker
from games.core.problems import RATE_LIMITED
from games.records.record import Record
from games.replays.finding import HAND_NOT_FINISHED

MAX_WAITING_HANDS = 400


def request_review(match_id: str, record: Record, *, charge: Callable[[], None]) -> None:
    """Queue each hand that has no review, or a failed one. `charge` is called only if there is one."""
    if not record.hands:
        raise HAND_NOT_FINISHED("No hand has been played out yet. Ask again after the first.")
    reviews = HandReview.objects.filter(match_id=match_id)
    in_order = set(reviews.exclude(status=HandReview.Status.FAILED).values_list("number", flat=True))
    wanted = [
        HandReview(match_id=match_id, number=h.number) for h in record.hands if h.number not in in_order
    ]
    if not wanted:
        return
    if HandReview.objects.filter(due_at__isnull=False).count() >= MAX_WAITING_HANDS:
        raise RATE_LIMITED("Too many reviews are waiting. Try again in a minute.", retry_after=60)
    charge()
    HandReview.objects.bulk_create(wanted, ignore_conflicts=True)
    failed = reviews.filter(status=HandReview.Status.FAILED)
    failed.update(status=HandReview.Status.QUEUED, attempts=0, due_at=timezone.now())
    # A message for each hand lets several workers share the match.
    for _ in wanted:
        broker.enqueue(review_hand)
