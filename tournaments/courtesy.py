"""In `scopa serve` a tournament shares one interpreter with live play, so it stands aside for it.

A tournament worker of its own serves no request and begins no turn, and so never waits here.
"""

import time
from typing import Any

from django.core.signals import request_started
from django.dispatch import receiver

from games import announce

REQUEST_SECONDS = 0.01
BOT_TURN_SECONDS = 0.06
LONGEST_WAIT = 0.1  # for one move, so that on a busy service a tournament slows down but still ends

_busy_until = 0.0


@receiver(request_started)
def _request_started(**_: Any) -> None:
    _expect_work(REQUEST_SECONDS)


@receiver(announce.turn_began)
def _turn_began(game: Any, **_: Any) -> None:
    if game.match.turn is not None and game.seats[game.match.turn].bot:
        _expect_work(BOT_TURN_SECONDS)


def _expect_work(seconds: float) -> None:
    global _busy_until  # noqa: PLW0603
    _busy_until = max(_busy_until, time.monotonic() + seconds)


def give_way() -> None:
    limit = time.monotonic() + LONGEST_WAIT
    while (wait := min(_busy_until, limit) - time.monotonic()) > 0:
        time.sleep(wait)
