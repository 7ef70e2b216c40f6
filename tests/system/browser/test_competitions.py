"""A club's evening, as its organiser and its players see it on their phones."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.support.callers import Caller, play_together
from tests.support.waiting import eventually
from tests.system.browser.visitor import DESKTOP, caller_of, match_on, play_a_card, press

AT_A_TABLE = re.compile("#/match/")


@pytest.fixture(scope="module")
def ada(service):
    return Caller.registered(url=service.url)


def organise(organiser, *names, **settings):
    """Gives the competition's path in the API, and its screen."""
    id = organiser.ok("POST", "/competitions", {"name": "Thursday", **settings})["id"]
    for name in names:
        organiser.ok("POST", f"/competitions/{id}/entries", {"name": name})
    return f"/competitions/{id}", f"competition/{id}"


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def pick(page, name):
    page.get_by_role("radio", name=name, exact=True).click()


def agree(page, name):
    page.get_by_role("dialog").last.get_by_role("button", name=name, exact=True).click()


def start_round(page, number):
    press(page, f"Start round {number}")
    agree(page, "Start")


def enter_score(page, table, scores, action="Enter the score", reason=""):
    press(page, f"{action}: Table {table}")
    for box, score in zip(page.get_by_role("spinbutton").all(), scores, strict=True):
        box.fill(str(score))
    if reason:
        page.get_by_label("Reason").fill(reason)
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_have_count(0)


def lose_next_reply(page, path):
    def lose(route):
        if route.request.method != "POST":
            return route.fallback()
        route.fetch()
        route.abort()
        page.unroute(f"**/api/v1{path}")

    page.route(f"**/api/v1{path}", lose)


def matches_of(caller, path, round):
    """A round's matches are dealt a moment after it is drawn."""

    def dealt():
        matches = [table["match"] for table in caller.get(f"{path}/rounds/{round}").json().get("tables", [])]
        return all(matches) and matches

    return eventually(dealt)


def play_out(callers, match):
    seats = callers[0].view(match)["seats"]
    by_id = {caller.ok("GET", "/me")["id"]: caller for caller in callers}
    play_together([by_id[seat["id"]] for seat in seats], match)


def names_in_order(page):
    return page.locator(".places tbody th bdi")


def test_an_evening_of_duplicate_on_four_phones_and_a_projector(visit, service, ada):
    organiser = visit("tournaments", ada)
    follow(organiser, "Organise a competition")
    organiser.get_by_label("Name", exact=True).fill("Thursday <b>evening</b>")
    organiser.get_by_label("Rounds").fill("2")
    for name in ("Scopa", "No limit"):
        pick(organiser, name)
    organiser.locator("summary").first.click()
    organiser.locator("[name=hands]").fill("1")
    organiser.get_by_role("switch", name="Duplicate").click()
    organiser.get_by_role("switch", name="Public").click()
    press(organiser, "Create")
    press(organiser, "Invite players")
    id = organiser.url.split("/")[-1]
    path = f"/competitions/{id}"
    code = organiser.locator(".invite-code b").inner_text().replace(" ", "")
    eventually(lambda: organiser.locator(".qr").evaluate("image => image.complete && image.naturalWidth > 0"))
    press(organiser, "Close")
    screen = visit(f"projector/{id}", ada, viewport=DESKTOP)
    expect(screen.get_by_role("img", name="QR code of the link")).to_be_visible()

    phones = [visit(f"enter/{code}") for _ in range(3)] + [visit("tournaments")]
    phones[3].get_by_role("link", name="Thursday <b>evening</b>").click()
    press(phones[3], "Enter")
    for number, phone in enumerate(phones):
        phone.get_by_label("Your name").fill(f"Guest {number}")
        phone.get_by_label("Your name").press("Enter")
        expect(phone.get_by_text("you are in")).to_be_visible()
    players = [caller_of(phone, service.url) for phone in phones]
    follow(phones[0], "Rankings")
    press(phones[1], "Settings")

    start_round(organiser, 1)
    for phone in phones:
        expect(phone).to_have_url(AT_A_TABLE)
    first, second = ({"id": match} for match in matches_of(ada, path, 1))
    seated = [
        (phone, player) for phone, player in zip(phones, players, strict=True) if match_on(phone) == first
    ]
    phone, player = next((phone, player) for phone, player in seated if player.view(first)["legal"])
    play_a_card(phone)
    eventually(lambda: player.view(first)["ply"] == 1)
    play_out(players, first)
    expect(phone.get_by_role("dialog").get_by_role("link")).to_have_text(["Back to the competition"])
    expect(phone.get_by_role("button", name="Rematch")).to_have_count(0)
    phone.goto(f"/#/match/{second['id']}")
    expect(phone.get_by_text("Every table is playing the same cards")).to_be_visible()
    expect(phone.locator("main [data-card]")).to_have_count(0)
    follow(phone, "Back to the competition")
    expect(phone.get_by_text("nothing to play until the next round")).to_be_visible()
    play_out(players, second)

    start_round(organiser, 2)
    matches = matches_of(ada, path, 2)
    for phone in phones:
        expect(phone).to_have_url(re.compile("|".join(matches)))
    for match in matches:
        play_out(players, {"id": match})

    standings = [row["name"] for row in ada.ok("GET", path)["standings"]]
    for page in (organiser, screen):
        expect(page.get_by_text(re.compile(f"[Ww]inners?: .*{standings[0]}"))).to_be_visible()
        expect(names_in_order(page)).to_have_text(standings)
    follow(organiser, "Rounds")
    follow(organiser, "Hand 1")
    expect(organiser.locator(".deal [data-card]")).to_have_count(40)
    organiser.get_by_role("link", name="Replay").last.click()
    expect(organiser).to_have_url(re.compile(f"#/replay/{matches[1]}"))
    expect(organiser.get_by_text("Hand 1, move 1").first).to_be_visible()
    organiser.goto("/#/honours")
    follow(organiser, standings[0])
    expect(organiser.get_by_role("link", name="Thursday <b>evening</b>")).to_contain_text("Place 1 of 4")


