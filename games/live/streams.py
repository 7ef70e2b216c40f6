"""The streams that carry no card. Each turns notices, which may be repeated, late or lost, into events."""

import asyncio
import time
from abc import ABC, abstractmethod
from functools import lru_cache

import orjson

from games.live.messages import Address, MatchNotice, Message, Phrase, RoundNotice

HEARTBEAT = b": heartbeat\n\n"
MAX_BACKLOG = 1000  # events; a client that stops reading is dropped, and catches up when it reconnects
# A change is stamped before it commits, and by another machine's clock.
STAMP_SLACK_SECONDS = 5
MAX_RESUME_SECONDS = 7 * 24 * 3600


class Stream(ABC):
    def __init__(self, address: Address, token: str | None = None) -> None:
        """It ends when `token` is revoked."""
        self.address, self.token = address, token
        self.holder: str | None = None  # the player who opened it
        self.origin = ""  # and from which network address
        self.announced = 0  # the latest version that it has been told of, if it follows a match
        self.closed = False
        self._backlog: list[bytes] = []
        # An asyncio.Event would do, at nearly a kilobyte more for each stream.
        self._has_news = False
        self._reader: asyncio.Future[None] | None = None

    @abstractmethod
    def tell(self, message: Message, /) -> None: ...

    def weight(self) -> int:
        """How many matches a check of it reads."""
        return 1

    def write(self, chunk: bytes) -> None:
        self._backlog.append(chunk)
        self._wake()

    def beat(self) -> None:
        if len(self._backlog) > MAX_BACKLOG:
            self.close()
        else:
            self.write(HEARTBEAT)

    def close(self) -> None:
        self.closed = True
        self._wake()

    async def read(self) -> bytes:
        if not self._has_news:
            self._reader = asyncio.get_running_loop().create_future()
            await self._reader
        self._has_news = False
        said = b"".join(self._backlog)
        self._backlog.clear()
        return self._sent_with(said)

    def _sent_with(self, said: bytes) -> bytes:
        """Not an override of `read`: each object that a waiting stream holds lengthens a collection."""
        return said

    def end(self) -> bytes:
        """The last of the body, once the stream is closed."""
        return b""

    def _wake(self) -> None:
        self._has_news = True
        if self._reader and not self._reader.done():
            self._reader.set_result(None)


class MatchStream(Stream):
    def __init__(self, match: str, listener: str | None = None, token: str | None = None) -> None:
        """`listener` is the player whose phrases it also brings."""
        super().__init__(Address("match", match), token)
        self.match, self.listener = match, listener

    def tell(self, notice: Message) -> None:
        if isinstance(notice, MatchNotice) and notice.version > self.announced:
            self.announced = notice.version
            self.write(_match_event(notice.version, notice.status, notice.turn))
        elif isinstance(notice, Phrase) and self.listener in notice.listeners:
            self.write(phrase_event(notice))


class AccountStream(Stream):
    """An event's id is the time up to which nothing was missed, so resuming from it loses nothing."""

    def __init__(self, player: str, token: str, resume: str, all_events: bool = False) -> None:
        super().__init__(Address("player", player), token)
        self.player, self.all_events = player, all_events
        now = time.time()
        since = int(resume) / 1000 if resume.isascii() and resume.isdigit() else now
        self.since = min(now, max(since, now - MAX_RESUME_SECONDS))
        self._known: dict[str, MatchNotice] = {}
        self._rounds: dict[tuple[str, int, str], float] = {}  # told, and kept until `since` passes them
        self.write(self._id() + b"\n")

    def tell(self, message: Message) -> None:
        if isinstance(message, MatchNotice):
            self._tell_of_match(message)
        elif isinstance(message, RoundNotice) and self.all_events:
            self._tell_of_round(message)

    def weight(self) -> int:
        return len(self._known) or 1

    def _tell_of_round(self, notice: RoundNotice) -> None:
        if 0 < notice.at < self.since:
            return
        which = notice.competition, notice.round, notice.status
        if which not in self._rounds:
            self._write_event(
                "round", competition=notice.competition, round=notice.round, status=notice.status
            )
        self._rounds[which] = max(notice.at, time.time())

    def _tell_of_match(self, notice: MatchNotice) -> None:
        known = self._known.get(notice.match)
        if known and known.version >= notice.version:
            return
        self._known[notice.match] = notice
        if self.all_events:
            self._tell_of_waiting(notice, known)
        if self.player in notice.players:
            self._tell_of_play(notice, known)

    def _tell_of_waiting(self, notice: MatchNotice, known: MatchNotice | None) -> None:
        was_awaited = known is not None and self.player in known.awaited
        if (self.player in notice.awaited) != was_awaited:
            offer = "challenge" if notice.challenge else "rematch"
            self._event("offer_closed" if was_awaited else offer, notice)
        was_seated = known is not None and self.player in known.players
        if notice.status == "waiting" and self.player in notice.players:
            self._event("table_changed" if was_seated else "seated", notice)
        elif self.player in notice.unseated and self.player not in notice.players:
            self._event("unseated", notice)

    def _tell_of_play(self, notice: MatchNotice, known: MatchNotice | None) -> None:
        if notice.started_at and (not known.started_at if known else notice.started_at >= self.since):
            self._event("began", notice)
        my_turn = notice.turn is not None and notice.players[notice.turn] == self.player
        if my_turn and not (known and (known.ply, known.turn) == (notice.ply, notice.turn)):
            self._event("turn", notice)
        if notice.ended_at and (not known.ended_at if known else notice.ended_at >= self.since):
            self._event("ended", notice)

    def caught_up(self, as_of: float) -> None:
        """The database, read at `as_of`, has been told to this stream in full."""
        self.since = max(self.since, as_of - STAMP_SLACK_SECONDS)
        self._known = {
            match: notice for match, notice in self._known.items() if not 0 < notice.ended_at < self.since
        }
        self._rounds = {which: at for which, at in self._rounds.items() if at >= self.since}
        self._backlog.append(self._id() + b"\n")  # it can wait for the next event or heartbeat

    def _event(self, name: str, notice: MatchNotice) -> None:
        self._write_event(
            name, match=notice.match, version=notice.version, status=notice.status, turn=notice.turn
        )

    def _write_event(self, name: str, /, **data: object) -> None:
        self.write(self._id() + f"event: {name}\ndata: {_json({'event': name} | data)}\n\n".encode())

    def _id(self) -> bytes:
        return f"id: {int(self.since * 1000)}\n".encode()


def phrase_event(said: Phrase) -> bytes:
    data = _json({"event": "phrase", "seat": said.seat, "phrase": said.phrase})
    return f"event: phrase\ndata: {data}\n\n".encode()


@lru_cache(maxsize=4096)
def _match_event(version: int, status: str, turn: int | None) -> bytes:
    return f"id: {version}\ndata: {_json({'version': version, 'status': status, 'turn': turn})}\n\n".encode()


def _json(data: dict[str, object]) -> str:
    return orjson.dumps(data).decode()
