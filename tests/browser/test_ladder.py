import pytest
from playwright.sync_api import expect

from tests.browser.visitor import await_turn, press
from tests.support.callers import Caller

pytestmark = pytest.mark.slow


def test_the_bots_leaderboard_shows_each_rating_with_its_interval(visit, service, tournament):
    page = visit()
    page.get_by_role("link", name="Rankings").click()
    page.get_by_role("link", name="Bots").click()
    board = Caller(service.url).ok("GET", "/leaderboards/scopa?pool=bots")["results"]
    assert len(board) >= 3
    expect(page.get_by_role("rowheader")).to_contain_text([row["name"].title() for row in board])
    for row, shown in zip(board, page.locator("tbody tr").all(), strict=True):
        interval = "fixed" if row["name"] == "standard" else f"{row['low']}–{row['high']}"
        expect(shown.locator(".rating")).to_have_text(f"{row['rating']}{interval}")


def test_a_rated_loss_shows_in_the_result_the_leaderboard_and_the_profile(visit, service):
    ada = Caller.registered("Rosalia", service.url)
    page = visit("new", ada)
    page.get_by_role("switch", name="Rated").click()
    press(page, "Start")
    await_turn(page)
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)
    for name in ("Menu", "Resign", "Resign"):
        press(page, name)
    expect(page.get_by_text("Your rating: 1480 (−20)")).to_be_visible()

    page.goto("/#/leaderboards/scopa?pool=people&around=me")
    expect(page.locator("tr[aria-current]")).to_contain_text("Rosalia Provisional1480")
    page.locator("tbody").get_by_role("link", name="Rosalia").click()
    expect(page.get_by_role("img", name="from 1500 to 1480")).to_be_visible()
    expect(page.get_by_role("link", name="By resignation")).to_contain_text("Lost")


def test_a_tournament_shows_its_progress_standings_crosstable_and_matches(visit, tournament):
    total = tournament["progress"]["total"]
    # A real one this small is over before a page could watch it, so the first replies are set back.
    earlier = tournament | {"status": "running", "progress": {"played": 1, "total": total}}
    page = visit("tournaments")
    page.route(f"**/tournaments/{tournament['id']}", lambda route: route.fulfill(json=earlier))
    page.locator(f"[href$='{tournament['id']}']").click()
    expect(page.get_by_text(f"1 of {total} matches played")).to_be_visible()
    page.unroute_all()
    expect(page.get_by_text(f"{total} of {total} matches played")).to_be_visible()

    names = [row["name"].title() for row in tournament["standings"]]
    expect(page.locator(".standings tbody th")).to_have_text(names)
    cells = [f"{c['wins']}–{c['losses']}" if c else "·" for row in tournament["crosstable"] for c in row]
    expect(page.locator(".crosstable tbody td")).to_have_text(cells)
    page.get_by_role("link", name="Match 1 ·").click()
    expect(page.locator(".status")).to_have_text("Hand 1, move 1")
