"""The streams of one address. A message is noted once, and each stream is told of it in its own turn."""

import logging
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from games.live.messages import MatchNotice, Message
from games.live.streams import Stream
from games.live.views import Scene

logger = logging.getLogger(__name__)

_OWN_STREAMS = 2  # so many of a player's newest do not wait for a turn


@dataclass(slots=True)
class _Place:
    """In a chain of messages, which is freed as the slowest stream moves along it."""

    next: "tuple[Message, _Place] | None" = None


class Audience:
    __slots__ = ("_by_player", "_end", "_latest", "_places", "_settled", "scene")

    def __init__(self) -> None:
        self.scene: Scene | None = None  # of the latest notice, and only while some stream waits
        self._latest: tuple[str, int] | None = None  # that notice's match and version
        self._end = _Place()
        self._places: dict[Stream, _Place] = {}
        self._settled: set[Stream] = set()  # those that wait for nothing
        self._by_player: dict[str, list[Stream]] = {}

    def __len__(self) -> int:
        return len(self._places)

    def __iter__(self) -> Iterator[Stream]:
        return iter(self._places)

    def add(self, stream: Stream) -> None:
        self._places[stream] = self._end
        self._settled.add(stream)
        if stream.holder:
            self._by_player.setdefault(stream.holder, []).append(stream)

    def remove(self, stream: Stream) -> None:
        del self._places[stream]
        self._settled.discard(stream)
        if stream.holder:
            self._by_player[stream.holder].remove(stream)
            if not self._by_player[stream.holder]:
                del self._by_player[stream.holder]

    def hear(self, message: Message) -> bool:
        """False for the latest notice over again, as when Redis brings back this process's own."""
        if isinstance(message, MatchNotice):
            if self._latest == (message.match, message.version):
                return False
            self._latest, self.scene = (message.match, message.version), None
        end = _Place()
        self._end.next, self._end = (message, end), end
        return True

    def keep(self, scene: Scene | None) -> None:
        if scene and self._latest == (scene.game.match.id, scene.version):
            self.scene = scene

    def of_players(self, players: Iterable[str | None]) -> list[Stream]:
        return [
            each for player in players if player for each in self._by_player.get(player, ())[-_OWN_STREAMS:]
        ]

    def rouse(self) -> set[Stream]:
        """Those that were settled, and now need a turn. The others cost a message nothing."""
        settled, self._settled = self._settled, set()
        return settled

    def settle(self, stream: Stream) -> None:
        self._settled.add(stream)
        if len(self._settled) == len(self._places):
            self.scene = None

    def has_news_for(self, stream: Stream) -> bool:
        return self._places[stream] is not self._end

    def tell(self, stream: Stream) -> None:
        place, self._places[stream] = self._places[stream], self._end
        while place.next:
            message, place = place.next
            try:
                stream.tell(message)
            except Exception:  # another release may have sent it
                logger.exception("A message could not be delivered, and is dropped.")
