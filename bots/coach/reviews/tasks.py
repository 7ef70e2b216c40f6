"""Reviewing, a hand at a time. The rows are the queue; a task only says "look at it"."""

import time
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from celery import shared_task
from django.dispatch import receiver
from django.utils import timezone

from bots.coach.reviews.models import HandReview
from games.core import broker, signals
from games.core.jobs import ASKER, Jobs
from games.core.problems import RATE_LIMITED
from games.play import records
from games.records.parsing import parse_record
from games.records.record import Record
from games.replays.finding import HAND_NOT_FINISHED

Status = HandReview.Status

REPORT_SECONDS = 0.5
MAX_WAITING_HANDS = 400  # past it, those who hold the most are refused; past twice as many, theirs fail

_called_at = 0.0  # when this worker last called for the next hand


class _GivesWay(Exception):
    """A hand of Scopone takes as long as a match of Scopa, so another asker does not wait for its end."""


def _mark_failed(review: HandReview) -> None:
    REVIEWS.update(review, status=Status.FAILED, moves_done=0, draft=None, due_at=None)


REVIEWS = Jobs(
    HandReview, timedelta(seconds=30), [timedelta(seconds=3)] * 2, _mark_failed, same=["status"], asker=ASKER
)


def request_review(match_id: str, record: Record, asker: str, *, charge: Callable[[], None]) -> None:
    """Queue each hand that has no review, or a failed one. `charge` is called only if there is one."""
    if not record.hands:
        raise HAND_NOT_FINISHED("No hand has been played out yet. Ask again after the first.")
    reviews = HandReview.objects.filter(match_id=match_id)
    in_order = set(reviews.exclude(status=Status.FAILED).values_list("number", flat=True))
    wanted = [
        HandReview(match_id=match_id, number=h.number, asker=asker)
        for h in record.hands
        if h.number not in in_order
    ]
    if not wanted:
        return
    if not REVIEWS.has_room(asker, MAX_WAITING_HANDS):
        raise RATE_LIMITED("Too many of your reviews are waiting. Try again in a minute.", retry_after=60)
    charge()
    HandReview.objects.bulk_create(wanted, ignore_conflicts=True)
    failed = reviews.filter(status=Status.FAILED)
    failed.update(status=Status.QUEUED, attempts=0, due_at=timezone.now(), asker=asker)
    REVIEWS.cut_to(2 * MAX_WAITING_HANDS)
    # A message for each hand lets several workers share the match.
    for _ in wanted:
        broker.enqueue(review_hand)


@receiver(signals.replay_asked)
def _replay_asked(match_id: str, **_: Any) -> dict[str, bool]:
    return {"has_review": HandReview.objects.filter(match_id=match_id).exists()}


@shared_task(name="reviews.review_hand")
def review_hand() -> None:
    """Review the hand whose turn it is, if there is one."""
    global _called_at  # noqa: PLW0603
    # The worker's own call is behind this one. Answering both would keep par and puzzles behind every hand.
    sent_at = review_hand.request.get("sent_at")
    if sent_at and sent_at < _called_at <= time.time():
        return
    if REVIEWS.attempt_next(_review):
        _called_at = time.time()
        sweep()


@shared_task(name="reviews.sweep")
def sweep() -> None:
    """Wake a worker if a hand is waiting. It goes on until none is, so one message is enough."""
    if REVIEWS.due().exists():
        broker.enqueue(review_hand)


def _review(review: HandReview) -> None:
    REVIEWS.update(review, status=Status.RUNNING)
    reported, draft = time.monotonic(), review.draft or {}

    def report(moves_done: int) -> None:
        nonlocal reported
        if time.monotonic() - reported >= REPORT_SECONDS:
            REVIEWS.renew(review, moves_done=moves_done)
            if REVIEWS.others_wait(review):
                raise _GivesWay
            reported = time.monotonic()

    # Imported late, so that web processes, which only send tasks, never load the kernel.
    from bots.coach.reviews import analysis

    try:
        hand = parse_record(records.find(review.match_id, unsealed=True).record).hands[review.number - 1]
        result = analysis.review_hand(hand, report, draft)
    except _GivesWay:
        REVIEWS.put_back(review, due_at=review.requested_at, draft=draft)
        return
    except Exception:
        REVIEWS.update(review, status=Status.QUEUED, moves_done=0, draft=None)
        raise
    # First, so that whoever sees the review done also sees what is made from it.
    signals.hand_reviewed.send_robust(None, review=review, result=result)
    REVIEWS.update(review, status=Status.DONE, result=result, draft=None, due_at=None)
