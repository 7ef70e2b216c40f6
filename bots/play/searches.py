"""Where a live worker searches: on threads of their own, by turns between addresses and their players.

The worker's other threads are so always free for clocks, sweeps and the bots that need no search. The
built-in bots of tournaments' live matches have a line and a thread apart, which stand aside for people.
"""

import logging
import os
import time
from collections import deque
from collections.abc import Callable
from contextvars import Context, copy_context
from dataclasses import dataclass, field
from threading import Condition, RLock

from django.db import Error as DatabaseError
from django.db import close_old_connections, transaction
from django.utils import timezone

from games.core.askers import Rota, address_in
from games.core.background import keep_running_in_thread
from games.models import Match
from games.play.askers import opener_of
from games.play.game import Game, load
from games.play.kinds import kind_of
from games.play.turns import BOT_OVERDUE_AFTER

logger = logging.getLogger(__name__)

STALE_SECONDS = 0.5  # after this wait, a match is read again before it is searched
HOLD_EVERY = 1.0
PEOPLE_SECONDS = 10  # after a turn in any other match, people are taken to be playing for this long
REST_PER_WORK = 4
# For each owner. At two requests a turn, a faster program would pass its rate limit, and lose on the clock.
SHORTEST_TURN = 0.045


@dataclass(eq=False)
class Search:
    """For a bot's turn or a hint, whichever the game's turn calls for."""

    game: Game
    work: Callable[[Game], None]
    asked_at: float = field(default_factory=time.monotonic)
    context: Context = field(default_factory=copy_context)

    def __post_init__(self) -> None:
        self.asker = f"{address_in(opener_of(self.game.match.id))}:{self.player}"

    @property
    def turn(self) -> tuple[str, int]:
        return self.game.match.id, self.game.match.ply

    @property
    def player(self) -> str:
        """Whose share it comes from: the next person to play, or that bot account's owner."""
        seats, turn = self.game.seats, self.game.match.turn or 0
        waiting = next((seat.player for seat in seats[turn:] + seats[:turn] if seat.player), None)
        return waiting.person_id if waiting else self.game.match.id

    def run(self) -> None:
        close_old_connections()
        game = self.game if time.monotonic() < self.asked_at + STALE_SECONDS else load(self.game.match.id)
        if game.match.ply == self.game.match.ply and game.match.turn is not None:
            self.work(game)


class SearchQueue:
    """A player has one search running at most."""

    def __init__(self) -> None:
        lock = RLock()
        self._changed, self._emptied = Condition(lock), Condition(lock)
        self._held: dict[tuple[str, int], Search] = {}  # waiting or running
        self._waiting: dict[str, deque[Search]] = {}
        self._running: set[str] = set()
        self._rota = Rota()

    @property
    def running(self) -> int:
        return len(self._running)

    @property
    def waiting(self) -> int:
        return len(self._held) - len(self._running)

    @property
    def players(self) -> int:
        return len(self._waiting)

    def join(self, search: Search) -> None:
        """Asking again for one that is already here changes nothing."""
        with self._changed:
            if self._held.setdefault(search.turn, search) is search:
                self._waiting.setdefault(search.player, deque()).append(search)
                self._changed.notify()

    def take(self) -> Search:
        with self._changed:
            while not (ready := [player for player in self._waiting if player not in self._running]):
                self._changed.wait()
            player = next(self._rota.in_turn((self._waiting[each][0].asker, each) for each in ready))
            self._running.add(player)
            search = self._waiting[player].popleft()
            if not self._waiting[player]:
                del self._waiting[player]
            return search

    def finish(self, search: Search, seconds: float) -> None:
        with self._changed:
            del self._held[search.turn]
            self._running.remove(search.player)
            self._rota.charge(search.asker, seconds)
            self._changed.notify()
            if not self._held:
                self._emptied.notify_all()

    def wait_until_empty(self) -> None:
        with self._emptied:
            self._emptied.wait_for(lambda: not self._held)

    def held_since(self, when: float) -> list[str]:
        with self._changed:
            return [match for (match, _), search in self._held.items() if search.asked_at <= when]


line = SearchQueue()
background = SearchQueue()
_people_until = 0.0
_threads = 0


def start(most: int) -> None:
    """A thread for each core, up to `most`. With two at least, no player has them all."""
    global _threads  # noqa: PLW0603
    _threads = max(2, min(most, os.cpu_count() or 1))
    for number in range(_threads):
        keep_running_in_thread(_search, f"search-{number}")
    keep_running_in_thread(_play_in_background, "background")
    keep_running_in_thread(_keep_holding, "holding")


def ask(game: Game, work: Callable[[Game], None]) -> None:
    """Returns at once in a live worker. A process that has not called `start` does the work here."""
    if _threads:
        (background if kind_of(game.match).in_background else line).join(Search(game, work))
    else:
        work(game)


def note_turn(game: Game) -> None:
    global _people_until  # noqa: PLW0603
    if not kind_of(game.match).in_background:
        _people_until = time.monotonic() + PEOPLE_SECONDS


def take_background_turn() -> None:
    """Only while no other search runs or waits. While people are playing, a longer rest follows it."""
    search = background.take()
    line.wait_until_empty()
    seconds = _run(search, background)
    if time.monotonic() < _people_until:
        time.sleep(max(SHORTEST_TURN, REST_PER_WORK * seconds))
    else:
        time.sleep(max(0, SHORTEST_TURN / max(1, background.players) - seconds))


def hold(match_ids: list[str]) -> None:
    """Tells the sweeper that these bots' turns are not lost. If the worker dies, they fall due again."""
    turns = Match.objects.filter(
        id__in=match_ids, status=Match.Status.PLAYING, deadline=None, expires_at=None
    )
    with transaction.atomic():
        free = turns.select_for_update(skip_locked=True, no_key=True).values("id")
        Match.objects.filter(id__in=free).update(due_at=timezone.now() + BOT_OVERDUE_AFTER)


def _search() -> None:
    while True:
        _run(line.take(), line)


def _play_in_background() -> None:
    while True:
        take_background_turn()


def _run(search: Search, taken_from: SearchQueue) -> float:
    began = time.monotonic()
    try:
        search.context.run(search.run)
    except Exception:
        search.context.run(logger.exception, "A search in %s failed.", search.game.match)
    finally:
        seconds = time.monotonic() - began
        taken_from.finish(search, seconds)
    return seconds


def _keep_holding() -> None:
    while True:
        time.sleep(HOLD_EVERY)
        since = time.monotonic() - STALE_SECONDS
        if match_ids := line.held_since(since) + background.held_since(since):
            try:
                close_old_connections()
                hold(match_ids)
            except DatabaseError as error:
                logger.warning("Waiting turns could not be put off: %s", error)
