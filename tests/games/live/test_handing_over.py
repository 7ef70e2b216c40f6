"""A move's way to the streams: straight from the process that stored it, and by one query from another."""

import asyncio
from contextlib import ExitStack, asynccontextmanager

import pytest
from asgiref.sync import sync_to_async

from games.core import queries
from games.live import hub as hubs
from games.live import publishing
from games.live.notices import notice_of
from games.live.streams import AccountStream
from games.live.views import PAST_HANDS
from games.play import snapshots
from games.play.game import load
from tests.games.live.test_hub import read_until
from tests.games.live.test_views import ban, revoke
from tests.games.play.test_snapshots import Memory
from tests.support.callers import Caller, play_together, seat_together
from tests.support.view_streams import data_of, stream_for


@pytest.fixture
def following(with_deaf_hub, monkeypatch):
    """Has the hub hold streams, which have read their first events. No heartbeat comes to help."""
    monkeypatch.setattr(hubs, "HEARTBEAT_SECONDS", 60)

    @asynccontextmanager
    async def follow(hub, *streams):
        monkeypatch.setattr(publishing, "hub", hub)
        with ExitStack() as held:
            for stream in streams:
                held.enter_context(hub.holding(stream))
            for stream in streams:
                await stream.read()
            await hub._query(bool, None)
            yield

    return follow


@sync_to_async
def move_here(callers, view):
    callers[view["turn"]].move(callers[view["turn"]].view(view))


async def move_elsewhere(callers, view):
    """This process gets the notice and nothing else."""
    hub = publishing.hub
    with Memory().in_use() as patch:
        patch.setattr(publishing, "hub", hubs.Hub())
        await move_here(callers, view)
        game = await sync_to_async(load)(view["id"])
    notice = notice_of(game.match, game.seats)
    hub.deliver_from_thread(notice, notice.addresses())


def counted(monkeypatch, module, name):
    calls, real = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given, **named: calls.append(given) or real(*given, **named))
    return calls


def test_a_move_reaches_its_seats_without_the_hubs_thread_and_each_view_is_built_once(
    with_deaf_hub, following, ada, bea, monkeypatch
):
    view = seat_together(ada, bea)
    mover = [ada, bea][view["turn"]]
    before, streams = mover.view(view), [stream_for(each, view) for each in (ada, bea, Caller())]

    async def test(hub):
        async with following(hub, *streams):
            built = counted(monkeypatch, snapshots, "view_of")
            monkeypatch.setattr(hub, "_query", None)
            reply = await sync_to_async(mover.move)(before)
            for stream in streams:
                assert data_of(await stream.read())["version"] == reply["version"]
        assert sorted(str(seat) for _, seat in built) == ["0", "1", "None"]

    with_deaf_hub(test)


def test_a_move_from_another_process_costs_the_seats_one_query(
    with_deaf_hub, following, ada, bea, monkeypatch
):
    view = seat_together(ada, bea)
    streams = [stream_for(each, view) for each in (ada, bea)]

    async def test(hub):
        async with following(hub, *streams):
            await move_elsewhere([ada, bea], view)
            asked = counted(monkeypatch, queries, "run")
            for stream in streams:
                assert data_of(await stream.read())["ply"] == 1
            assert len(asked) == 1

    with_deaf_hub(test)


@pytest.mark.parametrize(
    ("move", "shut_out", "ply"),
    [(move_here, ban, 0), (move_here, revoke, 35), (move_elsewhere, revoke, 0), (move_elsewhere, ban, 0)],
)
def test_a_seat_or_spectator_who_is_shut_out_misses_the_next_move_and_the_rest_get_their_own_views(
    with_deaf_hub, following, ada, bea, move, shut_out, ply
):
    view = play_together([ada, bea], seat_together(ada, bea, rules={"target": 51}), ply)
    mover, waiter = (ada, bea) if view["turn"] == 0 else (bea, ada)
    kept = {each: stream_for(each, view) for each in (mover, Caller.guest(), Caller())}
    ended = {each: stream_for(each, view) for each in (waiter, Caller.guest())}

    async def test(hub):
        async with following(hub, *kept.values(), *ended.values()):
            for caller in ended:
                await sync_to_async(shut_out)(caller)
            await move([ada, bea], view)
            for stream in ended.values():
                assert (await stream.read(), stream.closed) == (b"", True)
            for caller, stream in kept.items():
                event, own = data_of(await stream.read()), await sync_to_async(caller.view)(view)
                assert event == {name: own[name] for name in own if ply or name not in PAST_HANDS}

    with_deaf_hub(test)


def test_a_move_tells_the_next_players_account(with_deaf_hub, following, ada, bea):
    view = seat_together(ada, bea)
    waiter = [bea, ada][view["turn"]]
    account = AccountStream(waiter.id, stream_for(waiter, view).token, "")

    async def test(hub):
        async with following(hub, account):
            while not account._known:
                await asyncio.sleep(0.001)
            await move_here([ada, bea], view)
            assert b'"version":%d' % (view["version"] + 1) in await read_until(account, "event: turn")

    with_deaf_hub(test)
