"""Many streams of one match: what is made once for them all, and who waits for whom."""

import asyncio
import gzip
import re
import zlib
from collections import Counter
from contextlib import ExitStack
from ipaddress import ip_network
from itertools import count
from types import SimpleNamespace

import pytest
from asgiref.sync import sync_to_async

from games.live import compression, lines
from games.live import hub as hubs
from games.live.compression import Gzip
from games.live.lines import Line
from games.live.messages import MatchNotice
from games.live.streams import AccountStream, MatchStream
from games.play import snapshots
from tests.games.live.test_handing_over import counted, following, move_here  # noqa: F401
from tests.games.live.test_hub import read_until
from tests.support.callers import Caller, play_together, seat_together
from tests.support.view_streams import stream_for


def held_by(holder, origin, stream=None):
    stream = stream or MatchStream("m")
    stream.holder, stream.origin = holder, origin
    return stream


@pytest.fixture
def slices(monkeypatch):
    """How a line serves these streams, by a clock that only their costs move, in tenths of a slice."""
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(lines, "time", SimpleNamespace(perf_counter=lambda: clock.now))

    async def serve(streams, cost=lambda stream: 1):
        served = []

        async def work(some):
            served.append([])
            for stream in some:
                served[-1].append(stream)
                clock.now += cost(stream) * lines.SLICE_SECONDS / 10

        line = Line(work, 5, longest_rest=0)
        for stream in streams:
            line.add(stream)
        running = asyncio.create_task(line.run())
        while sum(map(len, served)) < len(set(streams)):
            await asyncio.sleep(0)
        running.cancel()
        return served

    return lambda *given: asyncio.run(serve(*given))


def test_a_crowd_from_one_address_delays_others_by_one_slice_and_its_players_take_turns(slices):
    crowd = [held_by(player, "crowd") for player in "abcde" for _ in range(10)]
    others = [held_by(None, str(number)) for number in range(10)]

    served = slices(crowd + others + crowd)

    assert [each.holder for each in served[0]] == list("abcde")
    assert served[1] + served[2] == others
    assert Counter(each for some in served for each in some) == Counter(crowd + others)


def test_an_address_is_charged_its_time_and_a_slice_ends_when_its_time_is_up(slices):
    streams = [held_by(None, origin) for origin in ("dear", "cheap") for _ in range(100)]

    served = slices(streams, lambda stream: 20 if stream.origin == "dear" else 1)

    assert served[0] == streams[:1]
    origins = Counter(each.origin for some in served[:20] for each in some)
    assert origins["cheap"] >= 15 * origins["dear"] > 15


def test_the_operator_can_raise_an_addresss_share(slices, settings):
    settings.ADDRESS_LIMITS = [(ip_network("192.0.2.1"), 4)]

    served = slices([held_by(None, origin) for origin in ("192.0.2.1", "192.0.2.2") for _ in range(100)])

    assert Counter(some[0].origin for some in served[:20]) == {"192.0.2.1": 16, "192.0.2.2": 4}


def test_many_addresses_that_keep_coming_back_do_not_shut_out_a_large_audience(monkeypatch):
    ticks = count()
    monkeypatch.setattr(lines, "time", SimpleNamespace(perf_counter=lambda: next(ticks) / 10**6))
    club, served = [held_by(None, "club") for _ in range(20)], []

    async def work(some):
        for stream in (streams := list(some)):
            if stream not in club:
                asyncio.get_running_loop().call_soon(asyncio.get_running_loop().call_soon, line.add, stream)
        served.extend(streams)

    async def test():
        for stream in club + [held_by(None, str(number)) for number in range(20)]:
            line.add(stream)
        running = asyncio.create_task(line.run())
        while len(served) < 1000:
            await asyncio.sleep(0)
        running.cancel()

    line = Line(work, 5, longest_rest=0)
    asyncio.run(test())
    assert set(club) <= set(served)


