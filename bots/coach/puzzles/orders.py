"""Calls for more puzzles. Nothing is mined without one."""

import math
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.db.models import F
from django.db.models.functions import Coalesce, Greatest
from django.utils import timezone

from bots.coach.puzzles.models import ANY_THEME, Order, Puzzle
from games.core.askers import SERVICE, asker_now
from games.core.jobs import ASKER, Jobs
from games.rules.options import FORMATS

FIRST_STOCK = 100  # in each format
FIRST_URGENT = 5  # of them, found without waiting for the first tournaments to end
MAX_STOCK = 100_000  # in each format
# Some themes hardly arise in some formats, and asking for one must not keep a worker busy for ever.
BARREN_SHIFTS = 30  # in a row, after which an order is given up
REST = timedelta(minutes=30)


def give_up(order: Order) -> None:
    ORDERS.update(order, wanted=0, urgent=0, shifts=0, attempts=0, due_at=None, given_up_at=timezone.now())


ORDERS = Jobs(Order, timedelta(seconds=30), [timedelta(seconds=30)] * 2, give_up, asker=ASKER)


def place(format: str, theme: str, count: int, *, charge: Callable[[], None]) -> bool:
    """For somebody who waits. Says whether it is a new order, and calls `charge` only then."""
    order, _ = Order.objects.get_or_create(format=format, theme=theme, defaults={"asker": SERVICE})
    now = timezone.now()
    if order.urgent or (order.given_up_at and now < order.given_up_at + REST):
        return False
    charge()
    if Puzzle.objects.filter(owner=None, format=format)[MAX_STOCK - 1 :].exists():
        Order.objects.filter(id=order.id).update(given_up_at=now)
        return False
    return bool(
        Order.objects.filter(id=order.id, urgent=0).update(
            urgent=count,
            wanted=Greatest("wanted", count),
            shifts=BARREN_SHIFTS,
            due_at=Coalesce("due_at", now),
            asker=asker_now(),
        )
    )


def rest_left(format: str, theme: str) -> int:
    """The seconds until an order that was given up may be placed again, or 0."""
    now = timezone.now()
    resting = Order.objects.filter(format=format, theme=theme, given_up_at__gt=now - REST)
    since = resting.values_list("given_up_at", flat=True).first()
    return math.ceil((since + REST - now).total_seconds()) if since else 0


def stock_up() -> None:
    """Once for each format, unless the operator wants no work that nobody has asked for."""
    if not settings.FIRST_TOURNAMENT:
        return
    ordered = set(Order.objects.filter(theme=ANY_THEME).values_list("format", flat=True))
    first = {"wanted": FIRST_STOCK, "urgent": FIRST_URGENT, "shifts": BARREN_SHIFTS}
    orders = [Order(format=each, due_at=timezone.now(), **first) for each in FORMATS if each not in ordered]
    Order.objects.bulk_create(orders, ignore_conflicts=True)


def fill(puzzle: Puzzle) -> None:
    """A new puzzle counts towards every order that it suits."""
    suited = Order.objects.filter(wanted__gt=0, format=puzzle.format, theme__in=[ANY_THEME, *puzzle.themes])
    suited.update(wanted=F("wanted") - 1, urgent=Greatest(F("urgent") - 1, 0), shifts=BARREN_SHIFTS)
