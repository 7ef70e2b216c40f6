import re

import pytest
from playwright.sync_api import expect

from tests.support.callers import PASSWORD, Caller, seat_together
from tests.support.waiting import eventually
from tests.system.browser.visitor import await_turn, press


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
    page = visit("tournaments/bots")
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


def test_standings_show_draws_and_say_that_house_rules_are_unrated(visit, tournament):
    tally = {"matches": 400, "wins": 200, "draws": 20, "losses": 180, "score": 0.5}
    # A second real tournament would change the lists that other tests read.
    drawn = tournament | {
        "rated": False,
        "rules": tournament["rules"] | {"hands": 1},
        "standings": [row | tally for row in tournament["standings"]],
    }
    page = visit()
    page.route(f"**/tournaments/{tournament['id']}", lambda route: route.fulfill(json=drawn))
    page.goto(f"/#/tournament/{tournament['id']}")
    expect(page.locator(".standings tbody tr").first).to_contain_text("200–180" + "20 drawn" + "50% won")
    expect(page.get_by_text("Not rated: it is played under house rules")).to_be_visible()
    assert page.locator(".scrolls:has(.ranked)").evaluate("box => box.scrollWidth <= box.clientWidth")


def test_leaving_a_replay_returns_to_my_place_in_a_long_list(visit, service):
    ada, bea = Caller.guest("Ada", service.url), Caller.guest("Bea", service.url)
    for _ in range(32):
        bea.ok("POST", f"/matches/{seat_together(ada, bea)['id']}/resign")
    page = visit(f"player/{ada.id}", ada)
    rows = page.locator("[href^='#/replay']")
    for count in (20, 30):
        press(page, "Show more")
        expect(rows).to_have_count(count)
    rows.nth(24).scroll_into_view_if_needed()
    top = rows.nth(24).bounding_box()["y"]

    # A replay rewrites its address at each step, and may do so while a reload is on its way.
    overtaken = "location.reload(); history.replaceState(history.state, '', location.hash + '0')"
    for reload in (None, "location.reload()", overtaken):
        rows.nth(24).click()
        expect(page).to_have_url(re.compile("move=1$"))
        if reload:
            with page.expect_event("load"):
                page.evaluate(reload)
        page.get_by_role("link", name="Leave the replay").click()
        expect(rows.nth(24)).to_be_focused()
        assert (rows.count(), rows.nth(24).bounding_box()["y"]) == (30, pytest.approx(top, abs=1))

    press(page, "Show more")
    expect(rows).to_have_count(32)
    page.get_by_role("link", name="Rankings").click()
    expect(page.get_by_role("heading", name="Rankings")).to_be_in_viewport()


def rated(first, second):
    return seat_together(first, second, rated=True, turn_seconds=600)


@pytest.mark.parametrize("locale", ["en-GB", "it-IT"])
def test_the_tables_of_figures_fit_a_narrow_phone_with_no_name_broken(visit, tournament, locale):
    for screen in ("leaderboards/scopa?pool=bots", f"tournament/{tournament['id']}"):
        page = visit(screen, viewport={"width": 360, "height": 740}, locale=locale)
        expect(page.locator(".ranked bdi").first).to_be_visible()
        assert page.locator(".scrolls:has(.ranked)").evaluate("box => box.scrollWidth <= box.clientWidth")
        lines = page.locator(".ranked bdi").evaluate_all(
            "all => all.map(name => name.getClientRects().length)"
        )
        assert set(lines) == {1}


def test_a_profile_marks_what_did_not_count_links_to_nobody_gone_and_downloads(visit, service):
    ada, bea = (Caller.registered(url=service.url) for _ in range(2))
    for table in [rated(ada, bea) for _ in range(6)]:
        bea.ok("POST", f"/matches/{table['id']}/resign")
    bea.delete_account()

    page = visit(f"player/{ada.name}", ada)

    expect(page.locator(".row", has_text="Not counted")).to_have_count(1)
    expect(page.locator(".row", has_text="Not counted")).not_to_contain_text("rated", ignore_case=True)
    expect(page.get_by_role("rowheader")).to_have_text("Deleted player")
    italian = visit(page.url.partition("#/")[2], locale="it-IT")
    expect(italian.get_by_role("rowheader")).to_have_text("Giocatore eliminato")
    expect(page.locator("tbody a")).to_have_count(0)
    expect(page.get_by_role("button", name="Annul")).to_have_count(0)
    with page.expect_download() as download:
        press(page, "Download the matches")
    assert len(download.value.path().read_text().splitlines()) == 6


def test_staff_see_a_suspicious_gain_and_annul_it(visit, service):
    ada, bea, staff = (Caller.registered(url=service.url) for _ in range(3))
    promote = f"Player.objects.filter(id='{staff.id}').update(is_staff=True)"
    service.scopa("shell", "-c", promote).check_returncode()
    for _ in range(3):
        bea.ok("POST", f"/matches/{rated(ada, bea)['id']}/resign")
    eventually(lambda: len(ada.ok("GET", f"/players/{ada.id}/ratings/scopa")["results"]) == 3)

    match = ada.ok("GET", f"/players/{ada.id}/matches")["results"][0]["id"]

    page = visit("account/log-in")
    page.get_by_label("Username").fill(staff.name)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    press(page, "Log in")
    expect(page.locator(".account-link")).to_have_text(staff.name)
    page.goto(f"/#/replay/{match}")
    press(page, "Annul the match")
    staff.ok("POST", f"/matches/{match}/annul")  # on another device
    press(page, "Annul")
    expect(page.get_by_text("Nothing was left to annul.")).to_be_visible()
    expect(page.get_by_text("Not rated: the match was annulled.")).to_be_visible()
    expect(page.get_by_role("button", name="Annul the match")).to_have_count(0)

    bea.ok("POST", f"/matches/{rated(ada, bea)['id']}/resign")
    eventually(lambda: len(ada.ok("GET", f"/players/{ada.id}/ratings/scopa")["results"]) == 3)
    page.goto("/#/leaderboards/scopa?pool=people")
    page.locator(".gains li", has_text=f"{bea.name} (3)").get_by_role("button").click()
    page.get_by_role("dialog").get_by_role("button", name="Annul", exact=True).click()

    expect(page.get_by_text("3 matches annulled.")).to_be_visible()
    assert ada.ok("GET", f"/players/{ada.id}")["formats"] == []


def test_a_tournament_started_early_is_listed_under_the_day_it_began(visit, tournament):
    early = tournament | {"starts_at": "2090-03-15T12:00:00Z", "started_at": "2090-01-15T12:00:00Z"}
    page = visit()
    page.route("**/api/v1/tournaments", lambda route: route.fulfill(json={"results": [early], "next": None}))
    page.goto("/#/tournaments/bots")
    expect(page.locator(f"[href$='{tournament['id']}'] small")).to_contain_text("15 Jan")
