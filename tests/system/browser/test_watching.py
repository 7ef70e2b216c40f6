import re

from playwright.sync_api import expect

from tests.support.callers import Caller, play_together
from tests.system.browser.visitor import cards, match_on, press

HAND = 36


def test_a_watchable_challenge_is_found_watched_and_followed_into_its_rematch(visit, service):
    ada, bea = players = [Caller.guest(name, service.url) for name in ("Ottavia", "Ruggero")]
    challenger = visit(f"new?player={bea.id}", ada)
    challenger.get_by_role("switch", name="Public").click()
    press(challenger, "Send the challenge")
    expect(challenger).to_have_url(re.compile("#/match/"))
    match, challenged = match_on(challenger), visit("", bea)
    expect(challenged.locator(".notice-bar")).to_contain_text("anyone can watch")
    press(challenged, "Accept")
    expect(challenged.locator(".board")).to_be_visible()
    challenger.close()
    challenged.close()
    play_together(players, match, 1)

    page = visit(f"player/{ada.id}")
    to_match = f"[href='#/match/{match['id']}']"
    expect(page.locator(to_match)).to_have_text("Playing now: watch")
    page.get_by_role("link", name="Play", exact=True).click()
    page.get_by_role("link", name="More to watch").click()
    expect(page.locator("h1")).to_have_text("Now playing")
    expect(page.locator(to_match)).to_contain_text("Ottavia – Ruggero")
    page.locator(to_match).click()
    last_hand = page.get_by_role("link", name="Last hand, cards open")
    expect(page.locator(".board")).to_be_visible()
    expect(last_hand).to_have_count(0)

    page.goto("/#/about")
    first = play_together(players, match, HAND)
    page.go_back()
    last_hand.click()
    press(page, "Pause")
    page.keyboard.press("Home")
    expect(page.locator(".status")).to_have_text("Hand 1, move 1")
    dealt = ada.ok("GET", f"/matches/{match['id']}/replay/1")["frames"][0]
    assert {*dealt["cards"][0], *dealt["cards"][1]} <= set(cards(page, ".board"))
    assert first["hand"]["number"] == 2
    page.get_by_role("link", name="Leave the replay").click()

    expect(last_hand).to_be_visible()
    bea.ok("POST", f"/matches/{match['id']}/resign")
    rematch = bea.ok("POST", f"/matches/{match['id']}/rematch")
    expect(page.get_by_text("A rematch is on offer")).to_be_visible()
    ada.ok("POST", f"/matches/{rematch['id']}/accept")
    expect(page).to_have_url(re.compile(rematch["id"]))
    expect(page.locator(".status")).to_contain_text("Watching")
    page.go_back()
    expect(page.get_by_role("link", name="Watch the rematch")).to_be_visible()
    bea.ok("POST", f"/matches/{rematch['id']}/resign")


def test_what_concerns_bots_is_on_their_own_tab(visit, tournament):
    page, event = visit("tournaments"), f"[href$='{tournament['id']}']"
    expect(page.get_by_role("link", name="Organise a competition")).to_be_visible()
    expect(page.locator(event)).to_have_count(0)
    page.get_by_role("link", name="Bots", exact=True).click()
    expect(page.locator(event)).to_be_visible()
    page.get_by_role("switch", name="Meet bots in a quick match").check()

    page.get_by_role("link", name="Lobby").click()
    page.route("**/quick-match", lambda route: route.abort())
    with page.expect_request("**/quick-match") as asked:
        press(page, "Find players")
    assert asked.value.post_data_json["bot_accounts"] is True