def test_an_evening_with_real_cards_from_the_list_of_names_to_the_knockout(visit, ada):
    page = visit("organise", ada)
    page.get_by_label("Name", exact=True).fill("Real cards")
    pick(page, "Real cards")
    page.get_by_label("Rounds").fill("2")
    lose_next_reply(page, "/competitions")
    press(page, "Create")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    press(page, "Create")
    press(page, "Paste a list")
    path = f"/competitions/{page.url.split('/')[-1]}"
    mine = ada.ok("GET", "/competitions?mine=true")["results"]
    assert [each["name"] for each in mine].count("Real cards") == 1

    page.get_by_role("textbox").fill("One\tTwo\nAda\tBea\nCarlo\tDino\n=Elsa\tFede\nGino\tIda\n")
    page.get_by_role("switch", name="The first row is a heading").click()
    press(page, "Check the list")
    press(page, "Add 4 entries")
    names = ["Ada & Bea", "Carlo & Dino", "=Elsa & Fede", "Gino & Ida"]
    expect(page.locator(".entries b")).to_have_text(names)

    lose_next_reply(page, f"{path}/rounds")
    start_round(page, 1)
    enter_score(page, 1, [11, 7])
    enter_score(page, 2, [11, 2])
    expect(page.locator(".places mark")).to_have_text(["+9", "+4", "−4", "−9"])
    follow(page, "Entries")
    press(page, "Add a name")
    page.get_by_label("Name", exact=True).fill("Late pair")
    press(page, "Add")
    expect(page.get_by_text("Added: Late pair")).to_be_visible()
    press(page, "Close")
    start_round(page, 2)
    expect(page.get_by_text("Bye: ")).to_be_visible()
    enter_score(page, 1, [11, 9])
    press(page, "Enter the score: Table 2")
    pick(page, "Both")
    press(page, "Save")
    expect(page.get_by_text("Winner: ")).to_be_visible()

    follow(page, "Rounds")
    page.get_by_role("combobox").select_option("1")
    expect(page).to_have_url(re.compile("round=1"))
    expect(page.locator(".side b")).to_have_text(["11", "7", "11", "2"])
    enter_score(page, 1, [7, 11], "Correct", "The wrong way round")
    expect(page.locator(".correction")).to_contain_text(f"From 11–7 to 7–11, by {ada.name}")
    expect(page.locator(".correction")).to_contain_text("The wrong way round")
    follow(page, "Pairings to print")
    page.emulate_media(media="print")
    expect(page.locator(".by-table .box")).to_have_text(["7", "11", "11", "2"])
    expect(page.get_by_role("navigation")).to_have_count(0)
    page.emulate_media(media="screen")

    standings = [row["name"] for row in ada.ok("GET", path)["standings"]]
    follow(page, "Real cards")
    press(page, "Knockout of the leaders")
    page.get_by_label("How many go through").fill("2")
    press(page, "Create")
    start_round(page, 1)
    enter_score(page, 1, [11, 3])
    expect(page.locator(".bracket bdi")).to_have_text(standings[:2])
    expect(page.locator(".bracket .won bdi")).to_have_text(standings[0])


