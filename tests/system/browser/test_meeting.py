from playwright.sync_api import expect

from tests.support.callers import PASSWORD, Caller, seat_together
from tests.system.browser.visitor import DESKTOP, await_turn, caller_of, cards, match_on, play_a_card, press

MARKUP = "<img src=x onerror=alert(1)>"


def test_two_browsers_meet_through_an_invite_play_and_agree_on_a_rematch(visit, service):
    host = visit(viewport=DESKTOP)
    host.get_by_role("link", name="Invite friends").click()
    host.get_by_label("Your name").fill(MARKUP)
    press(host, "Start")
    link = host.get_by_label("Invite link").input_value()

    friend = visit()
    friend.goto(link.lower())
    expect(friend.get_by_text(MARKUP)).to_be_visible()
    friend.get_by_label("Your name").fill("Беатриче")
    press(friend, "Take a seat")
    expect(host.get_by_role("group", name="Беатриче")).to_be_visible()
    expect(friend.get_by_role("group", name=MARKUP)).to_be_visible()
    assert friend.locator("img").count() == 0

    pages, caller = [host, friend], caller_of(host, service.url)
    first = caller.view(match_on(host))["turn"]
    for ply in range(7):  # into the second deal
        play_a_card(pages[(first + ply) % 2])
    await_turn(pages[1 - first])
    expect(pages[first].get_by_text("is thinking")).to_be_visible()
    table = caller.view(match_on(host))["hand"]["table"]
    assert cards(host, ".table-cards") == cards(friend, ".table-cards") == table

    for name in ("Menu", "Resign", "Resign"):
        press(friend, name)
    expect(host.get_by_role("heading", name="You win!")).to_be_visible()
    press(host, "Rematch")
    expect(host.get_by_role("heading", name="Rematch offered")).to_be_visible()
    press(friend.get_by_role("dialog"), "Join the rematch")
    for page in pages:
        expect(page.locator(".hand .card")).to_have_count(3)
    assert match_on(host) == match_on(friend)


def test_a_stranger_finds_a_table_in_the_lobby_and_the_host_fills_the_rest(visit, service):
    ada = Caller.guest("Adalgisa", service.url)
    match = ada.create("me", "open", "open", "open", rules={"format": "scopone"}, public=True)
    host, stranger = visit(f"match/{match['id']}", ada), visit("lobby")
    stranger.get_by_role("link", name="Adalgisa").click()
    press(stranger, "Sit here, in seat 3")
    expect(host.get_by_role("main").get_by_text("Waiting for 2 more players")).to_be_visible()
    press(host, "Fill with bots")
    press(host, "Start")
    expect(stranger.get_by_role("group", name="Adalgisa")).to_contain_text("Partner")
    expect(stranger.locator(".hand .card")).to_have_count(9)


def test_quick_match_seats_two_strangers_with_a_clock(visit, service):
    page = visit("lobby")
    press(page, "Find players")
    expect(page.get_by_role("heading", name="Finding players")).to_be_visible()
    Caller.guest("Bea", service.url).ok("POST", "/quick-match", {"format": "scopa"})
    expect(page.get_by_role("group", name="Bea")).to_be_visible()
    expect(page.locator(".in-turn").get_by_role("timer")).to_contain_text("0:")


def test_a_spectator_sees_no_hand(visit, service):
    match = seat_together(Caller.guest("Ada", service.url), Caller.guest("Bea", service.url))
    page = visit(f"match/{match['id']}")
    expect(page.get_by_text("Watching")).to_be_visible()
    assert cards(page, ".board") == match["hand"]["table"]


def test_a_guest_registers_and_finds_the_match_on_another_device(visit, service):
    guest = Caller.guest("Ada", service.url)
    guest.create("me", "master")
    phone = visit("account", guest)
    phone.get_by_label("Username").fill("ada.lovelace")
    phone.get_by_label("Password").fill("short")
    press(phone, "Create account")
    expect(phone.get_by_role("alert")).to_have_text("Password: Use 8 or more characters.")
    phone.get_by_label("Password").fill(PASSWORD)
    press(phone, "Create account")
    expect(phone.get_by_role("link", name="ada.lovelace")).to_be_visible()

    laptop = visit("account", locale="it-IT", viewport=DESKTOP)
    laptop.get_by_label("Nome utente").fill("ADA.lovelace")
    laptop.get_by_label("Password").fill("not the password")
    press(laptop, "Accedi")
    expect(laptop.get_by_role("alert")).to_have_text("Nome utente o password errati.")
    laptop.get_by_label("Password").fill(PASSWORD)
    press(laptop, "Accedi")
    expect(laptop.get_by_role("link", name="ada.lovelace")).to_be_visible()
    laptop.get_by_role("link", name="Partite").click()
    laptop.get_by_role("link", name="Maestro").click()
    expect(laptop.get_by_text("Tocca a te: scegli una carta")).to_be_visible()
