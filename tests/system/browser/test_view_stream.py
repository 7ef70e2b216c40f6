"""The table plays from its stream's views, and gets by when the stream lets it down."""

import pytest
from playwright.sync_api import expect

from tests.support.callers import Caller, play_together, seat_together
from tests.system.browser.visitor import assert_shows, play_a_card

# Stands for a connection that has died without a word: nothing more is read once `window.deaf` is set.
GO_DEAF_ON_DEMAND = """() => {
    const read = ReadableStreamDefaultReader.prototype.read;
    ReadableStreamDefaultReader.prototype.read = async function () {
        let chunk = await read.call(this);
        while (window.deaf && !chunk.done) chunk = await read.call(this);
        return chunk;
    };
}"""


@pytest.fixture
def table(visit, service):
    """Opens the page of whoever is to play after so many moves, once its stream has brought a view."""

    def after(moves):
        players = [Caller.guest(name, service.url) for name in ("Ada", "Bea")]
        match = play_together(players, seat_together(*players, rules={"target": 51}), moves)
        mine, other = players[match["turn"]], players[1 - match["turn"]]
        page = visit(caller=mine)
        page.evaluate(GO_DEAF_ON_DEMAND)
        with page.expect_response("**/events?*view=true"):
            page.goto(f"/#/match/{match['id']}")
        other.ok("PATCH", "/me", {"name": "Renamed"})
        expect(page.locator(".room")).to_contain_text("Renamed")
        return page, mine, other, match

    return after


def test_a_turn_is_one_request_even_as_a_hand_ends(table):
    page, mine, other, match = table(32)
    asked = []
    page.on("request", lambda request: "/api/" in request.url and asked.append(request))

    for _ in range(2):
        play_a_card(page)
        other.move(other.await_turn(match))
    expect(page.get_by_role("dialog")).to_contain_text("Primiera")

    assert [(request.url.rsplit("/", 1)[1], request.response().status) for request in asked] == [
        ("moves", 204)
    ] * 2

    other.move(other.view(match))
    page.keyboard.press("Escape")
    assert_shows(page, mine.view(match))


def test_a_move_whose_view_never_comes_is_asked_about_and_played_once(table):
    page, mine, other, match = table(0)
    page.evaluate("window.deaf = true")

    play_a_card(page)
    expect(page.get_by_text("is thinking")).to_be_visible()
    other.move(other.view(match))

    assert_shows(page, view := mine.view(match))
    assert view["ply"] == 2
    expect(page.locator(".toast")).to_have_count(0)


def test_a_table_whose_token_is_revoked_asks_to_log_in(table):
    page, mine, other, match = table(0)
    play_a_card(page)
    expect(page.get_by_text("is thinking")).to_be_visible()

    mine.ok("DELETE", "/tokens/current")
    other.move(other.view(match))

    page.wait_for_url("**/#/account/log-in")
