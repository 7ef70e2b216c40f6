"""Streams from a real server."""

from contextlib import ExitStack

import pytest

from tests.games.lobby.test_tables import act
from tests.games.replays.documented import assert_documented
from tests.games.social.test_people import follow, seen
from tests.games.social.test_phrases import say
from tests.support.callers import PASSWORD, Caller, play_together, problem, seat_together
from tests.support.waiting import eventually

NEW_PASSWORD = {"current_password": PASSWORD, "new_password": "ace of many cups"}


@pytest.fixture
def pair(service):
    return [Caller.guest("Ada", service.url), Caller.guest("Bea", service.url)]


def on_another_device(caller):
    login = Caller(caller.url).ok("POST", "/tokens", {"username": caller.name, "password": PASSWORD})
    return Caller(caller.url, login["token"])


def test_a_match_stream_gives_the_version_at_once_and_then_every_change(service, pair):
    view = seat_together(*pair)

    with Caller(service.url).follow(f"/matches/{view['id']}/events") as (headers, events):
        for _ in range(3):
            state = {key: view[key] for key in ("version", "status", "turn")}
            assert next(events) == {"id": str(view["version"]), "data": state}
            view = play_together(pair, view, 1)
        next(events)
        pair[0].post(f"/matches/{view['id']}/resign")
        assert next(events)["data"] == {"version": view["version"] + 1, "status": "finished", "turn": None}

    assert (headers["Content-Type"], headers["X-Accel-Buffering"]) == ("text/event-stream", "no")
    assert "no-transform" in headers["Cache-Control"]


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_a_whole_turn_needs_only_the_view_stream_which_ends_with_its_token(pair, encoding):
    ada, bea = pair
    view = seat_together(*pair)
    view = play_together(pair, view, view["turn"])
    path, asked = f"/matches/{view['id']}/events?view=true", {"Accept-Encoding": encoding}

    with ada.follow(path, asked) as (headers, mine), Caller(ada.url).follow(path, asked) as (_, public):
        assert next(mine) == {"id": str(view["version"]), "data": view}
        assert next(public)["data"] == Caller(ada.url).view(view)
        moved = ada.move(view)
        assert {"results": [], "previous": None} | next(mine)["data"] == moved
        ada.ok("DELETE", "/tokens/current")
        bea.move(bea.view(view))
        assert list(mine) == []

    assert headers.get("Content-Encoding", "identity") == encoding
    assert headers["Cache-Control"] == "no-store, no-transform"


@pytest.mark.parametrize("way", ["log out", "new password", "delete the account"])
def test_no_stream_brings_what_follows_its_tokens_revocation(service, way):
    ada, bea = Caller.registered(url=service.url), Caller.guest("Bea", service.url)
    view = seat_together(ada, bea)
    match, table = f"/matches/{view['id']}/events", ada.create("me", "open")
    paths = (match, f"{match}?phrases=true", f"{match}?phrases=true&view=true", "/me/events")
    revoker, *request = {
        "log out": (ada, "DELETE", "/tokens/current"),
        "new password": (on_another_device(ada), "POST", "/me/password", NEW_PASSWORD),
        "delete the account": (ada, "DELETE", "/me", {"password": PASSWORD}),
    }[way]

    with ExitStack() as held:
        streams = [held.enter_context(ada.follow(path))[1] for path in paths]
        revoker.ok(*request)
        say(bea, view)
        bea.post(f"/invites/{table['invite']}/accept")
        bea.post(f"/matches/{view['id']}/resign")
        told = str([list(stream) for stream in streams])

    assert [word for word in ("good_luck", "finished", table["id"]) if word in told] == []


def test_the_login_that_changes_the_password_keeps_its_streams(service):
    ada, bea = Caller.registered(url=service.url), Caller.guest("Bea", service.url)
    view = seat_together(ada, bea)

    with ada.follow(f"/matches/{view['id']}/events?view=true") as (_, events):
        ada.ok("POST", "/me/password", NEW_PASSWORD)
        bea.post(f"/matches/{view['id']}/resign")
        assert any("finished" in str(event) for event in events)


