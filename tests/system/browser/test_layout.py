from itertools import combinations

import pytest
from playwright.sync_api import expect

from games.rules.cards import DECK
from tests.support.callers import Caller, play_together, seat_together
from tests.system.browser.legibility import TEXT_SIZES, illegible, set_text_size
from tests.system.browser.made_up import nine_captures, show_made_up
from tests.system.browser.visitor import DESKTOP, await_turn

SIZES = [(360, 560), (640, 360), (768, 1024), (1280, 640)]
# Width, height, and the size of text that the browser is set to.
PHONES = [(360, 640, 16), (740, 280, 16), (568, 320, 16), (640, 360, 16), (360, 640, 24)]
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
CUT_SHORT = """all => all
    .filter(each => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 1)
    .map(each => each.textContent)"""
OUT_OF_VIEW = """all => all.filter(each => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    return [top + 3, bottom - 3].some(y => !each.contains(document.elementFromPoint((left + right) / 2, y)));
}).map(each => each.textContent)"""
BOXES = """all => all
    .map(each => ({ name: each.className || each.tagName, ...each.getBoundingClientRect().toJSON() }))
    .filter(box => box.width)"""
PARTS = """.plate, .backs, .table-cards, .hand, .stock, .status, .forfeit, .prompt > :not(.unseen-text),
    .tools > *, .bar > .icon-button, .scoreboard li"""


def each_phone(page):
    for width, height, text in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        set_text_size(page, text)
        yield width, height, text


def collisions(page):
    """The parts of the table that lie over one another, or off the screen."""
    boxes, screen = page.locator(PARTS).evaluate_all(BOXES), page.viewport_size
    return [
        (a["name"], b["name"])
        for a, b in combinations(boxes, 2)
        if min(a["right"], b["right"]) - max(a["left"], b["left"]) > 1
        and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 1
    ] + [
        box["name"]
        for box in boxes
        if box["left"] < 0 or box["right"] > screen["width"] or box["bottom"] > screen["height"]
    ]


def test_ten_cards_and_a_crowded_table_fit_without_scrolling(visit, service):
    ada = Caller.guest("W" * 40, service.url)
    match = ada.create("me", *["standard"] * 3, rules={"format": "scientifico"}, turn_seconds=600)
    view = ada.await_turn(match)
    # More than real play could put beside a full hand, so the reply is made up.
    view["hand"]["table"] = [card for card in DECK if card not in view["hand"]["cards"]][:20]
    view["hand"]["log"] = []
    page = show_made_up(visit(caller=ada), view)
    await_turn(page)
    cards = page.locator(".table-cards .card, .hand .card")
    expect(cards).to_have_count(30)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert (cards.evaluate_all(UNREADABLE), page.evaluate(EXTENT)) == ([], [width, height])


@pytest.mark.parametrize(("language", "bots"), [("en", 3), ("en", 2), ("it", 3)])
def test_nothing_at_the_table_is_cut_short_or_overprinted(visit, service, language, bots):
    ada = Caller.guest("Maria Antonietta Esposito", service.url)
    view = nine_captures(ada.await_turn(ada.create("me", *["standard"] * bots, turn_seconds=600)))
    view["timeouts_left"] = 2
    page = show_made_up(visit(caller=ada, preferences={"language": language}), view)
    expect(page.locator(".your-turn")).to_be_visible()
    names = page.locator(".seat:not(.near) .plate b, .scoreboard bdi, .near .plate")
    page.locator(".narrow-only").click()
    expect(page.locator(".plays b")).to_have_count(1)
    assert page.locator(".plays b").evaluate_all(CUT_SHORT) == []
    page.keyboard.press("Escape")
    for phone in each_phone(page):
        assert (names.evaluate_all(CUT_SHORT), collisions(page)) == ([], []), phone
        assert page.locator(".table-cards .card, .hand .card").evaluate_all(UNREADABLE) == [], phone
        page.locator(".hand [data-card=KD]").click()
        assert collisions(page) == [], phone
        page.get_by_role("button", name={"en": "9 captures", "it": "9 prese"}[language]).press("Enter")
        expect(page.locator(".option-list button")).to_have_count(9)
        assert page.locator(".option-list button").evaluate_all(OUT_OF_VIEW) == [], phone
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(0)
        page.keyboard.press("Escape")


def test_a_long_name_with_no_spaces_stays_on_the_screen(visit, service):
    pair = [Caller.guest(letter * 40, service.url) for letter in "WM"]
    view = seat_together(*pair)
    mover, waiter = pair[view["turn"]], pair[1 - view["turn"]]
    page = visit(f"/#/match/{view['id']}", caller=waiter)
    page.set_viewport_size({"width": 360, "height": 640})

    def assert_within_the_screen(selector):
        expect(page.locator(selector).first).to_be_visible()
        boxes = page.locator(selector).evaluate_all(BOXES)
        assert [box["name"] for box in boxes if box["left"] < 0 or box["right"] > 360] == []

    assert_within_the_screen(".prompt .waiting")
    play_together(pair, view, 1)
    assert_within_the_screen(".last-play .verb")
    mover.post(f"/matches/{view['id']}/resign")
    assert_within_the_screen(".verdict p")


def test_a_capture_button_is_shown_whole_or_not_at_all(visit, service):
    ada = Caller.guest("Ada", service.url)
    view = nine_captures(ada.await_turn(ada.create()))
    table = view["hand"]["table"]
    captures = {"KD": [table[:3], table[3:6]], "KH": [table[:6], table[3:]], "KS": [table]}
    view["legal"] = [{"card": card, "capture": each} for card in captures for each in captures[card]]
    page = show_made_up(visit(caller=ada, preferences={"language": "it"}), view)
    expect(page.locator(".your-turn")).to_be_visible()
    for size in reversed(TEXT_SIZES):
        set_text_size(page, size)
        for card, options in captures.items():
            page.locator(f".hand [data-card={card}]").click()
            assert page.locator(".options").evaluate_all(CUT_SHORT) == illegible(page) == [], (size, card)
            shown = page.locator(".options button:visible").count()
            assert page.locator(".all-options").is_visible() is (shown < len(options))
            assert shown == len(options) or card == "KH" or size > 16


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_score_sheet_keeps_its_totals_and_buttons_in_view(visit, service, language):
    ada = Caller.guest("Ada", service.url)
    rules = {"target": 1, "napola": True, "re_bello": True}
    match = ada.play_out(ada.create("me", "standard", "standard", rules=rules))
    page = visit(f"match/{match['id']}", ada, preferences={"language": language}, viewport=DESKTOP)
    expect(page.locator(".sheet")).to_be_visible()
    for phone in each_phone(page):
        assert page.locator("tfoot td, dialog .actions .button").evaluate_all(OUT_OF_VIEW) == [], phone
        assert page.locator("tbody tr:first-child td").evaluate_all(OUT_OF_VIEW) == [], phone
        assert page.locator(".sheet thead th").evaluate_all(CUT_SHORT) == [], phone
