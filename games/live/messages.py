"""What travels between processes: typed messages, each addressed to matches or players.

None holds a card. During an upgrade two releases read each other's, so a reader passes over the types and
fields that it does not know, and a new field needs a default.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, Literal, NamedTuple, TypeAlias, cast
from urllib.parse import urlsplit

import orjson
from django.conf import settings


class Address(NamedTuple):
    kind: Literal["match", "player", "seat", "all"]
    id: str


EVERY_PROCESS = Address("all", "")


def seat_address(match: str, player: str) -> Address:
    """Nothing is sent there. A process listens to it to show that this player is streaming this match."""
    return Address("seat", f"{match}.{player}")


class MatchNotice(NamedTuple):
    """Where a match stands."""

    match: str
    version: int
    status: str
    turn: int | None
    # The rest is for account streams.
    ply: int = 0
    players: Sequence[str | None] = ()  # by seat
    started_at: float = 0  # in seconds since the epoch; 0 for not yet
    ended_at: float = 0
    invited: Sequence[str] = ()  # those for whom a seat was reserved, and who have not sat down
    awaited: Sequence[str] = ()  # those of them whose answer the table still waits for
    challenge: bool = False  # and not a rematch
    unseated: Sequence[str] = ()  # those who have just lost their seats

    def addresses(self) -> Iterator[Address]:
        yield Address("match", self.match)
        players = (*self.players, *self.invited, *self.unseated)
        yield from (Address("player", player) for player in players if player)


class RoundNotice(NamedTuple):
    """A competition's round has begun or ended."""

    competition: str
    round: int
    status: Literal["running", "finished"]
    players: Sequence[str] = ()
    at: float = 0  # in seconds since the epoch, if it is read from the database and so may be old

    def addresses(self) -> Iterator[Address]:
        return (Address("player", player) for player in self.players)


class Phrase(NamedTuple):
    """A seat has said a set phrase. Nothing makes up for one that is lost."""

    match: str
    seat: int
    phrase: str
    listeners: Sequence[str] = ()  # the players who may hear it

    def addresses(self) -> Iterator[Address]:
        yield Address("match", self.match)


class Revocation(NamedTuple):
    """The streams of these tokens must end. One that is lost is made up for by their next check."""

    tokens: Sequence[str]  # their ids

    def addresses(self) -> Iterator[Address]:
        yield EVERY_PROCESS


Message: TypeAlias = MatchNotice | RoundNotice | Phrase | Revocation

TYPES: dict[str, type[Message]] = {
    "notice": MatchNotice,
    "round": RoundNotice,
    "phrase": Phrase,
    "revocation": Revocation,
}
_NAMES = {kind: name for name, kind in TYPES.items()}


def encode(message: Message) -> str:
    return orjson.dumps({"type": _NAMES[type(message)], **message._asdict()}).decode()


def decode(data: bytes | str) -> Message | None:
    """None for a type that only a later release knows."""
    sent = orjson.loads(data)
    kind = TYPES.get(sent["type"])
    return kind(**{name: sent[name] for name in kind._fields if name in sent}) if kind else None


def channel(address: Address) -> str:
    """Each address has its own, so that a web process hears only what it is streaming."""
    return f"scopa:{address.kind}:{_database(settings.REDIS_URL)}:{address.id}"


def address_of(channel: bytes) -> Address:
    _, kind, _, name = channel.decode().split(":")
    return Address(cast(Any, kind), name)


@cache
def _database(url: str) -> str:
    # Redis shares channels between its numbered databases, which separate deployments may be using.
    return urlsplit(url).path.strip("/") or "0"
