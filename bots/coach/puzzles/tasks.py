"""Mining puzzles and studying reviews. The rows say what is due, so a task is safe to lose or repeat."""

import logging
import time
from typing import Any

from celery import shared_task
from django.db import InterfaceError, OperationalError
from django.db.models import QuerySet
from django.dispatch import receiver
from django.utils import timezone

from bots.coach.puzzles import mining, mistakes, orders
from bots.coach.puzzles.models import Order
from bots.coach.puzzles.orders import ORDERS
from bots.coach.reviews.models import HandReview
from bots.play.throttle import Throttle
from games.core import broker, signals

logger = logging.getLogger(__name__)


@shared_task(name="puzzles.sweep")
def sweep() -> None:
    """One shift for each sweep keeps work that nobody waits for to a fifth of one core."""
    orders.stock_up()
    # Only the worker knows whose turn it is, so it is called for any order that somebody waits for.
    if ORDERS.due().exists() and (_is_awaited() or ORDERS.due().filter(mining.may_go()).exists()):
        call_miner()
    if _unstudied().exists():
        broker.enqueue(study)


@shared_task(name="puzzles.mine")
def mine() -> None:
    worked = ORDERS.attempt_next(mining.work_shift, mining.may_go())
    if worked and _is_awaited():
        call_miner()


def _is_awaited() -> bool:
    return ORDERS.due().filter(mining.URGENT).exists()


def call_miner() -> None:
    """Not during a shift, whose worker calls again by itself."""
    if not Order.objects.filter(due_at__gt=timezone.now()).exists():
        broker.enqueue(mine)


@receiver(signals.hand_reviewed)
def _hand_reviewed(review: HandReview, result: dict[str, Any], **_: Any) -> None:
    mistakes.study(review, result)


@shared_task(name="puzzles.study")
def study() -> None:
    """Catches up, newest first, with reviews that an earlier release stored or whose study failed."""
    ends, throttle = time.thread_time() + mining.SHIFT_SECONDS, Throttle()
    while review := _unstudied().order_by("-id").first():
        try:
            mistakes.study(review, review.result, throttle.give_way)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            logger.exception("Gave up studying the %s.", review)
            _unstudied().filter(id=review.id).update(studied=True)
        if time.thread_time() > ends or mining.reviews_are_waiting():
            return


def _unstudied() -> QuerySet[HandReview]:
    return HandReview.objects.filter(status=HandReview.Status.DONE, studied=False)
