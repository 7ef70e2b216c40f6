"""Sends messages to the web processes: through Redis, or straight to this one's hub."""

from typing import Any

from django.conf import settings
from django.dispatch import receiver

from games.core import broker, signals
from games.live.hub import hub
from games.live.messages import Message, channel, encode
from games.live.notices import notice_of
from games.play.game import Game


def send(message: Message) -> None:
    if settings.REDIS_URL:
        broker.attempt(lambda: _publish(message))
    else:
        hub.deliver_from_thread(message)


def _publish(message: Message) -> None:
    """To the channel of each of its addresses, in one round trip."""
    text = encode(message)
    broker.run(*[("PUBLISH", channel(address), text) for address in set(message.addresses())])


@receiver(signals.match_changed)
def publish(game: Game, **_: Any) -> None:
    send(notice_of(game.match, game.seats))