def test_pairs_form_by_code_or_by_the_organiser_and_take_a_substitute(visit, service, ada):
    path, screen = organise(ada, rules={"format": "scopone", "hands": 1}, turn_seconds=None)
    invite = ada.ok("GET", path)["invite"]
    bea = visit(f"enter/{invite}")
    bea.get_by_label("Your name").fill("Bea")
    press(bea, "Enter")
    code = bea.locator(".invite-code b").inner_text()
    carlo = visit("tournaments")
    press(carlo, "Have a code?")
    carlo.get_by_role("textbox").fill(code.lower())
    press(carlo, "Continue")
    carlo.get_by_label("Your name").fill("Carlo")
    press(carlo, "Join the pair")
    expect(bea.get_by_text("Bea & Carlo: you are in")).to_be_visible()
    for name in ("Dino", "Elsa"):
        Caller.guest(name, service.url).ok("POST", f"{path}/entries", {"invite": invite})

    page = visit(screen, ada)
    press(page, "Pair up the singles")
    agree(page, "Pair up the singles")
    expect(page.locator(".entries b")).to_have_text(["Bea & Carlo", "Dino & Elsa"])
    press(page, "Change Dino & Elsa")
    press(page, "Substitute Elsa")
    agree(page, "Free the place")
    expect(page.get_by_role("dialog").locator(".invite-code")).to_be_visible()
    press(page, "Close")
    Caller.guest("Fede", service.url).ok("POST", f"{path}/entries", {"invite": invite})
    expect(page.locator(".entries b")).to_have_text(["Bea & Carlo", "Dino", "Fede"])
    press(page, "Change Dino")
    press(page, "Pair with Fede")
    agree(page, "Pair them")
    expect(page.locator(".entries b")).to_have_text(["Bea & Carlo", "Dino & Fede"])

    start_round(page, 1)
    expect(carlo).to_have_url(AT_A_TABLE)
    follow(carlo, "Back to the competition")
    expect(carlo.get_by_role("link", name="Go to table 1")).to_be_visible()
    press(carlo, "My entry")
    press(carlo, "Withdraw")
    agree(carlo, "Withdraw")
    expect(carlo.get_by_text("your entry is withdrawn")).to_be_visible()
    press(carlo, "My entry")
    press(carlo, "Come back in")
    expect(carlo.get_by_text("your match is being played")).to_be_visible()

    press(page, "Enter the score: Table 1")
    pick(page, "Dino & Fede")
    press(page, "Save")
    agree(page, "Decide the table")
    expect(names_in_order(page)).to_have_text(["Bea & Carlo", "Dino & Fede"])
    expect(bea.get_by_role("dialog").get_by_role("link")).to_have_text(["Back to the competition"])