def test_accounts_with_many_matches_are_checked_a_few_at_a_time(with_deaf_hub, monkeypatch):
    asked = []

    def read_accounts(players, ended_since):
        asked.append(len(players))
        return [MatchNotice(f"{each}{n}", 1, "playing", 0, 0, [each]) for each in players for n in range(50)]

    monkeypatch.setattr(hubs, "read_accounts", read_accounts)
    streams = [held_by(player, "crowd", AccountStream(player, None, "")) for player in "abcdefgh"]

    async def test(hub):
        with ExitStack() as held:
            for stream in streams:
                held.enter_context(hub.holding(stream))
            for stream in streams:
                await read_until(stream, "event: turn")
            asked.clear()
            while sum(asked) < len(streams):
                await asyncio.sleep(0.01)

    with_deaf_hub(test)
    assert max(asked) <= 2


def test_while_a_line_rests_it_serves_only_those_that_go_first(monkeypatch):
    monkeypatch.setattr(lines, "REST_PER_WORK", 10**9)
    served, streams = [], [MatchStream("m") for _ in range(3)]

    async def work(some):
        served.extend(some)

    async def test():
        line = Line(work, 1, longest_rest=60)
        running = asyncio.create_task(line.run())
        for stream in streams:
            line.add(stream, first=stream is streams[-1])
            for _ in range(10):
                await asyncio.sleep(0)
        running.cancel()

    asyncio.run(test())
    assert served == [streams[0], streams[2]]


def test_a_notice_goes_at_once_to_a_few_of_a_seats_streams_and_in_turn_to_the_rest_who_miss_none(
    with_deaf_hub, monkeypatch
):
    monkeypatch.setattr(hubs, "HEARTBEAT_SECONDS", 60)
    streams = [held_by(player, "crowd") for player in ("ada", "spectator", None) for _ in range(20)]

    async def test(hub):
        with ExitStack() as held:
            for stream in streams:
                held.enter_context(hub.holding(stream))
            for version in (1, 2, 2, 3):
                notice = MatchNotice("m", version, "playing", 0, players=["ada", None])
                hub._deliver(notice, notice.addresses())
            assert [each for each in streams if each.announced] == streams[18:20]
            for stream in streams:
                assert re.findall(rb"id: (\d)", await read_until(stream, "id: 3")) == [b"1", b"2", b"3"]

    with_deaf_hub(test)


def test_an_audience_shares_one_view_and_its_packing_and_always_gets_the_latest(
    with_deaf_hub,
    following,  # noqa: F811
    ada,
    bea,
    monkeypatch,
):
    view, guests = seat_together(ada, bea), [Caller(), Caller.guest(), Caller.guest()]
    streams = [stream_for(caller, view, gzip=True) for caller in guests for _ in range(20)]
    compression._packed.cache_clear()

    async def test(hub):
        async with following(hub, *streams):
            built, packed = (
                counted(monkeypatch, snapshots, "view_of"),
                counted(monkeypatch, zlib, "compressobj"),
            )
            await move_here([ada, bea], view)
            assert len({await stream.read() for stream in streams}) == 1
            assert ([seat for _, seat in built if seat is None], len(packed)) == ([None], 1)

            latest = await sync_to_async(play_together)([ada, bea], view, 8)
            for stream in streams:
                while stream._version < latest["version"]:
                    await stream.read()

    with_deaf_hub(test)


def test_readers_with_different_pasts_each_get_a_whole_gzip_body():
    events = [b"data: %d %b\n\n" % (number, b"the same cards, " * 20) for number in range(12)]
    for every, beats in [(1, 0), (2, 0), (1, 1), (3, 2), (5, 6000)]:
        body, sent, texts = Gzip(), [], []
        for number, event in zip(count(), events[::every]):
            texts += [event, b": heartbeat\n\n" * beats * (number % 2)]
            sent += [body.packed(texts[-2]), body.plain(texts[-1])]
        assert gzip.decompress(b"".join([*sent, body.end()])) == b"".join(texts)
