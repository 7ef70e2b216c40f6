"""Reviewing, a hand at a time. The rows are the queue; a task only says "look at it"."""

import logging
import time
from datetime import timedelta
from typing import Any

from celery import shared_task
from django.db.models import QuerySet
from django.utils import timezone

from bots.coach.reviews.models import HandReview
from games.core import broker
from games.play import records
from games.records.parsing import parse_record

logger = logging.getLogger(__name__)
Status = HandReview.Status

MAX_ATTEMPTS = 3
LEASE = timedelta(seconds=30)  # a worker that reports nothing for this long is taken for dead
RETRY_AFTER = timedelta(seconds=3)
REPORT_SECONDS = 0.5


@shared_task(name="reviews.review_hand")
def review_hand() -> None:
    """Review the hand that has waited longest, if there is one."""
    if not (review := _claim()):
        return
    # A worker that was taken for dead may still be alive; its successor's claim shuts it out.
    mine = HandReview.objects.filter(id=review.id, status=Status.RUNNING, attempts=review.attempts)
    if review.attempts > MAX_ATTEMPTS:
        logger.error("The %s failed %d times, and is given up.", review, MAX_ATTEMPTS)
        mine.update(status=Status.FAILED, moves_done=0, due_at=None)
    else:
        try:
            mine.update(status=Status.DONE, result=_analyse(review, mine), due_at=None)
        except Exception:
            logger.exception("The %s failed.", review)
            mine.update(status=Status.QUEUED, moves_done=0, due_at=timezone.now() + RETRY_AFTER)
    sweep()


@shared_task(name="reviews.sweep")
def sweep() -> None:
    """Wake a worker if a hand is waiting. It goes on until none is, so one message is enough."""
    if _due().exists():
        broker.enqueue(review_hand)


def _due() -> QuerySet[HandReview]:
    return HandReview.objects.filter(due_at__lte=timezone.now())


def _claim() -> HandReview | None:
    while review := _due().order_by("due_at", "id").first():
        unclaimed = _due().filter(id=review.id, attempts=review.attempts)
        # Counted before the try, so that one which kills the worker is counted too.
        review.attempts += 1
        lease = timezone.now() + LEASE
        if unclaimed.update(status=Status.RUNNING, attempts=review.attempts, moves_done=0, due_at=lease):
            return review
    return None


def _analyse(review: HandReview, mine: QuerySet[HandReview]) -> Any:
    reported = time.monotonic()

    def report(moves_done: int) -> None:
        nonlocal reported
        if time.monotonic() - reported >= REPORT_SECONDS:
            mine.update(moves_done=moves_done, due_at=timezone.now() + LEASE)
            reported = time.monotonic()

    hand = parse_record(records.find(review.match_id).record).hands[review.number - 1]
    # Imported late, so that web processes, which only send tasks, never load the kernel.
    from bots.coach.reviews import analysis

    return analysis.review_hand(hand, report)
