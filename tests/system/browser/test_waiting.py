"""Between the lobby and the deal: nobody is dealt into a match unawares."""

import pytest
from playwright.sync_api import expect

from tests.support.callers import PASSWORD, Caller, seat_together
from tests.support.waiting import eventually
from tests.system.browser.visitor import await_turn, caller_of, match_on, press


@pytest.fixture
def ada(service):
    return Caller.guest("Ada", service.url)


@pytest.fixture
def bea(service):
    return Caller.guest("Bea", service.url)


def act(caller, match, action):
    return caller.ok("POST", f"/matches/{match['id']}/{action}")


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def in_rated_queue(visit, service):
    caller = Caller.registered(url=service.url)
    page = visit("lobby", caller)
    page.get_by_role("switch", name="Rated").check()
    press(page, "Find players")
    expect(heading(page, "Finding players")).to_be_visible()
    return caller, page, match_on(page)


@pytest.mark.parametrize("how", ["go_back", "close"])
def test_going_back_or_closing_the_site_leaves_the_queue(visit, service, how):
    caller, page, match = in_rated_queue(visit, service)

    getattr(page, how)()

    eventually(lambda: caller.view(match)["status"] == "aborted", 30)


def test_an_open_page_keeps_its_place_through_a_reload(visit, service):
    caller, page, match = in_rated_queue(visit, service)

    page.reload()
    version = caller.view(match)["version"]
    eventually(lambda: caller.view(match)["version"] > version + 2, 30)

    assert caller.view(match)["status"] == "waiting"
    press(page, "Leave")
    eventually(lambda: caller.view(match)["status"] == "aborted")


def test_leave_tapped_as_the_queue_fills_goes_to_the_table(visit, service):
    caller, page, match = in_rated_queue(visit, service)
    stranger = Caller.registered(url=service.url)

    def fill_first(route):
        stranger.ok("POST", "/quick-match", {"rated": True})
        route.continue_()

    page.route("**/withdraw", fill_first)
    press(page, "Leave")

    expect(page.get_by_text("leaving now would lose it")).to_be_visible()
    expect(page.locator(".hand .card")).to_have_count(3)
    assert caller.view(match)["status"] == "playing"


def test_a_match_that_begins_is_announced_at_four_other_tables_of_one_browser(visit, ada, bea):
    table, playing = ada.create("me", "open"), ada.create("me", "easy")
    pages = [visit(f"match/{playing['id']}", ada)]
    for _ in range(3):
        await_turn(pages[-1])
        pages.append(pages[0].context.new_page())
        pages[-1].goto(pages[0].url)
    await_turn(pages[-1])

    bea.accept(table)

    for page in pages:
        expect(page.get_by_role("region", name="A match of yours has begun.")).to_be_visible()
    pages[0].get_by_role("link", name="Go to the table").click()
    expect(pages[0].get_by_role("group", name="Bea")).to_be_visible()
    expect(pages[0].locator(".notice-bar")).to_have_count(0)


def test_an_offer_is_shown_on_any_screen_and_can_be_declined(visit, ada, bea):
    old = seat_together(ada, bea, turn_seconds=30)
    act(ada, old, "resign")
    maker, other = visit(f"match/{old['id']}", ada), visit("leaderboards", bea)

    press(maker, "Rematch")
    expect(other.get_by_role("region", name="Ada offers a rematch.")).to_be_visible()
    press(other, "Decline")

    expect(maker.get_by_role("main").get_by_text("Bea declined.")).to_be_visible()
    expect(other.locator(".notice-bar")).to_have_count(0)


def test_the_result_follows_an_offer_that_is_withdrawn_or_filled(visit, ada, bea):
    old = seat_together(ada, bea)
    act(ada, old, "resign")
    result = visit(f"match/{old['id']}", bea).get_by_role("dialog")
    join = result.get_by_role("button", name="Join the rematch")

    offer = act(ada, old, "rematch")
    expect(join).to_be_visible()
    act(ada, offer, "cancel")
    expect(result.get_by_role("button", name="Rematch", exact=True)).to_be_visible()
    offer = act(ada, old, "rematch")
    expect(join).to_be_visible()
    act(ada, offer, "fill")
    expect(result.get_by_text("went ahead without you")).to_be_visible()


def test_a_table_whose_host_never_came_is_called_off_and_says_by_whom(visit, ada, bea):
    match = seat_together(ada, bea)
    page = visit(f"match/{match['id']}", bea)

    for name in ("Menu", "Call it off", "Call it off"):
        press(page, name)

    expect(heading(page, "Match called off")).to_be_visible()
    expect(visit(f"match/{match['id']}", ada).get_by_text("Bea left. It does not count.")).to_be_visible()


def test_an_invite_page_follows_its_table_and_is_returned_to_after_registering(visit, ada, bea):
    table = ada.create("me", "open", "open", "open")
    page = visit(f"join/{table['invite']}")
    page.get_by_role("link", name="Log in or register first").click()
    page.get_by_role("link", name="Register", exact=True).click()
    # The log-in form, which has the same fields, stays until this one has loaded.
    expect(page.get_by_role("button", name="Create account")).to_be_visible()
    page.get_by_label("Username").fill("invited")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Create account")
    expect(heading(page, "You are invited")).to_be_visible()

    bea.accept(table)
    expect(page.get_by_text("Bea", exact=True)).to_be_visible()

    def close_first(route):
        act(ada, table, "cancel")
        route.continue_()

    page.route("**/accept", close_first)
    press(page, "Take a seat")
    expect(page.get_by_text("Ada closed the table.")).to_be_visible()
    assert page.get_by_text("just taken").count() == 0


def test_my_matches_gains_a_new_table_and_loses_it_when_it_closes(visit, ada):
    page = visit("matches", ada)
    expect(heading(page, "My matches")).to_be_visible()

    table = ada.create("me", "open")
    expect(page.locator(".rows li")).to_have_count(1)
    act(ada, table, "cancel")
    expect(page.locator(".rows li")).to_have_count(0)


def test_friends_are_invited_in_private_after_a_public_table(visit, ada):
    page = visit("lobby", ada)
    for link, public in (("Open a table", True), ("Invite friends", False)):
        page.get_by_role("link", name=link).click()
        press(page, "Start")
        expect(heading(page, "Waiting room")).to_be_visible()
        assert ada.view(match_on(page))["public"] is public
        press(page, "Close the table")


def test_a_lost_reply_to_play_now_makes_no_second_match(visit, service):
    page = visit()

    def lose_reply(route):
        route.fetch()
        route.abort()

    page.route("**/api/v1/matches", lose_reply, times=1)
    press(page, "Play now")
    expect(page.locator(".toast")).to_be_visible()
    press(page, "Play now")

    await_turn(page)
    assert len(caller_of(page, service.url).ok("GET", "/matches")["results"]) == 1
