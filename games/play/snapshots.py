"""Copies of the matches in play, kept in each process so that a turn need not read them again.

A copy is only a guess, since any process may have changed the match. So a reader has it checked by one
query, unless a notice has named its version, and a move that was decided on it is stored only if the
match still stands there. Copies are shared between threads and never changed.
"""

from collections.abc import Callable
from copy import copy
from threading import Lock

from cachetools import LRUCache

from games.accounts.models import Token
from games.core import queries
from games.core.problems import Problem
from games.models import Match, Move
from games.play.game import Game, load
from games.play.history import read_latest, tokens_in, tokens_query
from games.play.view import view_of
from games.rules.view import View

MATCHES_KEPT = 2000

# `due_at` is set to the microsecond at each turn. It tells apart two pasts that reached the same version,
# as when a database has gone back to a backup or a replica.
_UNCHANGED = "version = %s AND due_at = %s"
_UNCHANGED_AND_LOGGED_IN = f"""{_UNCHANGED} AND EXISTS (
    SELECT 1 FROM players_token t JOIN players_player p ON p.id = t.player_id WHERE t.id = %s AND p.is_active
)"""

_games: LRUCache[str, Game] = LRUCache(MATCHES_KEPT)
_lock = Lock()


def kept(match_id: str, *, at_least: int) -> Game | None:
    """Without a query. A copy that is ahead of the version is not trusted either: databases can go back."""
    game = _copy_of(match_id)
    return game if game and game.match.version == at_least else None


def snapshot(match_id: str, *, at_least: int | None = None) -> Game:
    """The match as it stands, or at a version that it is known to have reached. Only for reading."""
    if at_least is not None and (game := kept(match_id, at_least=at_least)):
        return game
    old = _copy_of(match_id)
    game = (old and _caught_up(old)) or load(match_id)
    _keep(game)
    return game


def guess(match_id: str, ply: int) -> Game:
    """For `try_move`: the copy if it is at this ply, unchecked, or else the match as it stands."""
    game = _copy_of(match_id)
    return game if game and game.match.ply == ply else snapshot(match_id)


def try_move(seen: Game, move: Callable[[Game], None], *, token: Token | None = None) -> Game | None:
    """The game after `move`, which calls `make_move`, has been stored with one statement and no lock.

    None means that nothing was stored, and nothing is known: the match has changed, the token is no longer
    good, the move was refused, or it ends a hand. The caller then does the same under the lock.
    """
    game = Draft(seen, token)
    try:
        move(game)
    except (_NeedsLock, Problem):
        return None
    return game if game.is_stored else None


def view(game: Game, seat: int | None) -> View:
    """`view_of`, built once for a move's reply and its streams. Nobody may change it."""
    return game.view(seat) if isinstance(game, Draft) else view_of(game, seat)


def _copy_of(match_id: str) -> Game | None:
    with _lock:
        return _games.get(match_id)


def _keep(game: Game) -> None:
    """Only a match in play. The others can change without a new version, as when a player registers."""
    is_in_play = game.match.status == Match.Status.PLAYING and game.hands  # which may read them
    with _lock:
        if is_in_play:
            _games[game.match.id] = game
        else:
            _games.pop(game.match.id, None)


class _NeedsLock(Exception):
    pass


class Draft(Game):
    """A private copy of a game that is not locked. All that it can store is a move within a hand.

    Having stored it, it never changes again, so other threads may read it.
    """

    def __init__(self, seen: Game, token: Token | None) -> None:
        super().__init__(copy(seen.match), seen.seats)
        self.hands = list(seen.hands)
        self.is_stored = False
        self._views: dict[int | None, View] = {}
        self._viewing = Lock()
        self._condition = _UNCHANGED_AND_LOGGED_IN if token else _UNCHANGED
        self._expected = [
            seen.match.version,
            queries.prepare(seen.match, "due_at"),
            *([token.id] if token else []),
        ]

    def view(self, seat: int | None) -> View:
        with self._viewing:
            if seat not in self._views:
                self._views[seat] = view_of(self, seat)
            return self._views[seat]

    def require_lock(self) -> None:
        raise _NeedsLock

    def _store(self, fields: tuple[str, ...], move: Move | None) -> None:
        answer = move and queries.update_and_insert(
            self.match, ["version", *fields], move, self._condition, self._expected, asking=tokens_query()
        )
        if not answer:
            raise _NeedsLock
        self.is_stored, self.tokens = True, tokens_in(answer[0][0])
        stored = Game(self.match, self.seats, tokens=self.tokens)
        stored.hands = self.hands
        _keep(stored)


def _caught_up(old: Game) -> Game | None:
    """The match as it stands, from one query, if nothing has happened to it but moves in the same hand."""
    match = copy(old.match)
    if not (latest := read_latest(match, old.hand.number)):
        return None
    hand, tokens = latest
    if hand.state.is_over or not 0 <= match.ply - old.match.ply == match.version - old.match.version:
        return None
    game = Game(match, old.seats, tokens=tokens)
    game.hands = [*old.hands[:-1], hand]
    return game
