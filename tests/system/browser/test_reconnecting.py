import signal

from playwright.sync_api import expect

from tests.support.callers import Caller, play_together, seat_together
from tests.support.service import Server
from tests.system.browser.visitor import assert_shows, await_turn, play_a_card, play_until

# A headless browser has no tabs to go behind.
SET_HIDDEN = """value => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


def test_a_reload_and_a_server_restart_come_back_to_the_same_table(visit, tmp_path):
    with Server(tmp_path, SCOPA_FIRST_TOURNAMENT="off") as server:
        ada = Caller.guest("Ada", server.url)
        view = play_until(ada, ada.create(), lambda view: view["ply"] > 3)
        page = visit(f"match/{view['id']}", ada, url=server.url)
        assert_shows(page, view)
        page.get_by_role("link", name="Home").click()
        page.get_by_role("link", name="Back to your table").click()
        assert_shows(page, view)
        page.reload()
        assert_shows(page, view)

        server.stop(signal.SIGKILL)
        expect(page.get_by_text("Reconnecting…")).to_be_visible()
        play_a_card(page)
        server.start()
        await_turn(page)
        expect(page.get_by_text("Live")).to_be_visible()
        after = ada.view(view)
        assert after["ply"] == view["ply"] + 2  # the move made in the dark, once, and its answer
        assert_shows(page, after)


def test_a_phone_that_was_offline_catches_up_with_what_it_missed(visit, service):
    players = [Caller.guest(name, service.url) for name in ("Ada", "Bea")]
    match = seat_together(*players)
    mine = players[match["turn"]]
    page = visit(f"match/{match['id']}", mine)
    await_turn(page)
    page.context.set_offline(True)
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    play_together(players, match, moves=14)
    page.context.set_offline(False)
    expect(page.get_by_text("Live")).to_be_visible()
    assert_shows(page, mine.view(match))
    play_a_card(page)
    expect(page.get_by_text("is thinking")).to_be_visible()


def test_play_goes_on_by_polling_where_streams_are_blocked(visit, service):
    ada = Caller.guest("Ada", service.url)
    view = ada.await_turn(ada.create())
    page = visit(caller=ada)
    page.route("**/events?view=true", lambda route: route.abort())
    page.goto(f"/#/match/{view['id']}")
    play_a_card(page)
    await_turn(page)
    assert ada.view(view)["ply"] == view["ply"] + 2


def test_a_screen_that_cannot_load_says_why_and_tries_again(visit):
    page = visit()
    page.route("**/api/v1/lobby", lambda route: route.abort())
    page.get_by_role("link", name="Lobby").click()
    expect(page.get_by_role("alert")).to_contain_text("The server cannot be reached.")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    page.unroute_all()
    expect(page.get_by_role("heading", name="Open tables")).to_be_visible()


def test_a_wrong_link_says_so(visit):
    page = visit()
    for screen in ("match/nothing", "join/NOSUCH", "constructor", "match/..%2Fme"):
        expect(page.get_by_role("button", name="Play now")).to_be_visible()
        page.goto(f"/#/{screen}")
        expect(page.get_by_role("heading", name="Not found")).to_be_visible()
        page.get_by_role("link", name="Home").click()


def test_a_hidden_tab_gives_up_its_stream_and_still_learns_of_its_turn(visit, service):
    players = [Caller.guest(name, service.url) for name in ("Ada", "Bea")]
    match = seat_together(*players)
    mine = players[1 - match["turn"]]
    page = visit(caller=mine)
    with page.expect_response(f"**/matches/{match['id']}/events?*view=true") as stream:
        page.goto(f"/#/match/{match['id']}")
    with page.expect_event("requestfailed", lambda request: request.url == stream.value.url):
        page.evaluate(SET_HIDDEN, True)
    play_together(players, match, moves=1)
    expect(page).to_have_title("Your turn · Scopa")
    with page.expect_response(stream.value.url):
        page.evaluate(SET_HIDDEN, False)
    assert_shows(page, mine.view(match))
