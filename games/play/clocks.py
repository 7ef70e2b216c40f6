"""What happens when a turn's clock runs out, and why it does not run out during an outage."""

import logging
from collections.abc import Iterator
from datetime import timedelta
from functools import lru_cache
from itertools import repeat

from django.db import Error as DatabaseError
from django.db import connection, transaction
from django.db.models import F
from django.utils import timezone

from games.core import queries
from games.core.ids import new_id
from games.models import Match, Pulse
from games.models import Move as StoredMove
from games.play.endings import walk_away
from games.play.game import Game
from games.play.moves import make_move
from games.play.timeouts import timeouts_left
from games.rules.moves import Move

logger = logging.getLogger(__name__)

PULSE_SECONDS = 1
OUTAGE_AFTER = timedelta(seconds=3)
TIME_TO_RECONNECT = timedelta(seconds=10)
GRACES_PER_TURN = 3  # on each web process
TRIAL_MOVES = 500  # several pages' worth, since a full disk still has room on the table's last page
_NO_MATCH = new_id()  # this process's own, so that its trial waits for no other
_LIKE_A_MOVE = "UPDATE games_move SET auto = false WHERE match_id = %s"  # no row, but the same lock
_BEAT = "UPDATE games_pulse SET at = %s WHERE at > %s AND at <= %s"


def time_out(game: Game, *, ply: int, stand_in: Move) -> None:
    """In a locked game: play `stand_in` for the seat whose time is up, or forfeit if it has stayed away."""
    match = game.match
    # The pulse is read under the lock, so it cannot be one whose extension of this deadline is unseen.
    if match.ply != ply or match.turn is None or not is_overdue(match) or in_outage():
        return
    if timeouts_left(game, match.turn) == 1:
        walk_away(game, match.turn, Match.Ending.TIMEOUT)
    else:
        make_move(game, seat=match.turn, ply=ply, card=stand_in.card, capture=stand_in.capture, auto=True)


def is_overdue(match: Match) -> bool:
    return match.deadline is not None and match.deadline <= timezone.now()


def take_pulse(*, in_doubt: bool = False) -> None:
    """Web processes call this every second. After a gap, running clocks get back the time that was lost.

    It raises unless a move could be stored. `in_doubt` says that a write has just failed.
    """
    try:
        queries.run(_LIKE_A_MOVE, [_NO_MATCH])
        if not in_doubt and _keep_beating():
            return
        if on_trial := in_doubt or in_outage():
            _store_trial_moves()
    except DatabaseError:
        # The pulse's own row can often still be written, and then every process knows at once.
        stopped = timezone.now() - OUTAGE_AFTER
        Pulse.objects.filter(at__gt=stopped).update(at=stopped)
        raise
    with transaction.atomic():
        pulse, _ = Pulse.objects.select_for_update().get_or_create(id=1, defaults={"at": timezone.now()})
        gap = timezone.now() - pulse.at
        if gap > OUTAGE_AFTER:
            if not on_trial:  # another process has just found an outage, which only a trial may end
                return
            deadline = F("deadline") + gap + TIME_TO_RECONNECT
            running = Match.objects.unfinished().filter(deadline__isnull=False)
            if count := running.update(deadline=deadline, due_at=deadline, version=F("version") + 1):
                logger.warning(
                    "Nobody could move for %.0f s; %d clocks were extended.", gap.total_seconds(), count
                )
        pulse.at = timezone.now()
        pulse.save()


def _keep_beating() -> bool:
    """The usual pulse, which is well in time, in one statement."""
    now = timezone.now()
    times = now, now - OUTAGE_AFTER / 2, now
    with connection.cursor() as cursor:
        cursor.execute(_BEAT, [connection.ops.adapt_datetimefield_value(each) for each in times])
        return bool(cursor.rowcount)


def give_time(match_ids: set[str]) -> set[str]:
    """Leaves time to try again where the server refused a player. Returns the matches that were locked."""
    if not match_ids:
        return set()
    now = timezone.now()
    deadline = now + TIME_TO_RECONNECT
    short = Match.objects.unfinished().filter(id__in=match_ids, deadline__lt=now + TIME_TO_RECONNECT / 2)
    with transaction.atomic():
        free = dict(short.select_for_update(skip_locked=True, no_key=True).values_list("id", "ply"))
        Match.objects.filter(id__in=[id for id, ply in free.items() if next(_graces(id, ply), False)]).update(
            deadline=deadline, due_at=deadline, version=F("version") + 1
        )
    return set(short.values_list("id", flat=True)) - set(free)


@lru_cache(maxsize=4096)
def _graces(match_id: str, ply: int) -> Iterator[bool]:
    """What a turn has left of them. A player can get refused on purpose, by flooding the server."""
    return repeat(True, GRACES_PER_TURN)


def _store_trial_moves() -> None:
    """They belong to no match, which only a commit would check."""
    with transaction.atomic():
        StoredMove.objects.bulk_create(
            StoredMove(match_id=_NO_MATCH, ply=ply, seat=0) for ply in range(TRIAL_MOVES)
        )
        transaction.set_rollback(True)


def in_outage() -> bool:
    return Pulse.objects.filter(at__lt=timezone.now() - OUTAGE_AFTER).exists()
