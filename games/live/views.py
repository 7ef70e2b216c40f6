"""Streams whose events are the caller's view. A notice only says that there is a newer one to read."""

import logging
from collections.abc import Mapping, Sequence
from functools import cached_property

import orjson
from django.db import Error as DatabaseError

from games.accounts.tokens import valid_tokens
from games.live.compression import Gzip
from games.live.messages import Address, MatchNotice, Message, Phrase
from games.live.streams import HEARTBEAT, MAX_BACKLOG, Stream, phrase_event
from games.models import Match
from games.play.game import Game
from games.play.snapshots import snapshot, view
from games.rules.view import View

logger = logging.getLogger(__name__)

# These change only as a hand ends, and they are most of a long match's view.
PAST_HANDS = ("results", "previous")


class ViewEvent:
    """One seat's view at one version, written out once for all the streams that get it."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.names = hash(tuple(seat["name"] for seat in view["seats"]))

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
        self._version = 0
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

    def _sent_with(self, said: bytes) -> bytes:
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
        return self._gzip.plain(text) if self._could_betray(event) else self._gzip.packed(text)

    def end(self) -> bytes:
        return self._gzip.end() if self._gzip else b""

    def _could_betray(self, event: ViewEvent) -> bool:
        """Whether its packed size could tell of a secret.

        Someone who sees the size of the traffic, and can put text beside a secret, learns whether the two are
        alike. The secrets are the invite and the cards, and the text is a name, which a guest can change.
        """
        before, self._names_sent = self._names_sent, event.names
        return bool(event.view["invite"]) or before not in (None, self._names_sent)


class Scene:
    """A match at one version: each seat's event, and the tokens that may be sent one."""

    def __init__(self, game: Game) -> None:
        self.game, self.version = game, game.match.version
        self.tokens: set[str | None] = {None, *game.tokens}
        self._seats = {seat.player_id: seat.number for seat in game.people}
        self._events: dict[int | None, ViewEvent] = {}

    def event_for(self, stream: ViewStream) -> ViewEvent:
        seat = self._seats.get(stream.player)
        if seat not in self._events:
            self._events[seat] = ViewEvent(view(self.game, seat))
        return self._events[seat]

    def show(self, stream: ViewStream) -> bool:
        """Unless that takes the database, as a view may before and after play."""
        is_in_play = self.game.match.status == Match.Status.PLAYING
        if not (is_in_play and self.version == stream.announced and stream.token in self.tokens):
            return False
        try:
            stream.show(self.event_for(stream))
        except Exception:  # `read_views` tries again, and reports it
            return False
        return True


def read_views(
    behind: Mapping[str, Sequence[ViewStream]], scenes: dict[str, Scene]
) -> dict[ViewStream, ViewEvent]:
    """For a thread: one scene of each match serves all its streams. A stream that is left out must end.

    `scenes` has those that are already made, and gets the rest.
    """
    events: dict[ViewStream, ViewEvent] = {}
    for match, streams in behind.items():
        version = max(stream.announced for stream in streams)
        try:
            if match not in scenes or scenes[match].version != version:
                scenes[match] = Scene(snapshot(match, at_least=version))
            events |= {stream: scenes[match].event_for(stream) for stream in streams}
        except DatabaseError:
            raise
        except Exception:
            logger.exception("The view of match %s could not be read, and its streams end.", match)
    # Checked after the reading, so that a token is never sent what happened after it was revoked.
    unsure = [stream for stream in events if stream.token not in scenes[stream.address.id].tokens]
    valid = valid_tokens({stream.token for stream in unsure if stream.token})
    for stream in unsure:
        if stream.token in valid:
            scenes[stream.address.id].tokens.add(stream.token)
        else:
            del events[stream]
    return events
