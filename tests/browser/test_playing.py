from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import (
    assert_shows,
    await_turn,
    caller_of,
    cards,
    find_position,
    match_on,
    play_a_card,
    play_until,
    press,
)
from tests.support.callers import Caller
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

# The pauses that let a person follow play would make a whole match take minutes.
NO_PAUSES = """() => {
    const wait = setTimeout;
    window.setTimeout = (action, ms) => wait(action, ms < 700 ? 0 : ms);
}"""


@pytest.fixture
def ada(service):
    return Caller.guest("Ada", service.url)


def test_a_visitor_plays_a_whole_match_against_expert_and_asks_for_a_rematch(visit, service):
    page = visit()
    page.evaluate(NO_PAUSES)
    page.get_by_role("radio", name="Expert").check()
    press(page, "Play now")
    await_turn(page)
    me, match = caller_of(page, service.url), match_on(page)
    sheets = []
    while True:
        page.locator(".my-turn, dialog[open]").first.wait_for()
        if not page.locator("dialog[open]").count():
            assert_shows(page, me.view(match))
            play_a_card(page)
            continue
        sheets.append([int(text) for text in page.locator("tfoot tr:first-child td").all_inner_texts()])
        if page.locator("dialog.result").count():
            break
        press(page, "Next hand")

    view = me.view(match)
    assert (view["ending"], view["seats"][1]["name"]) == ("target", "expert")
    assert sheets == [[side["total"] for side in result["sides"]] for result in view["results"]]
    expect(
        page.get_by_role("heading", name="You win!" if view["winner"] == 0 else "You lose")
    ).to_be_visible()
    expect(page.locator("tfoot tr:last-child td")).to_have_text([str(score) for score in view["scores"]])
    press(page, "Rematch")
    await_turn(page)
    assert match_on(page)["id"] == me.view(match)["rematch"]


def test_the_last_plays_of_a_hand_are_shown_in_order_before_its_score_sheet(visit, ada):
    last_card = lambda view: view["hand"]["held"][0] == 1  # noqa: E731
    view = play_until(
        ada, ada.create("me", "easy", "easy", "easy", rules={"format": "scopone", "target": 51}), last_card
    )
    page = visit(f"match/{view['id']}", ada, reduced_motion="no-preference")
    await_turn(page)
    page.evaluate("""() => {
        window.shown = [];
        const prompt = document.querySelector(".prompt");
        const note = () => shown.push(prompt.querySelector(":scope > .play-line .chip")?.dataset.card);
        new MutationObserver(note).observe(prompt, { childList: true });
    }""")
    play_a_card(page)
    expect(page.get_by_role("heading", name="Hand 1: the count")).to_be_visible()

    after = ada.view(view)
    plays = after["previous"]["log"][len(view["hand"]["log"]) :]
    assert page.evaluate("shown.filter(Boolean)") == [play["card"] for play in plays]
    assert cards(page, ".primiera") == [
        card for side in after["results"][0]["sides"] for card in side["primiera_cards"]
    ]
    press(page, "Next hand")
    assert_shows(page, ada.await_turn(view))


def test_one_of_several_captures_is_chosen_by_tapping_the_table(visit, ada):
    def has_choice(view):
        return view["hand"]["stock"] and max(Counter(move["card"] for move in view["legal"]).values()) > 1

    view = find_position(ada, has_choice, rules={"capture": "fifteen"})
    card = Counter(move["card"] for move in view["legal"]).most_common(1)[0][0]
    options = [move["capture"] for move in view["legal"] if move["card"] == card]
    page = visit(f"match/{view['id']}", ada)
    await_turn(page)
    page.locator(f".hand [data-card='{card}']").click()
    lit = page.locator(".table-cards :is([data-mark=taken], [data-mark=possible])")
    expect(lit).to_have_count(len({each for capture in options for each in capture}))
    for each in options[-1]:
        if page.locator(".options button").count() > 1:
            page.locator(f".table-cards [data-card='{each}']").click()
    assert ada.view(view)["ply"] == view["ply"]
    page.locator(".options button").click()

    made = len(view["hand"]["log"])
    [play] = eventually(lambda: ada.view(view)["hand"]["log"][made : made + 1])
    assert (play["card"], set(play["capture"])) == (card, set(options[-1]))


