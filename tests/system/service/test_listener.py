"""The hub, in process, beside a real Redis."""

import asyncio
import json
import shutil
import signal

import pytest
import redis
from asgiref.sync import sync_to_async

from games.core import broker
from games.live import hub as hubs
from games.live import messages, publishing
from games.live.messages import MatchNotice
from games.live.streams import MatchStream
from tests.games.live.test_hub import read_until
from tests.support.callers import play_together, seat_together
from tests.support.service import Redis


async def until_connected(hub):
    while not hub._listener._connected:
        await asyncio.sleep(0.01)


@pytest.mark.skipif(not shutil.which("redis-server"), reason="needs redis-server")
def test_the_listener_outlasts_whatever_another_release_sends(with_deaf_hub, settings, tmp_path, caplog):
    notice = {"type": "notice", "match": "m", "status": "playing", "turn": 0}
    own = "scopa:match:0:m"
    sent = [
        (own, json.dumps({"type": "later", "match": "m"})),
        (own, "{not JSON"),
        (own, json.dumps(notice | {"version": "one"})),
        (own, json.dumps(notice | {"version": 2, "later": "field"})),
        (own, messages.encode(MatchNotice("m", 5, "playing", 1))),
    ]

    async def test(hub):
        with hub.holding(stream := MatchStream("m")), redis.Redis.from_url(server.url) as client:
            while not client.pubsub_channels(own):
                await asyncio.sleep(0.01)
            for channel, data in sent:
                client.publish(channel, data)
            lines = (await read_until(stream, "id: 5")).decode().splitlines()
        assert [line for line in lines if line.startswith("id: ")] == [f"id: {n}" for n in (2, 5)]

    with Redis(tmp_path) as server:
        settings.REDIS_URL = server.url
        with_deaf_hub(test)
    assert caplog.text.count("could not be delivered") == 2


@pytest.mark.skipif(not shutil.which("redis-server"), reason="needs redis-server")
def test_a_process_hears_only_what_it_streams_and_from_before_the_first_read(
    with_deaf_hub, settings, tmp_path, monkeypatch
):
    monkeypatch.setattr(hubs, "HEARTBEAT_SECONDS", 60)
    monkeypatch.setattr(broker, "client", lambda: client)
    monkeypatch.setattr(broker, "_rest_until", 0.0)

    def overtaken(ids):
        publishing.send(MatchNotice("other", 9, "playing", 0, players=["bea"]))
        publishing.send(MatchNotice("m", 2, "playing", 0, players=["ada", "bea"]))
        return [MatchNotice("m", 1, "playing", 0)]

    monkeypatch.setattr(hubs, "read_matches", overtaken)

    async def until_subscribed_to(*channels):
        while sorted(map(bytes.decode, client.pubsub_channels())) != ["scopa:all:0:", *channels]:
            await asyncio.sleep(0.01)

    async def test(hub):
        await until_connected(hub)
        for _ in range(3):
            with hub.holding(stream := MatchStream("m")):
                await read_until(stream, "id: 2")
                await until_subscribed_to("scopa:match:0:m")
        await until_subscribed_to()

    with Redis(tmp_path) as server, redis.Redis.from_url(server.url) as client:
        settings.REDIS_URL = server.url
        with_deaf_hub(test)


@pytest.mark.skipif(not shutil.which("redis-server"), reason="needs redis-server")
def test_a_stream_opens_while_redis_is_frozen_and_is_heard_once_it_thaws(
    with_deaf_hub, settings, tmp_path, monkeypatch
):
    monkeypatch.setattr(hubs, "HEARTBEAT_SECONDS", 60)
    monkeypatch.setattr(hubs, "read_matches", lambda ids: [MatchNotice("m", 1, "playing", 0)])

    async def test(hub):
        await until_connected(hub)
        server.send(signal.SIGSTOP)
        with hub.holding(stream := MatchStream("m")):
            try:
                await hub.listening_for(stream)
                await read_until(stream, "id: 1")
            finally:
                server.send(signal.SIGCONT)
            client.execute_command("CLIENT", "KILL", "TYPE", "pubsub")
            while not client.publish("scopa:match:0:m", messages.encode(MatchNotice("m", 2, "playing", 1))):
                await asyncio.sleep(0.01)
            await read_until(stream, "id: 2")

    with Redis(tmp_path) as server, redis.Redis.from_url(server.url) as client:
        settings.REDIS_URL = server.url
        with_deaf_hub(test)


@pytest.mark.skipif(not shutil.which("redis-server"), reason="needs redis-server")
def test_a_move_is_published_for_other_processes_and_not_for_its_own_alone(
    with_deaf_hub, settings, tmp_path, monkeypatch, ada, bea
):
    monkeypatch.setattr(hubs, "HEARTBEAT_SECONDS", 60)
    monkeypatch.setattr(broker, "client", lambda: client)
    monkeypatch.setattr(broker, "_rest_until", 0.0)
    view = seat_together(ada, bea)
    stream, version = MatchStream(view["id"]), view["version"]

    async def move():
        """How many channels it was published to."""
        client.config_resetstat()
        await sync_to_async(play_together)([ada, bea], view, 1)
        return client.info("commandstats")["cmdstat_publish"]["calls"]

    async def test(hub):
        monkeypatch.setattr(publishing, "hub", hub)
        await until_connected(hub)
        with client.pubsub() as other:
            with hub.holding(stream):
                await read_until(stream, f"id: {version}\n")
                assert await move() == 1
                await read_until(stream, f"id: {version + 1}\n")
                other.subscribe(messages.channel(stream.address))
                other.get_message(timeout=10)
                assert await move() == 2
            assert await move() == 2
            heard = [messages.decode(other.get_message(timeout=10)["data"]) for _ in range(2)]
        assert [notice.version for notice in heard] == [version + 2, version + 3]

    with Redis(tmp_path) as server, redis.Redis.from_url(server.url) as client:
        settings.REDIS_URL = server.url
        with_deaf_hub(test)
