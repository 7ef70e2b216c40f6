"""The hub and its streams, in process, where notices can be lost on purpose."""

import asyncio
import json
import shutil
import signal
import time

import pytest
import redis
from asgiref.sync import sync_to_async

from games.accounts.models import Token
from games.core import background, broker
from games.live import hub as hubs
from games.live import messages, publishing, serving
from games.live.notices import MatchNotice
from games.live.streams import HEARTBEAT, MAX_BACKLOG, AccountStream, MatchStream
from tests.support.callers import play_together, seat_together
from tests.support.service import Redis


async def read_until(stream, text):
    seen = b""
    while text.encode() not in seen:
        seen += await stream.read()
    return seen


def test_a_heartbeat_heals_a_lost_notice(with_deaf_hub, ada, bea):
    view = seat_together(ada, bea)
    token = Token.objects.get(player=ada.id).id

    async def test(hub):
        match, account = MatchStream(view["id"]), AccountStream(ada.id, token, "")
        with hub.holding(match), hub.holding(account):
            await read_until(match, f"id: {view['version']}\n")
            await sync_to_async(play_together)([ada, bea], view, 1)
            assert HEARTBEAT in await read_until(match, f"id: {view['version'] + 1}\n") + await match.read()
            await sync_to_async(bea.post)(f"/matches/{view['id']}/resign")
            await read_until(account, "event: ended")

            await sync_to_async(ada.ok)("DELETE", "/tokens/current")
            while not account.closed:
                await account.read()
            assert not match.closed
        assert (hub.streams, hub._by_address) == ({}, {})

    with_deaf_hub(test)


@pytest.mark.skipif(not shutil.which("redis-server"), reason="needs redis-server")
def test_the_listener_outlasts_whatever_another_release_sends(with_deaf_hub, settings, tmp_path, caplog):
    notice = {"type": "notice", "match": "m", "status": "playing", "turn": 0}
    released = ["m", 3, "playing", 0, 0, ["ada", None], 1.0, 0]
    own, old = "scopa:match:0:m", "scopa:notices:0"
    sent = [
        (own, json.dumps({"type": "later", "match": "m"})),
        (own, "{not JSON"),
        (own, json.dumps(notice | {"version": "one"})),
        (own, json.dumps(notice | {"version": 2, "later": "field"})),
        (old, json.dumps(released)),
        (old, json.dumps(["m", 4, *released[2:], "one more field"])),
        (own, messages.encode(MatchNotice("m", 5, "playing", 1))),
    ]

    async def test(hub):
        with hub.holding(stream := MatchStream("m")), redis.Redis.from_url(server.url) as client:
            while len(client.pubsub_channels()) < 2:
                await asyncio.sleep(0.01)
            for channel, data in sent:
                client.publish(channel, data)
            lines = (await read_until(stream, "id: 5")).decode().splitlines()
        assert [line for line in lines if line.startswith("id: ")] == [f"id: {n}" for n in (2, 3, 4, 5)]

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
        while sorted(map(bytes.decode, client.pubsub_channels())) != list(channels):
            await asyncio.sleep(0.01)

    async def test(hub):
        await until_subscribed_to("scopa:notices:0")
        for _ in range(3):
            with hub.holding(stream := MatchStream("m")):
                await read_until(stream, "id: 2")
                await until_subscribed_to("scopa:match:0:m", "scopa:notices:0")
        await until_subscribed_to("scopa:notices:0")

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
        while not client.pubsub_channels():
            await asyncio.sleep(0.01)
        await asyncio.sleep(0.05)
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


def test_a_loop_that_fails_is_logged_and_started_again(with_deaf_hub, ada, bea, monkeypatch, caplog):
    view, read, faults = seat_together(ada, bea), hubs.read_matches, [KeyError("first"), KeyError("second")]
    monkeypatch.setattr(background, "RESTART_SECONDS", 0)

    def failing_twice(ids):
        if faults:
            raise faults.pop()
        return read(ids)

    monkeypatch.setattr(hubs, "read_matches", failing_twice)

    async def test(hub):
        with hub.holding(stream := MatchStream(view["id"])):
            await read_until(stream, f"id: {view['version']}\n")

    with_deaf_hub(test)
    assert caplog.text.count("failed, and starts again") == 2


