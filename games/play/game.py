"""A match with its seats and hands: what every read and every change starts from."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from django.db import transaction

from games import announce
from games.http.problems import NOT_FOUND, ProblemType
from games.models import Match, Seat
from games.play.history import DealtHand, read_hands
from games.players.models import Player

NO_SUCH_MATCH = "No match has that id."
NOT_SEATED = ProblemType(
    "not_seated", 403, "You have no seat in this match. Use the token of one of its players."
)


@dataclass
class Game:
    match: Match
    seats: list[Seat]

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

    def seat_of(self, player: Player | None) -> int | None:
        return next((seat.number for seat in self.people if player and seat.player_id == player.id), None)

    def require_seat(self, player: Player) -> int:
        seat = self.seat_of(player)
        if seat is None:
            raise NOT_SEATED()
        return seat

    def save(self, *fields: str) -> None:
        """Store a change as the next version. Naming the fields keeps a move's UPDATE small."""
        self.match.version += 1
        self.match.save(update_fields=("version", *fields) if fields else None)
        announce.after_commit(announce.match_changed, self)


def load(match_id: str) -> Game:
    """For reading. One query, and a second once the hands are asked for."""
    seats = list(Seat.objects.filter(match=match_id).select_related("match", "player").order_by("number"))
    if not seats:
        raise NOT_FOUND(NO_SUCH_MATCH)
    return Game(seats[0].match, seats)


@contextmanager
def locked(match_id: str) -> Iterator[Game]:
    """For changing: a transaction that holds the match's row.

    The seats are read after the lock is won. Joined to it, they would be as they were before the wait.
    """
    with transaction.atomic():
        try:
            match = Match.objects.select_for_update(no_key=True).get(id=match_id)
        except Match.DoesNotExist:
            raise NOT_FOUND(NO_SUCH_MATCH) from None
        yield Game(
            match, list(Seat.objects.filter(match=match_id).select_related("player").order_by("number"))
        )