def test_a_scopa_gets_its_moment(visit, ada):
    def sweep(view):
        size = len(view["hand"]["table"])
        return view["hand"]["stock"] and next(
            (m for m in view["legal"] if len(m["capture"]) == size > 0), None
        )

    view = find_position(ada, sweep)
    page = visit(f"match/{view['id']}", ada, preferences={"pace": "normal"})
    await_turn(page)
    for _ in range(2):  # the second tap confirms
        page.locator(f".hand [data-card='{sweep(view)['card']}']").click()
    page.locator(".scopa", has_text="You +1").wait_for()
    expect(page.locator("#announcer")).to_contain_text("Scopa!")


def test_the_keyboard_alone_plays_and_resigns(visit, ada):
    match = ada.create()
    page = visit(f"match/{match['id']}", ada)
    await_turn(page)
    page.keyboard.press("ArrowRight")
    for _ in range(4):
        await_turn(page)
        expect(page.locator(".hand :focus")).to_have_count(1)
        page.keyboard.press("Enter")
        page.keyboard.press("Escape")
        expect(page.locator(".options")).to_have_count(0)
        page.keyboard.press("Enter")
        page.keyboard.press("Enter")
    await_turn(page)
    expect(page.locator("#announcer")).to_contain_text("Your turn.")
    assert sum(play["seat"] == 0 for play in ada.view(match)["hand"]["log"]) == 4

    for name in ("Menu", "Resign", "Resign"):
        while not page.get_by_role("button", name=name, exact=True).and_(page.locator(":focus")).count():
            page.keyboard.press("Shift+Tab")
        page.keyboard.press("Enter")
    expect(page.get_by_text("You resigned.")).to_be_visible()
    assert ada.view(match)["ending"] == "resignation"


def test_a_hint_sets_up_the_advised_move_without_playing_it(visit, ada):
    view = ada.await_turn(ada.create())
    page = visit(f"match/{view['id']}", ada)
    await_turn(page)
    press(page, "Hint")
    picked = page.locator(".hand [aria-pressed=true]")
    picked.wait_for()
    assert picked.get_attribute("data-card") == ada.ok("POST", f"/matches/{view['id']}/hint")["move"]["card"]
    assert ada.view(view)["ply"] == view["ply"]


def test_the_unseen_cards_are_the_stock_and_the_other_hand(visit, ada):
    view = play_until(ada, ada.create(), lambda view: view["ply"] > 8)
    page = visit(f"match/{view['id']}", ada)
    press(page, "This match")
    page.get_by_role("switch", name="Show unseen cards").check()
    hand, unseen = view["hand"], cards(page, ".unseen")
    assert len(unseen) == hand["stock"] + hand["held"][1]
    assert not set(unseen) & {*hand["cards"], *hand["table"], *hand["piles"][0], *hand["piles"][1]}
    expect(page.locator(".plays li")).to_have_count(view["ply"])


@pytest.mark.parametrize(("width", "height"), [(360, 560), (640, 360), (768, 1024), (1280, 640)])
def test_ten_cards_and_a_crowded_table_fit_without_scrolling(visit, service, width, height):
    ada = Caller.guest("W" * 40, service.url)
    view = ada.await_turn(
        ada.create("me", *["standard"] * 3, rules={"format": "scientifico"}, turn_seconds=600)
    )
    # More than real play could put beside a full hand, so the reply is made up.
    deck = [rank + suit for suit in "DHCS" for rank in "A234567JQK"]
    view["hand"]["table"] = [card for card in deck if card not in view["hand"]["cards"]][:20]
    view["hand"]["log"] = []
    page = visit(caller=ada, viewport={"width": width, "height": height})
    page.route(f"**/matches/{view['id']}", lambda route: route.fulfill(json=view))
    page.goto(f"/#/match/{view['id']}")
    await_turn(page)
    expect(page.locator(".table-cards .card, .hand .card")).to_have_count(30)
    hidden = page.locator(".table-cards .card, .hand .card").evaluate_all("""all => all.filter(card => {
        const { left, top, right, bottom, width } = card.getBoundingClientRect();
        const badge = document.elementFromPoint(left + width * 0.13, top + width * 0.13);
        return badge !== card || width < 30 || right > innerWidth || bottom > innerHeight;
    }).map(card => card.dataset.card)""")
    assert hidden == []
    assert page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [
        width,
        height,
    ]