def test_a_second_organiser_changes_the_settings_and_cannot_start_a_round_too_many(visit, service, ada):
    path, screen = organise(ada, "Anna & Bice", "B", "C", "D", play="cards", public=True)
    helper = Caller.registered(url=service.url)
    page = visit(f"{screen}?tab=more", ada)
    press(page, "Invite an organiser")
    page.get_by_label("Username").fill(helper.name)
    press(page, "Invite")
    expect(page.get_by_role("listitem").filter(has_text=helper.name)).to_contain_text("Has not accepted yet")

    helper.ok("PUT", f"/me/following/{ada.id}")
    page = visit("tournaments", helper, timezone_id="Europe/Rome")
    page.locator("section", has_text="Invitations to organise").get_by_role("link").click()
    press(page, "Accept")
    follow(page, "More")
    follow(page, "Change the settings")
    page.get_by_label("Starting time").fill("2099-07-01T21:00")
    ada.ok("PATCH", path, {"name": "Renamed meanwhile"})
    press(page, "Save")
    expect(page.get_by_role("heading", name="Renamed meanwhile")).to_be_visible()
    assert ada.ok("GET", path)["starts_at"].startswith("2099-07-01T19:00")

    press(page, "Start round 1")
    ada.ok("POST", f"{path}/rounds")
    for table in (1, 2):
        ada.ok("POST", f"{path}/rounds/1/tables/{table}/result", {"scores": [11, table]})
    agree(page, "Start")
    expect(page).not_to_have_url(re.compile("tab=more"))
    expect(page.get_by_role("button", name="Start round 2")).to_be_visible()
    assert ada.ok("GET", path)["round"] == 1

    follow(page, "More")
    press(page, "Finish now")
    agree(page, "Cancel")
    assert ada.ok("GET", path)["status"] == "running"
    press(page, "Finish now")
    agree(page, "Finish now")
    expect(page.get_by_text("Winner: ")).to_be_visible()

    follow(page, "Change the settings")
    page.get_by_role("switch", name="Public").click()
    press(page, "Save")
    eventually(lambda: not ada.ok("GET", path)["public"])
    follow(page, "Entries")
    press(page, "Change Anna & Bice")
    press(page, "Erase a name")
    page.get_by_label("Name to erase").fill("Anna")
    press(page, "Erase")
    expect(page.locator(".entries b").first).to_have_text("#1 & Bice")
    follow(page, "More")
    press(page, "Delete it")
    agree(page, "Delete it")
    expect(page).to_have_url(re.compile("#/tournaments"))
    assert ada.get(path).status_code == 404


def test_groups_are_seeded_and_their_rounds_follow_by_themselves(visit, ada):
    path, screen = organise(ada, *"ABCDEFGH", play="cards")
    page = visit(f"{screen}?tab=more", ada)
    follow(page, "Change the settings")
    pick(page, "Round robin")
    page.get_by_label("Groups").fill("2")
    pick(page, "5 mins")
    press(page, "Save")
    follow(page, "Entries")
    press(page, "Change H")
    press(page, "Seeding")
    page.get_by_role("spinbutton").fill("1")
    press(page, "Save")
    expect(page.locator(".entries b")).to_have_text(list("HABCDEFG"))
    start_round(page, 1)
    enter_score(page, 1, [11, 0])
    for table in (2, 3, 4):
        ada.ok("POST", f"{path}/rounds/1/tables/{table}/result", {"scores": [11, table]})
    expect(page.get_by_text("Round 1 of 3: all results are in · Next round: ")).to_be_visible()
    expect(page.get_by_role("heading", level=3)).to_have_text(["Group 1", "Group 2"])

    follow(page, "More")
    follow(page, "Change the settings")
    pick(page, "By hand")
    press(page, "Save")
    expect(page.locator(".progress-line b")).to_have_text("Round 1 of 3: all results are in")
    press(page, "Call it off")
    agree(page, "Call it off")
    expect(page.get_by_text("It was called off.")).to_be_visible()


def test_an_italian_reader_gets_an_italian_spreadsheet(visit, ada):
    path, screen = organise(ada, "Niccolò", "Bea", play="cards", rules={"hands": 2}, rounds=1)
    ada.ok("POST", f"{path}/rounds")
    ada.ok("POST", f"{path}/rounds/1/tables/1/result", {"scores": [4, 4]})
    page = visit(screen, locale="it-IT")
    expect(page.locator(".places td b")).to_have_text(["0,5", "0,5"])
    follow(page, "Altro")
    with page.expect_download() as download:
        follow(page, "Classifica (CSV)")
    rows = csv.reader(download.value.path().read_text("utf-8-sig").splitlines(), delimiter=";")
    assert "0,5" in next(row for row in rows if "Niccolò" in row)


def test_the_projector_turns_its_own_pages(visit, ada):
    path, screen = organise(ada, play="cards")
    ada.ok("POST", f"{path}/entries/paste", {"text": "\n".join(f"Pair {number}" for number in range(24))})
    ada.ok("POST", f"{path}/rounds")
    page = visit(viewport=DESKTOP)
    page.clock.install()
    page.goto(f"/#/{screen.replace('competition', 'projector')}")
    last = names_in_order(page).nth(23)
    expect(last).to_be_attached()
    expect(last).not_to_be_in_viewport()
    page.clock.run_for(8000)
    expect(last).to_be_in_viewport()
    page.clock.run_for(8000)
    expect(names_in_order(page).first).to_be_in_viewport()
