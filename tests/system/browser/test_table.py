"""Choosing a move, and what the table says around it."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.callers import Caller, seat_together
from tests.system.browser.made_up import nine_captures, show_made_up
from tests.system.browser.visitor import await_turn, match_on, play_a_card, press

# The lengths of the pauses that begin once the title says that the turn has come.
NOTE_PAUSES = """() => {
    const wait = setTimeout;
    window.pauses = [];
    window.setTimeout = (action, ms) => {
        const isPause = new Error().stack.includes("Motion.pause");
        if (isPause && document.title.startsWith("Your turn")) pauses.push(ms);
        return wait(action, ms);
    };
}"""


@pytest.fixture
def ada(service):
    return Caller.guest("Ada", service.url)


def test_no_tap_on_a_table_card_plays_a_move_and_every_capture_can_be_listed(visit, ada):
    page = show_made_up(visit(caller=ada), nine_captures(ada.await_turn(ada.create())))
    sent = []
    page.route("**/moves", lambda route: sent.append(route.request.post_data_json["capture"]))
    page.locator(".hand [data-card=KD]").click()
    for card, options in [("QS", 1), ("QS", 9), ("QS", 1), ("AS", 1), ("AS", 1), ("QS", 9)]:
        page.locator(f".table-cards [data-card={card}]").click()
        expect(page.locator(".options button")).to_have_count(options)
    assert sent == []

    press(page, "9 captures")
    with page.expect_request("**/moves") as move:
        page.locator(".option-list button").last.click()
    assert move.value.post_data_json["capture"] == ["4H", "3C", "2D", "AS"]
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_rated_match_that_will_not_count_says_so_at_the_table(visit, ada):
    view = ada.await_turn(ada.create()) | {"rated": True, "not_counted": "daily_limit"}
    page = show_made_up(visit(caller=ada), view)
    expect(page.locator(".felt .tag")).to_be_visible()
    expect(page.locator("h1")).to_have_text("Scopa · to 11")


def test_a_hint_goes_with_its_move(visit, ada):
    page = visit(f"match/{ada.create()['id']}", ada)
    await_turn(page)
    press(page, "Hint")
    expect(page.locator(".toast")).to_be_visible()
    page.locator(".options button").first.click()
    assert page.locator(".toast").count() == 0


def test_timeouts_bring_a_warning_which_a_move_lifts(visit, ada):
    page = visit(caller=ada)
    page.goto(f"/#/match/{ada.create(turn_seconds=5)['id']}")
    expect(page.locator(".forfeit")).to_have_text(re.compile("more timeouts? forfeits? the match"))
    ada.move(ada.await_turn(match_on(page)))
    expect(page.locator(".forfeit")).to_be_empty()


def test_showing_the_bots_moves_takes_about_a_tenth_of_the_clock(visit, ada):
    page = visit(caller=ada, preferences={"pace": "slow"}, reduced_motion="no-preference")
    page.goto(f"/#/match/{ada.create('me', 'easy', 'easy', 'easy', turn_seconds=30)['id']}")
    await_turn(page)
    page.evaluate(NOTE_PAUSES)
    play_a_card(page)
    expect(page.locator(".my-turn .hand .card")).to_have_count(2)
    # Each pause sets two timers: one ends with the screen, the other with a change of pace.
    assert 0 < sum(page.evaluate("pauses")) / 2 <= 3000 * 1.25  # the rest is for a second scopa


@pytest.mark.parametrize(("language", "word"), [("it", "Ospite"), ("en", "Guest")])
def test_a_nameless_guest_is_one_in_the_readers_language(visit, service, language, word):
    players = [Caller.guest(name, service.url) for name in ("Guest", "Ospite")]
    page = visit(f"match/{seat_together(*players)['id']}", players[0], preferences={"language": language})
    expect(page.locator(".plate b")).to_have_text([word, word])
    expect(page.locator(".plate .avatar")).to_have_text([word[0], word[0]])
    for screen, place in [("matches", ".rows"), (f"player/{players[0].id}", "h1")]:
        page.goto(f"/#/{screen}")
        expect(page.locator(f"main:not(:has(.room)) {place}").first).to_contain_text(word)
        expect(page.locator(".account-link")).to_have_text(word)


def test_how_to_play_returns_to_where_it_was_opened(visit):
    page = visit("lobby")
    expect(page.get_by_role("heading", name="Open tables")).to_be_visible()
    page.goto("/#/how-to-play")
    page.get_by_role("link", name="Back", exact=True).click()
    expect(page).to_have_url(re.compile("#/lobby$"))
