import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, assert_shows, await_turn, cards, match_on, press
from tests.support.callers import Caller

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def played(service):
    ada = Caller.guest("Ada", service.url)
    match = ada.play_out(ada.create("me", "standard", rules={"target": 1}))
    return ada, match["id"], ada.ok("GET", f"/matches/{match['id']}/replay/1")["frames"]


def assert_at(page, frames, move):
    expect(page.locator(".status")).to_have_text(f"Hand 1, move {move}")
    assert cards(page, ".table-cards") == frames[move - 1]["table"]
    assert cards(page, ".prompt")[0] == frames[move]["move"]["card"]


def test_keys_the_scrubber_and_a_link_all_reach_any_move(visit, played):
    ada, match, frames = played
    page = visit("matches", ada)
    page.get_by_role("link", name="Standard").click()
    assert_at(page, frames, 1)
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    assert_at(page, frames, 3)
    page.get_by_role("slider").fill("19")
    assert_at(page, frames, 20)
    expect(page).to_have_url(re.compile(rf"replay/{match}\?hand=1&move=20$"))

    stranger = visit(page.url.split("#/")[1])
    assert_at(stranger, frames, 20)
    assert sorted(cards(stranger, ".seat.far")) == sorted(frames[19]["cards"][1])
    stranger.get_by_role("link", name="Ada").click()
    expect(stranger.locator(".seat.far .chip")).to_have_count(0)
    assert_at(stranger, frames, 20)


def test_a_review_grades_moves_and_charts_the_chance_of_winning(visit, played):
    ada, match, _ = played
    page = visit(f"replay/{match}", ada, viewport=DESKTOP)
    press(page, "Review this match")
    expect(page.get_by_role("img", name="Chance of winning at the start")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    review = ada.ok("GET", f"/matches/{match}/review")
    graded = [move for hand in review["hands"] for move in hand["moves"] if move["grade"]]
    expect(page.locator(".jump")).to_have_count(len(graded))
    for index, move in enumerate(graded):
        page.locator(".jump").nth(index).click()
        expect(page.locator(".note")).to_contain_text(move["grade"].title())
        assert cards(page, ".prompt")[0] == move["played"]["card"]
        assert cards(page, ".note")[0] == move["best"]["card"]


def test_play_from_here_starts_at_the_position_in_view(visit, played):
    ada, match, frames = played
    move = 9 if frames[8]["turn"] == 0 else 10
    page = visit(f"replay/{match}?hand=1&move={move}", ada)
    press(page, "Play from here in your seat")
    await_turn(page)
    view = ada.view(match_on(page))
    assert view["hand"]["table"] == frames[move - 1]["table"]
    assert_shows(page, view)
