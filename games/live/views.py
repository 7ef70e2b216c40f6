"""Streams whose events are the caller's view. A notice only says that there is a newer one to read."""

import logging
from collections.abc import Mapping, Sequence
from functools import cached_property

import orjson
from django.db import Error as DatabaseError

from games.accounts.models import Player
from games.accounts.tokens import valid_tokens
from games.live.compression import Gzip
from games.live.messages import Address, MatchNotice, Message, Phrase
from games.live.streams import HEARTBEAT, MAX_BACKLOG, Stream, phrase_event
from games.play.snapshots import snapshot
from games.play.view import view_of
from games.rules.view import View

logger = logging.getLogger(__name__)

# These change only as a hand ends, and they are most of a long match's view.
PAST_HANDS = ("results", "previous")


class ViewEvent:
    """One seat's view at one version, written out once for all the streams that get it."""

    def __init__(self, view: View) -> None:
        self.view = view

    @cached_property
    def whole(self) -> bytes:
        return self._text(self.view)

    @cached_property
    def brief(self) -> bytes:
        return self._text({name: value for name, value in self.view.items() if name not in PAST_HANDS})

    def _text(self, data: View) -> bytes:
        return b"id: %d\ndata: %b\n\n" % (data["version"], orjson.dumps(data))


class ViewStream(Stream):
    """Holds only the latest view, so a slow reader skips versions and builds no backlog."""

    def __init__(
        self, match: str, player: str | None, token: str | None, gzip: bool = False, phrases: bool = False
    ) -> None:
        super().__init__(Address("match", match), token)
        self.player, self._phrases = player, phrases
        self.announced = self._version = 0
        self._latest: ViewEvent | None = None
        self._results_sent: int | None = None
        self._names_sent: int | None = None
        self._gzip = Gzip() if gzip else None

    @property
    def is_behind(self) -> bool:
        return self.announced > self._version and not self.closed

    def tell(self, notice: Message) -> None:
        if isinstance(notice, MatchNotice):
            self.announced = max(self.announced, notice.version)
        elif isinstance(notice, Phrase) and self._phrases and self.player in notice.listeners:
            self.write(phrase_event(notice))

    def show(self, event: ViewEvent) -> None:
        if event.view["version"] > self._version:
            self._version, self._latest = event.view["version"], event
            self._wake()

    def beat(self) -> None:
        if len(self._backlog) > MAX_BACKLOG:
            self.close()
        self._wake()

    async def read(self) -> bytes:
        said = await super().read()
        event, self._latest = self._latest, None
        if self.closed:
            return b""
        if event is None:
            return self._plain(said or HEARTBEAT)
        return self._written(event) + (said and self._plain(said))

    def _plain(self, text: bytes) -> bytes:
        return self._gzip.plain(text) if self._gzip else text

    def _written(self, event: ViewEvent) -> bytes:
        results = len(event.view["results"])
        text = event.brief if results == self._results_sent else event.whole
        self._results_sent = results
        if not self._gzip:
            return text
        return self._gzip.plain(text) if self._could_betray(event.view) else self._gzip.packed(text)

    def end(self) -> bytes:
        return self._gzip.end() if self._gzip else b""

    def _could_betray(self, view: View) -> bool:
        """Whether its packed size could tell of a secret.

        Someone who sees the size of the traffic, and can put text beside a secret, learns whether the two are
        alike. The secrets are the invite and the cards, and the text is a name, which a guest can change.
        """
        before, self._names_sent = self._names_sent, hash(tuple(seat["name"] for seat in view["seats"]))
        return bool(view["invite"]) or before not in (None, self._names_sent)


def read_views(behind: Mapping[str, Sequence[ViewStream]]) -> dict[ViewStream, ViewEvent]:
    """For a thread: one load of each match serves all its streams. A stream that is left out must end."""
    events: dict[ViewStream, ViewEvent] = {}
    for match, streams in behind.items():
        try:
            events |= _read(match, streams)
        except DatabaseError:
            raise
        except Exception:
            logger.exception("The view of match %s could not be read, and its streams end.", match)
    # Checked after the reading, so that a token is never sent what happened after it was revoked.
    valid = valid_tokens({stream.token for stream in events if stream.token})
    return {stream: event for stream, event in events.items() if not stream.token or stream.token in valid}


def _read(match: str, streams: Sequence[ViewStream]) -> dict[ViewStream, ViewEvent]:
    game = snapshot(match, at_least=max(stream.announced for stream in streams))
    players: dict[str | None, Player | None] = {seat.player_id: seat.player for seat in game.people}
    seats = {stream: game.seat_of(players.get(stream.player)) for stream in streams}
    events = {seat: ViewEvent(view_of(game, seat)) for seat in set(seats.values())}
    return {stream: events[seat] for stream, seat in seats.items()}
