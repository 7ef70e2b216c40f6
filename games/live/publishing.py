"""Sends a notice of every change to the web processes: through Redis, or straight to this one's hub."""

import json
from typing import Any

from django.conf import settings
from django.dispatch import receiver

from games import announce, broker
from games.live.hub import channel, hub
from games.live.notices import Notice
from games.play.game import Game


@receiver(announce.match_changed)
def publish(game: Game, **_: Any) -> None:
    notice = Notice.of(game.match, game.seats)
    if settings.REDIS_URL:
        broker.attempt(lambda: broker.client().publish(channel(), json.dumps(notice)))
    else:
        hub.deliver_from_thread(notice)
