"""Streams that carry the view, worked by hand as the hub would."""

import asyncio
import json

from games.accounts.models import Token
from games.live.notices import read_matches
from games.live.views import ViewStream, read_views


def stream_for(caller, match, **options):
    token = Token.objects.get(player=caller.id).id if caller.id else None
    stream = ViewStream(match["id"], caller.id, token, **options)
    stream.holder = caller.id
    return stream


def catch_up(stream):
    stream.tell(*read_matches([stream.address.id]))
    stream.show(read_views({stream.address.id: [stream]}, {})[stream])


def next_event(stream):
    catch_up(stream)
    return asyncio.run(stream.read())


def data_of(event):
    first, second, *blank = event.decode().split("\n")
    data = json.loads(second.removeprefix("data: "))
    assert (first, blank) == (f"id: {data['version']}", ["", ""])
    return data
