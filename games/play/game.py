"""A match with its seats and hands: what every read and every change starts from."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from django.db import transaction

from games.accounts.models import Player
from games.core import queries, signals
from games.core.problems import NOT_FOUND, ProblemType
from games.models import Match, Move, Seat
from games.play.history import DealtHand, read_hands

NO_SUCH_MATCH = "No match has that id."
NOT_SEATED = ProblemType(
    "not_seated", 403, "You have no seat in this match. Use the token of one of its players."
)

_lock_match = queries.Select(Match, "id", lock=True)
_seats = queries.Select(Seat, "match_id", related=["player"])
_seats_and_match = queries.Select(Seat, "match_id", related=["player", "match"])


@dataclass
class Game:
    match: Match
    seats: list[Seat]
    unseated: tuple[str, ...] = ()  # the players whose seats this change has freed
    # Tokens of its seats that were still good when this version was stored, or later. So they may see it.
    tokens: frozenset[str] = frozenset()

    @cached_property
    def hands(self) -> list[DealtHand]:
        return read_hands(self.match)

    @property
    def hand(self) -> DealtHand:
        return self.hands[-1]

    @property
    def people(self) -> list[Seat]:
        """The seats held by accounts, bot accounts included."""
        return [seat for seat in self.seats if seat.player_id]

    @property
    def open_seats(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.player_id and not seat.bot_level]

    @property
    def seats_to_invite(self) -> list[Seat]:
        """The open ones. A pair has only its own side: the other is for the pair that the queue finds."""
        match = self.match
        return [seat for seat in self.open_seats if not match.pairs or match.rules.side_of(seat.number) == 0]

    def seat_of(self, player: Player | None) -> int | None:
        return next((seat.number for seat in self.people if player and seat.player_id == player.id), None)

    def require_seat(self, player: Player) -> int:
        seat = self.seat_of(player)
        if seat is None:
            raise NOT_SEATED()
        return seat

    def save(self, *fields: str, move: Move | None = None) -> None:
        """Store a change as the next version, with the move that made it. Named fields keep it small."""
        self.match.version += 1
        self._store(fields, move)
        signals.after_commit(signals.match_changed, self)

    def require_lock(self) -> None:
        """Called before a move writes anything besides `save`. It stops a draft: see `snapshots`."""

    def _store(self, fields: tuple[str, ...], move: Move | None) -> None:
        if move:
            queries.insert(move)
        if fields:
            queries.update(self.match, ["version", *fields])
        else:
            self.match.save()


def load(match_id: str) -> Game:
    """For reading. One query, and a second once the hands are asked for."""
    seats = _in_order(_seats_and_match(match_id))
    return Game(seats[0].match, seats)


@contextmanager
def locked(match_id: str) -> Iterator[Game]:
    """For changing: a transaction that holds the match's row.

    The seats are read after the lock is won. Joined to it, they would be as they were before the wait.
    """
    with transaction.atomic():
        matches = _lock_match(match_id)
        seats = _in_order(_seats(match_id) if matches else [])
        yield Game(matches[0], seats)


def _in_order(seats: list[Seat]) -> list[Seat]:
    if not seats:
        raise NOT_FOUND(NO_SUCH_MATCH)
    return sorted(seats, key=lambda seat: seat.number)
