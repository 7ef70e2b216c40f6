"""Streams that carry the view, in process."""

import asyncio
import gzip
import json
import zlib
from contextlib import ExitStack

import pytest
from asgiref.sync import sync_to_async

from games.accounts.models import Player, Token
from games.core.http.compression import accepts_gzip
from games.live import hub as hubs
from games.live import publishing, views
from games.live.streams import HEARTBEAT
from games.live.views import PAST_HANDS, ViewStream
from games.play.deals import Deals
from games.play.game import locked
from tests.games.replays.documented import assert_documented
from tests.support.callers import Caller, play_together, seat_together
from tests.support.view_streams import catch_up, data_of, next_event, stream_for


def test_every_event_of_a_match_is_the_callers_view_with_the_past_hands_only_when_they_change(ada, bea):
    view = seat_together(ada, bea, rules={"target": 51})
    callers = [ada, bea, Caller(), Caller.guest()]
    streams = [stream_for(caller, view) for caller in callers]

    for ply in range(40):
        for caller, stream in zip(callers, streams, strict=True):
            expected, event = caller.view(view), data_of(next_event(stream))
            if ply not in (0, 36):
                expected = {name: value for name, value in expected.items() if name not in PAST_HANDS}
            assert event == expected
            if ply in (35, 36):
                assert_documented(event, "ViewEvent")
        play_together([ada, bea], view, 1)


def test_a_slow_reader_gets_the_latest_view_alone_and_misses_no_result(ada, bea):
    view = seat_together(ada, bea, rules={"target": 51})
    next_event(stream := stream_for(ada, view))

    for moves in (30, 6, 1, 1):
        view = play_together([ada, bea], view, moves)
        catch_up(stream)
        stream.beat()

    assert data_of(asyncio.run(stream.read())) == view
    assert len(view["results"]) == 1


def test_a_stream_follows_its_caller_into_a_seat_and_out_of_it(ada, bea):
    table = ada.create("me", "open", "open", rules={"players": 3})
    stream = stream_for(bea, table)
    seen = [data_of(next_event(stream))]
    bea.accept(table)
    seen.append(data_of(next_event(stream)))
    bea.ok("POST", f"/matches/{table['id']}/leave")
    seen.append(data_of(next_event(stream)))

    assert [(view["seat"], view["invite"]) for view in seen] == [
        (None, None),
        (1, table["invite"]),
        (None, None),
    ]


def test_a_spectator_gets_no_card_of_a_sealed_match_and_all_of_it_afterwards(ada, bea, monkeypatch):
    view = play_together([ada, bea], seat_together(ada, bea, rules={"target": 51}), 37)
    spectator, player = stream_for(Caller.guest(), view), stream_for(ada, view)

    with monkeypatch.context() as patch:
        patch.setattr(Deals, "are_sealed", lambda *_: True)
        sealed = data_of(next_event(spectator))
        assert data_of(next_event(player))["hand"] == view["hand"]
    with locked(view["id"]) as game:
        game.save()

    assert (sealed["hand"], sealed["previous"], sealed["results"]) == (None, None, [])
    assert data_of(next_event(spectator)) == Caller().view(view)


def revoke(caller):
    Token.objects.filter(player=caller.id).delete()


def ban(caller):
    Player.objects.filter(id=caller.id).update(is_active=False)


@pytest.mark.parametrize("shut_out", [revoke, ban])
@pytest.mark.parametrize("at_the_next", ["move", "heartbeat"])
def test_a_stream_ends_with_its_token_and_sends_nothing_later(
    with_deaf_hub, ada, bea, monkeypatch, shut_out, at_the_next
):
    view = seat_together(ada, bea)
    mover, waiter = (ada, bea) if view["turn"] == 0 else (bea, ada)
    kept, ended = stream_for(mover, view), stream_for(waiter, view)
    if at_the_next == "move":
        monkeypatch.setattr(hubs, "HEARTBEAT_SECONDS", 60)

    async def test(hub):
        monkeypatch.setattr(publishing, "hub", hub)
        with hub.holding(kept), hub.holding(ended):
            while await ended.read() == HEARTBEAT:
                pass
            await sync_to_async(shut_out)(waiter)
            if at_the_next == "move":
                await sync_to_async(lambda: mover.move(mover.view(view)))()
            while not ended.closed:
                assert await ended.read() in (HEARTBEAT, b"")
            assert not kept.closed

    with_deaf_hub(test)


def test_one_load_serves_every_stream_and_a_heartbeat_heals_a_lost_notice(
    with_deaf_hub, ada, bea, monkeypatch
):
    view, loads, snapshot = seat_together(ada, bea), [], views.snapshot
    streams = [stream_for(caller, view) for caller in (ada, bea, *[Caller()] * 5)]
    monkeypatch.setattr(
        views, "snapshot", lambda match, **asked: loads.append(match) or snapshot(match, **asked)
    )

    async def test(hub):
        with ExitStack() as held:
            for stream in streams:
                held.enter_context(hub.holding(stream))
            for version in (view["version"], view["version"] + 1):
                for stream in streams:
                    while not (await stream.read()).startswith(b"id: %d\n" % version):
                        pass
                assert len(loads) == version - view["version"] + 1
                await sync_to_async(play_together)([ada, bea], view, 1)

    with_deaf_hub(test)


def test_a_match_that_cannot_be_read_ends_its_own_streams_only(ada, bea):
    view = seat_together(ada, bea)
    good, bad = stream_for(ada, view), ViewStream("unknown", None, None)

    assert set(views.read_views({"unknown": [bad], view["id"]: [good]}, {})) == {good}


def test_a_packed_stream_is_one_gzip_body_that_can_be_read_at_each_event(ada, bea):
    view = seat_together(ada, bea, rules={"target": 51})
    plain, packed = stream_for(ada, view), stream_for(ada, view, gzip=True)
    reader, texts, sent = zlib.decompressobj(wbits=31), [], []

    for ply in range(40):
        if ply % 7 == 1:
            packed.beat()
            texts.append(HEARTBEAT)
            sent.append(asyncio.run(packed.read()))
            assert reader.decompress(sent[-1]) == HEARTBEAT
        texts.append(next_event(plain))
        sent.append(next_event(packed))
        assert reader.decompress(sent[-1]) == texts[-1]
        play_together([ada, bea], view, 1)

    assert gzip.decompress(b"".join([*sent, packed.end()])) == b"".join(texts)
    assert sum(map(len, sent)) < sum(map(len, texts)) / 4


def test_neither_an_invite_nor_cards_beside_a_new_name_are_packed(ada, bea):
    table = ada.create("me", "open")
    stream = stream_for(ada, table, gzip=True)
    waiting = next_event(stream)
    bea.accept(table)
    next_event(stream)
    view = play_together([ada, bea], table, 1)
    usual = next_event(stream)
    bea.ok("PATCH", "/me", {"name": "7D 3S"})
    renamed = next_event(stream)

    hand = json.dumps(view["hand"], separators=(",", ":")).encode()
    assert table["invite"].encode() in waiting
    assert (hand in usual, hand in renamed) == (False, True)


@pytest.mark.parametrize(
    ("header", "accepted"),
    [("gzip", True), ("br, GZIP;q=0.5", True), ("", False), ("identity", False), ("gzip; q=0.0, br", False)],
)
def test_only_a_client_that_asks_gets_gzip(header, accepted):
    assert accepts_gzip(header) == accepted