def test_a_resumed_match_stream_starts_from_the_present(pair):
    old = seat_together(*pair)
    new = play_together(pair, old, 2)

    with pair[0].follow(f"/matches/{old['id']}/events/", {"Last-Event-ID": str(old["version"])}) as (
        _,
        events,
    ):
        assert next(events)["id"] == str(new["version"])


def test_an_account_stream_tells_of_the_start_each_turn_and_the_end_and_resumes(pair):
    ada, bea = pair
    table = ada.create("me", "open")

    with ada.follow("/me/events") as (_, events):
        view = bea.accept(table)
        began = next(events)
        view = play_together(pair, view, view["turn"])
        turn = next(events)
    bea.post(f"/matches/{view['id']}/resign")
    with ada.follow("/me/events", {"Last-Event-ID": turn["id"]}) as (_, events):
        ended = next(event for event in events if event["event"] != "began")

    assert [event["event"] for event in (began, turn, ended)] == ["began", "turn", "ended"]
    assert turn["data"] == {
        "event": "turn",
        "match": view["id"],
        "version": view["version"],
        "status": "playing",
        "turn": 0,
    }


def test_a_stream_that_cannot_open_is_a_problem(service):
    assert problem(Caller(service.url).get("/matches/unknown/events")) == (404, "not_found")
    assert problem(Caller(service.url).get("/me/events")) == (401, "token_required")


def test_a_player_is_online_while_their_account_stream_is_open(service):
    ada, bea = Caller.guest("Ada", service.url), Caller.guest("Bea", service.url)
    follow(ada, bea), follow(bea, ada)
    assert seen(ada) == (False, False, None)

    with bea.follow("/me/events"):
        assert seen(ada) == (True, False, None)

    eventually(lambda: seen(ada) == (False, False, None))


@pytest.mark.parametrize("query", ["phrases=true", "phrases=true&view=true"])
@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_only_a_seats_stream_that_asks_brings_phrases(service, query, encoding):
    ada, bea, cleo = (Caller.guest(name, service.url) for name in ("Ada", "Bea", "Cleo"))
    match = seat_together(ada, bea)
    path, asked = f"/matches/{match['id']}/events?", {"Accept-Encoding": encoding}

    with (
        bea.follow(path + query, asked) as (_, wanted),
        bea.follow(path + query.replace("phrases=true", "")) as (_, released),
        cleo.follow(path + query) as (_, spectator),
        Caller(service.url).follow(path + query) as (_, anonymous),
    ):
        for events in (wanted, released, spectator, anonymous):
            assert next(events)["id"] == str(match["version"])
        say(ada, match)
        heard = next(wanted)
        act(ada, match, "resign")
        for events in (wanted, released, spectator, anonymous):
            assert next(events)["id"] == str(match["version"] + 1)

    assert heard == {"event": "phrase", "data": {"event": "phrase", "seat": 0, "phrase": "good_luck"}}
    assert_documented(heard["data"], "PhraseEvent")


@pytest.mark.parametrize("path", ["/me/events", "/matches/{id}/events", "/matches/{id}/events?view=true"])
def test_an_open_stream_is_being_there_and_a_closed_one_is_not(service, pair, path):
    ada, bea = pair
    view = ada.create("me", "open", turn_seconds=600)

    def is_away():
        return Caller(service.url).view(view)["seats"][0].get("away")

    with ada.follow(path.format(**view)):
        ada.ok("POST", "/me/away")
        eventually(lambda: not is_away())
    eventually(is_away)
    assert bea.accept(view)["status"] == "waiting"

    # No request is made, so it is the sweep that finds her.
    with bea.follow(f"/matches/{view['id']}/events") as (_, events), ada.follow(path.format(**view)):
        assert any(event["data"]["status"] == "playing" for event in events)