def test_a_message_reaches_the_streams_of_its_addresses_only(with_deaf_hub, monkeypatch):
    monkeypatch.setattr(hubs, "HEARTBEAT_SECONDS", 60)

    async def test(hub):
        monkeypatch.setattr(publishing, "hub", hub)
        mine, namesake = MatchStream("m"), MatchStream("ada")
        with hub.holding(mine), hub.holding(namesake):
            await asyncio.sleep(0)
            publishing.send(MatchNotice("m", 1, "playing", 0, players=["ada"]))
            await read_until(mine, "id: 1")
            namesake.close()
            assert await namesake.read() == b""

    with_deaf_hub(test)


def test_streams_are_limited_per_player_and_freed_on_disconnect(with_deaf_hub, settings, monkeypatch):
    settings.THROTTLE = True
    monkeypatch.setattr(serving, "STREAMS_PER_PLAYER", 1)
    asked = json.dumps({"match": "any", "player": "ada", "address": ""}).encode()

    async def connect():
        start = {"status": 200, "headers": [(serving.HANDOVER_HEADER.encode(), asked)]}
        inbox, outbox = asyncio.Queue(), asyncio.Queue()
        task = asyncio.create_task(serving.serve(start, inbox.get, outbox.put))
        return (await outbox.get())["status"], inbox, task

    async def test(hub):
        status, inbox, task = await connect()
        assert (status, (await connect())[0]) == (200, 429)
        await inbox.put({"type": "http.disconnect"})
        await task
        assert (await connect())[0] == 200

    with_deaf_hub(test)


def test_repeated_and_late_notices_make_no_second_event():
    stream = AccountStream("ada", "token", "")
    playing = MatchNotice("m", 2, "playing", 0, 0, ["ada", "bea"], started_at=time.time() + 1)
    renamed, answered = playing._replace(version=3), playing._replace(version=5, ply=2)
    ended = answered._replace(version=6, status="finished", turn=None, ended_at=time.time() + 2)

    for notice in (playing, playing, renamed, answered, playing, ended, ended, ended._replace(version=7)):
        stream.tell(notice)

    lines = asyncio.run(stream.read()).decode().splitlines()
    assert [line[7:] for line in lines if line.startswith("event: ")] == ["began", "turn", "turn", "ended"]


def test_a_round_is_told_only_to_the_streams_that_ask_for_all_events():
    sent = messages.decode(messages.encode(messages.RoundNotice("c", 2, "running", ["ada"])))
    released, everything = AccountStream("ada", "token", ""), AccountStream("ada", "token", "", True)

    released.tell(sent)
    everything.tell(sent)

    assert list(sent.addresses()) == [released.address]
    assert b"event:" not in asyncio.run(released.read())
    assert asyncio.run(everything.read()).endswith(
        b'event: round\ndata: {"event":"round","competition":"c","round":2,"status":"running"}\n\n'
    )


def test_a_client_that_never_reads_is_dropped():
    stream = MatchStream("m")

    for version in range(1, MAX_BACKLOG + 2):
        stream.tell(MatchNotice("m", version, "playing", 0))

    assert not stream.closed
    stream.beat()
    assert stream.closed


def test_catching_up_moves_the_point_to_resume_from():
    now = time.time()
    stream = AccountStream("ada", "token", str(int((now - 600) * 1000)))
    ended = MatchNotice("m", 9, "finished", None, 7, ["ada", "bea"], started_at=now - 300, ended_at=now - 200)

    stream.tell(ended)
    stream.caught_up(now)

    told = asyncio.run(stream.read()).decode()
    resumed = AccountStream("ada", "token", told.split("id: ")[-1].strip())
    resumed.tell(ended)
    assert "event: ended" in told
    assert b"event:" not in asyncio.run(resumed.read())
