"""What happens when a turn's clock runs out, and why it does not run out during an outage."""

import logging
from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.models import Match, Pulse
from games.play.endings import turns_missed, walk_away
from games.play.game import Game
from games.play.moves import make_move
from games.rules.moves import Move

logger = logging.getLogger(__name__)

TIMEOUTS_IN_A_ROW = 3
TIMEOUTS_WHEN_RATED = 6
PULSE_SECONDS = 1
OUTAGE_AFTER = timedelta(seconds=3)
TIME_TO_RECONNECT = timedelta(seconds=10)


def time_out(game: Game, *, ply: int, stand_in: Move) -> None:
    """In a locked game: play `stand_in` for the seat whose time is up, or forfeit if it has stayed away."""
    match = game.match
    # The pulse is read under the lock, so it cannot be one whose extension of this deadline is unseen.
    if match.ply != ply or match.turn is None or not is_overdue(match) or in_outage():
        return
    missed = [*turns_missed(game, match.turn), True]
    in_a_row = missed[-TIMEOUTS_IN_A_ROW:].count(True) == TIMEOUTS_IN_A_ROW
    if in_a_row or (match.rated and missed.count(True) >= TIMEOUTS_WHEN_RATED):
        walk_away(game, match.turn, Match.Ending.TIMEOUT)
    else:
        make_move(game, seat=match.turn, ply=ply, card=stand_in.card, capture=stand_in.capture, auto=True)


def is_overdue(match: Match) -> bool:
    return match.deadline is not None and match.deadline <= timezone.now()


def take_pulse() -> None:
    """Web processes call this every second. After a gap, running clocks get back the time that was lost."""
    with transaction.atomic():
        pulse, _ = Pulse.objects.select_for_update().get_or_create(id=1, defaults={"at": timezone.now()})
        gap = timezone.now() - pulse.at
        if gap > OUTAGE_AFTER:
            deadline = F("deadline") + gap + TIME_TO_RECONNECT
            running = Match.objects.unfinished().filter(deadline__isnull=False)
            if count := running.update(deadline=deadline, due_at=deadline, version=F("version") + 1):
                logger.warning(
                    "Nobody could move for %.0f s; %d clocks were extended.", gap.total_seconds(), count
                )
        pulse.at = timezone.now()
        pulse.save()


def in_outage() -> bool:
    return Pulse.objects.filter(at__lt=timezone.now() - OUTAGE_AFTER).exists()
