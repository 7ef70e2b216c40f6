"""A club's season, as its secretary and its members see it on their phones."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.support.callers import Caller
from tests.system.browser.visitor import DESKTOP, match_on, press
from tests.tournaments.clubs.secretary import Secretary

ROSTER = ["Ada Rossi", "Bea Neri", "Carlo Verdi", "Dina Gallo", "Enzo Costa", "Flavia <b>Riva"]
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


@pytest.fixture(scope="module")
def ada(service):
    return Caller.registered(url=service.url)


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def choose(page, name):
    page.get_by_role("dialog").last.get_by_role("button", name=name, exact=True).click()


def tick(page, name):
    return page.get_by_role("dialog").get_by_role("button", name=re.compile(f"^{name}"))


def copied_link(page):
    press(page, "Copy link")
    expect(page.get_by_text("Link copied.")).to_be_visible()
    return "/" + page.evaluate("navigator.clipboard.readText()").split("/", 3)[3]


def score(page, winner, loser, action="Enter the score"):
    table = page.locator(".tables > li").filter(has_text=winner).filter(has_text=loser)
    table.get_by_role("button", name=action).click()
    page.get_by_role("spinbutton", name=winner).fill("11")
    page.get_by_role("spinbutton", name=loser).fill("5")
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_have_count(0)


def play(page, first, second, third):
    """A league of three pairs, each known by one of its names, which ends in this order."""
    press(page, "Draw the fixtures")
    choose(page, "Start")
    for winner, loser in ((first, second), (first, third), (second, third)):
        score(page, winner, loser)
    expect(page.locator(".progress-line")).to_contain_text(first)


def assert_rows(page, table, *rows):
    expect(page.locator(f"{table} tbody tr")).to_have_text(
        [re.compile(rf"^{row.replace(' ', ' ?')}$") for row in rows]
    )


def test_a_secretary_runs_a_season_of_three_evenings_and_a_member_reads_their_record(visit, ada):
    page = visit("tournaments", ada, **CLIPBOARD, proxy=None)  # late replies would double its time
    follow(page, "Clubs")
    press(page, "Make a club")
    page.get_by_label("Name", exact=True).fill("Circolo Aurora")
    press(page, "Create")
    press(page, "Paste a list of names")
    page.get_by_role("textbox").fill("\n".join(f"{number}. {name}" for number, name in enumerate(ROSTER, 1)))
    press(page, "Check the list")
    press(page, "Add 6 members")
    expect(page.locator(".roster b")).to_have_text(ROSTER)
    follow(page, "Next: make a season")
    press(page, "New season")
    page.get_by_label("Name", exact=True).fill("Winter")
    page.get_by_label("Evenings that count").fill("2")
    press(page, "Create")

    follow(page, "New evening")
    page.get_by_label("Name", exact=True).fill("Thursday")
    page.get_by_label("Date").fill("2090-01-05")
    page.get_by_role("radio", name="Round robin").click()
    page.get_by_role("switch", name="League").click()
    press(page, "Create")
    press(page, "Tick names off the roster")
    tick(page, "Ada").dblclick()
    expect(page.get_by_text("Now tap the partner of Ada Rossi.")).to_be_visible()
    for name in ROSTER[1:]:
        tick(page, name).click()
    expect(page.get_by_text("3 pairs are in.")).to_be_visible()
    press(page, "Done")
    play(page, "Ada", "Carlo", "Enzo")

    # The second evening waits on the calendar, which leaves out the 12th.
    follow(page, "Winter")
    follow(page, "Calendar")
    press(page, "Fill in the calendar")
    page.get_by_label("Until").fill("2090-01-19")
    page.get_by_role("checkbox", name="12 January").click()
    press(page, "Add to the calendar")
    expect(page.get_by_text(re.compile("Next evening: Thursday,? 19 January 2090"))).to_be_visible()
    follow(page, "Go to the evening")
    page.get_by_role("button", name="The same as last week (5").click()
    expect(page.locator(".entries b")).to_have_count(3)
    play(page, "Carlo", "Enzo", "Ada")

    # On the third, a newcomer takes Flavia's place.
    press(page, "Next evening: the same again")
    expect(page.get_by_label("Date")).to_have_value("2090-01-26")
    press(page, "Make the evening")
    press(page, "Tick names off the roster")
    tick(page, "Flavia").click()
    choose(page, "Take out")
    expect(page.get_by_text("2 pairs are in.")).to_be_visible()
    expect(tick(page, "Enzo")).to_have_attribute("aria-pressed", "false")
    tick(page, "Enzo").click()
    page.get_by_role("searchbox").fill("Gino Fontana")
    ada.ok("PATCH", f"/competitions/{match_on(page)['id']}", {"name": "The last Thursday"})
    expect(page.locator("h1")).to_have_text("The last Thursday")  # the page behind has been drawn again
    press(page, "Add a newcomer")
    press(page, "Add and tick")
    expect(page.get_by_text("3 pairs are in.")).to_be_visible()
    press(page, "Done")
    play(page, "Ada", "Carlo", "Enzo")
    third = page.url

    # An evening gives 3, 2 and 1. Ada has 3, 1, 3; Carlo 2, 3, 2; Enzo 1, 2, 1; Flavia 1, 2; Gino 1.
    follow(page, "Winter")
    others = "5 Enzo Costa 3 3", "5 Flavia <b>Riva 2 3", "7 Gino Fontana 1 1"
    before = "1 Ada Rossi 3 6", "1 Bea Neri 3 6", "3 Carlo Verdi 3 5", "3 Dina Gallo 3 5"
    assert_rows(page, ".season-places", *before, *others)
    season = page.url.split("/")[-1]
    projector = visit(f"season-projector/{season}", ada, viewport=DESKTOP)
    expect(projector.get_by_role("listitem").first).to_have_text("1Ada Rossi6")

    # It was Carlo who won the third: Ada has 3, 1, 2, and Carlo 2, 3, 3.
    page.goto(f"{third}?tab=rounds")
    score(page, "Carlo", "Ada", "Correct")
    follow(page, "Winter")
    after = "1 Carlo Verdi 3 6", "1 Dina Gallo 3 6", "3 Ada Rossi 3 5", "3 Bea Neri 3 5"
    assert_rows(page, ".season-places", *after, *others)
    follow(page, "More")
    with page.expect_download() as download:
        press(page, "Standings (CSV)")
    rows = list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert rows[3] == ["3", "Ada Rossi", "5", "3", "1", "3", "1", "2"]
    press(page, "Finish the season")
    choose(page, "Finish the season")
    expect(page.get_by_text("Won jointly by Carlo Verdi and Dina Gallo")).to_be_visible()

    follow(page, "Standings")
    follow(page, "Ada Rossi")
    press(page, "Send their personal link")
    link = copied_link(page)
    member = visit(link, proxy=None)
    expect(member.get_by_role("heading", name="Are you Ada Rossi?")).to_be_visible()
    press(member, "Yes, that is me")
    assert_rows(member, ".record", r"5\sJan.* 1 of 3 3", r"19\sJan.* 3 of 3 1 dropped", r"26\sJan.* 2 of 3 2")
    expect(member.locator(".sum")).to_have_text("3 + 2 = 5")
    expect(member.get_by_role("link", name="Register")).to_be_visible()
    member.goto(link)
    follow(member, "The season’s standings")
    expect(member.locator(".season-places [aria-current]")).to_contain_text("Ada Rossi")

    expect(projector.get_by_role("listitem").first).to_have_text("1Carlo Verdi6")
    expect(projector.get_by_text("Won jointly by Carlo Verdi and Dina Gallo")).to_be_visible()


def test_a_private_link_opens_the_whole_club_until_it_is_renewed(visit, ada):
    club = Secretary(["Ada", "Bea"], caller=ada)
    club.order(["Bea", "Ada"])
    page = visit(f"season/{club.season_id}?tab=more", ada, **CLIPBOARD, proxy=None)
    link = copied_link(page)
    reader = visit(f"club/{club.id}", proxy=None)
    expect(reader.get_by_role("heading", name="This page is private, or gone")).to_be_visible()

    reader.goto(link)
    follow(reader, "Bea")
    reader.locator(".record a").click()
    reader.reload()
    expect(reader.get_by_role("heading", name="Past")).to_be_visible()
    reader.goto(f"/#/season/{club.season_id}?tab=more")
    with reader.expect_download() as download:
        press(reader, "Standings (CSV)")
    assert "Bea" in download.value.path().read_text("utf-8-sig")

    page.goto(f"/#/club/{club.id}?tab=more")
    press(page, "Renew the link")
    choose(page, "Renew the link")
    expect(page.get_by_text("The link is new.")).to_be_visible()
    reader.goto(link)
    expect(reader.get_by_role("heading", name="This link no longer works")).to_be_visible()


def test_a_misspelt_name_in_a_past_evening_is_merged_and_another_is_erased(visit, ada):
    club = Secretary(["Ada Rossi", "Bea Neri", "Ugo Riva"], caller=ada)
    club.order(["Ada Rossi", "Bea Neri"])
    page = visit(f"season/{club.season_id}?tab=calendar", ada)
    press(page, "Paste a past evening")
    page.get_by_label("Date").fill("2026-10-08")
    page.get_by_label("The final order").fill("1 Ada Rosi\n2 Bea Neri\n2 Ugo Riva")
    press(page, "Check the list")
    expect(page.get_by_text("Ada Rosi is not on the roster, and will be added.")).to_be_visible()
    press(page, "Add the evening")
    expect(page.locator(".evenings li")).to_have_count(2)

    page.goto(f"/#/club/{club.id}?tab=members")
    for name, other in (("Bea Neri", "Ugo Riva"), ("Ada Rosi", "Ada Rossi")):
        press(page, f"Options for {name}")
        press(page, "Merge with another name")
        choose(page, other)
        choose(page, "Merge")
        if name == "Bea Neri":
            expect(page.get_by_text("These are two people")).to_be_visible()
            press(page, "Close")
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "Options for Bea Neri")
    press(page, "Erase the name")
    choose(page, "Erase")
    expect(page.locator(".roster b")).to_have_text(["Ada Rossi", "Ugo Riva"])

    page.goto(f"/#/season/{club.season_id}")
    assert_rows(page, ".season-places", "1 Ada Rossi 2 5", "2 #1 2 2", "3 Ugo Riva 1 1")


def test_a_tick_whose_request_is_lost_says_so_and_online_only_claimed_names_are_offered(visit, service, ada):
    club = Secretary(["Ada", "Bea"], caller=ada)
    club.claim("Bea", Caller.guest("Bea online", service.url))
    page = visit(f"competition/{club.evening(play='online').id}", ada)
    press(page, "Tick names off the roster")
    expect(page.locator(".tick")).to_have_text(["Bea"])
    page.route("**/entries", lambda route: route.abort(), times=1)
    tick(page, "Bea").click()
    expect(page.get_by_text("Bea: The server cannot be reached.")).to_be_visible()
    expect(tick(page, "Bea")).to_have_attribute("aria-pressed", "false")

    tick(page, "Bea").click()
    expect(page.get_by_text("1 person is in.")).to_be_visible()
    expect(tick(page, "Bea")).to_have_attribute("aria-busy", "false")
    expect(tick(page, "Bea")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_text("The server cannot be reached.")).to_have_count(0)
