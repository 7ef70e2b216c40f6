import pytest
from playwright.sync_api import expect

from games.rules.cards import DECK
from tests.browser.visitor import await_turn
from tests.support.callers import Caller

pytestmark = pytest.mark.slow

SIZES = [(360, 560), (640, 360), (768, 1024), (1280, 640)]
# The cards that are tiny, off the screen, or have something over their badge.
UNREADABLE = """async cards => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    return cards.filter(card => {
        const { left, top, right, bottom, width } = card.getBoundingClientRect();
        const badge = document.elementFromPoint(left + width * 0.13, top + width * 0.13);
        return badge !== card || width < 30 || right > innerWidth || bottom > innerHeight;
    }).map(card => card.dataset.card);
}"""
EXTENT = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"


def test_ten_cards_and_a_crowded_table_fit_without_scrolling(visit, service):
    ada = Caller.guest("W" * 40, service.url)
    match = ada.create("me", *["standard"] * 3, rules={"format": "scientifico"}, turn_seconds=600)
    view = ada.await_turn(match)
    # More than real play could put beside a full hand, so the reply is made up.
    view["hand"]["table"] = [card for card in DECK if card not in view["hand"]["cards"]][:20]
    view["hand"]["log"] = []
    page = visit(caller=ada)
    page.route(f"**/matches/{view['id']}", lambda route: route.fulfill(json=view))
    page.goto(f"/#/match/{view['id']}")
    await_turn(page)
    cards = page.locator(".table-cards .card, .hand .card")
    expect(cards).to_have_count(30)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert (cards.evaluate_all(UNREADABLE), page.evaluate(EXTENT)) == ([], [width, height])
