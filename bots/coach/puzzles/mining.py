"""Working off orders, a short shift at a time, when nobody else wants the worker."""

import secrets
import time
from contextlib import suppress
from itertools import takewhile
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils import timezone

from bots.coach.puzzles import orders
from bots.coach.puzzles.models import ANY_THEME, Bookmark, Listing, Order, Puzzle
from bots.coach.puzzles.orders import ORDERS
from bots.coach.reviews.models import HandReview
from bots.coach.reviews.tasks import REVIEWS
from bots.play.throttle import Throttle
from games.core import signals
from games.core.jobs import rota
from games.records.record import RecordedHand
from games.rules.options import Rules

SHIFT_SECONDS = 2.0  # of CPU, since on a busy machine that long by the clock would find nothing
EASY_EVERY = 4  # so Standard finds the answer in one puzzle of so many, at most
URGENT = Q(urgent__gt=0)


def may_go() -> Q:
    """The orders that may be worked on now. Only what somebody waits for is mined beside other work."""
    if reviews_are_waiting():
        return URGENT & Q(asker__in=_ahead_of_reviews())
    return URGENT if tournaments_are_waiting() or ORDERS.due().filter(URGENT).exists() else Q()


def _ahead_of_reviews() -> list[str]:
    """Those who have ordered puzzles, and whose turn on this worker comes before any review's."""
    reviewed = {asker for asker, _ in REVIEWS.waiting()}
    askers = [*reviewed, *Order.objects.filter(URGENT).values_list("asker", flat=True)]
    return list(takewhile(lambda asker: asker not in reviewed, rota.in_turn((each, each) for each in askers)))


def reviews_are_waiting() -> bool:
    return HandReview.objects.filter(due_at__isnull=False).exists()


def tournaments_are_waiting() -> bool:
    return any(answer for _, answer in signals.bot_backlog_asked.send(None))


def work_shift(order: Order) -> None:
    # Imported late, so that web processes, which only send tasks, never load the kernel.
    from bots.coach.puzzles import finding

    ends, throttle = time.thread_time() + SHIFT_SECONDS, Throttle()
    rules, row = Rules.from_dict({"format": order.format}), Order.objects.filter(id=order.id)
    while row.filter(wanted__gt=0).exists() and ORDERS.renew(order):
        hand = _tournament_hand(order.format) or finding.practice_hand(
            rules, secrets.randbits(63), throttle.give_way
        )
        allow_easy = _is_time_for_an_easy_one(order.format)
        for puzzle in finding.in_hand(
            hand, order.theme, allow_easy=allow_easy, give_way=throttle.give_way, until=ends
        ):
            store(puzzle)
        if time.thread_time() > ends or not row.filter(may_go()).exists():
            break
    with transaction.atomic():
        latest = row.select_for_update().get()
        if not latest.wanted:
            ORDERS.update(order, due_at=None, attempts=0, shifts=0)
        elif latest.shifts > 1:
            ORDERS.update(order, due_at=timezone.now(), attempts=0, shifts=latest.shifts - 1)
        else:
            orders.give_up(order)


def _tournament_hand(format: str) -> RecordedHand | None:
    """With no lock, which on SQLite would hold up moves. A hand that is read twice gives no duplicate."""
    bookmark, _ = Bookmark.objects.get_or_create(format=format)
    hand: RecordedHand | None = None
    answer: Any = signals.bot_hand_asked.send(None, format=format, after=bookmark.place)[0][1]
    if answer:
        bookmark.place, hand = answer
        bookmark.save()
    return hand


def _is_time_for_an_easy_one(format: str) -> bool:
    newest = Puzzle.objects.filter(owner=None, format=format).order_by("-created_at")
    return list(newest.values_list("easy", flat=True)[: EASY_EVERY - 1]) == [False] * (EASY_EVERY - 1)


def store(puzzle: Puzzle) -> None:
    with suppress(IntegrityError), transaction.atomic():  # its deal has given one already
        puzzle.save(force_insert=True)
        Listing.objects.bulk_create(
            Listing(puzzle=puzzle, format=puzzle.format, theme=theme, rating=puzzle.rating)
            for theme in (ANY_THEME, *puzzle.themes)
        )
        orders.fill(puzzle)
