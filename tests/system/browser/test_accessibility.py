import re

import pytest
from playwright.sync_api import expect

from tests.support.callers import Caller, play_together, seat_together
from tests.support.waiting import eventually
from tests.system.browser.legibility import TEXT_SIZES, illegible, set_text_size
from tests.system.browser.made_up import nine_captures
from tests.system.browser.visitor import (
    DESKTOP,
    PHONE,
    await_turn,
    make_a_mistake,
    play_a_card,
    play_until,
    press,
)
from tests.tournaments.clubs.secretary import SCOPONE, Secretary

FINDINGS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(node => `${id} at ${node.target}: ${node.failureSummary}`))"""


@pytest.fixture(scope="module")
def ada(service):
    return Caller.registered(url=service.url)


@pytest.fixture(scope="module")
def competition_screens(service, ada):
    def organise(**settings):
        made = ada.ok("POST", "/competitions", {"name": "Thursday evening", "public": True, **settings})
        return made, f"/competitions/{made['id']}"

    pairs, path = organise(rules={"format": "scopone"})
    ada.ok("POST", f"{path}/entries")

    knockout, path = organise(system="knockout", play="cards")
    ada.ok("POST", f"{path}/entries/paste", {"text": "\n".join(name * 12 for name in "ABCDEF")})
    ada.ok("POST", f"{path}/rounds")
    for scores in ([11, 7], [7, 11]):
        ada.ok("POST", f"{path}/rounds/1/tables/1/result", {"scores": scores})

    groups, path = organise(system="round_robin", groups=2, play="cards")
    ada.ok("POST", f"{path}/entries/paste", {"text": "\n".join(name * 12 for name in "ABCDEFGH")})
    ada.ok("POST", f"{path}/rounds")
    for table, result in enumerate([{"scores": [11, 1]}, {"forfeited": [0]}], 1):
        ada.ok("POST", f"{path}/rounds/1/tables/{table}/result", result)

    duplicate, path = organise(rules={"hands": 1}, duplicate=True, rounds=1, turn_seconds=None)
    players = {player.id: player for player in (ada, Caller.guest("Bea", service.url))}
    for player in players.values():
        player.ok("POST", f"{path}/entries")
    ada.ok("POST", f"{path}/rounds")
    match = {"id": eventually(lambda: ada.ok("GET", path)["me"]["match"])}
    play_together([players[seat["id"]] for seat in ada.view(match)["seats"]], match)
    eventually(lambda: ada.ok("GET", path)["status"] == "finished")
    return {
        "organise": ".named-games",
        f"competition/{pairs['id']}": ".qr",
        f"enter/{organise()[0]['invite']}": ".form",
        f"projector/{pairs['id']}": ".qr",
        f"competition/{knockout['id']}": ".correction",
        f"competition/{knockout['id']}?tab=standings": ".bracket",
        f"competition/{knockout['id']}?tab=more": ".menu",
        f"pairings/{knockout['id']}": ".by-table",
        f"projector/{knockout['id']}": ".bracket",
        f"competition/{groups['id']}?tab=standings": ".places mark",
        f"competition/{duplicate['id']}": ".places",
        f"hand/{duplicate['id']}": ".deal",
        "honours": ".row",
        "honours/tournaments": ".row",
    }


@pytest.fixture(scope="module")
def club_screens(ada):
    names = [name * 12 for name in "ABCDE"]
    club = Secretary(names, caller=ada, best=1)
    club.order(names), club.order(names[::-1], "2026-10-08")
    terms = {"rules": SCOPONE, "partners": "rotating", "reporting": "players", "rounds": 2}
    evening = club.evening([[name] for name in names], **terms)
    code = evening.next()["tables"][0]["code"]
    for scores in ([11, 7], [7, 11]):
        ada.ok("POST", f"/score-sheets/{code}/result", {"scores": scores})
    league = club.evening([[name] for name in names[:3]], league=True, reporting="players")
    league.next()
    return {
        "clubs": ".row",
        f"club/{club.id}": ".row",
        f"club/{club.id}?tab=members": ".roster",
        f"season/{club.season_id}": ".season-places",
        f"season/{club.season_id}?tab=calendar": ".evenings",
        f"season-projector/{club.season_id}": ".season-columns",
        f"member/{club.ids(names)[0]}?club={club.id}": ".record",
        f"claim/{club.members()[names[0]]['code']}": ".form",
        f"competition/{evening.id}?tab=rounds": ".disputes",
        f"competition/{league.id}": ".tables",
        f"score/{code}": ".slip-result",
    }


@pytest.fixture(scope="module")
def screens(service, ada, tournament, competition_screens, club_screens):
    """Each screen's address, and something that shows that it has loaded."""
    finished, [mistake, *_] = make_a_mistake(ada)
    ada.ok("POST", f"/puzzles/{mistake['id']}/attempts", next(iter(mistake["view"]["legal"])))
    deal = ada.play_out(ada.ok("POST", "/daily-deals/scopa"))
    rated = ada.create(rated=True, turn_seconds=600)
    ada.ok("POST", f"/matches/{rated['id']}/resign")
    eventually(lambda: ada.ok("GET", f"/matches/{rated['id']}/rating")["status"] == "counted")
    waiting = ada.create("me", "open", "open", "open")
    invited = Caller.guest("Bea", service.url).create("me", "open", "open", "open")
    friend = Caller.registered("a-friend-whose-name-is-so-long", service.url)
    ada.ok("PUT", f"/me/following/{friend.id}")
    watched = Caller.guest("W" * 40, service.url)
    watched.move(watched.await_turn(watched.create(public=True)))
    challenge = friend.create("me", "open", {"player": ada.id}, "open")
    return {
        "people": ".row-text a",
        "people/privacy": ".audiences",
        f"player/{friend.id}": ".person",
        f"new?player={friend.id}": ".setup .row",
        f"match/{challenge['id']}": ".team",
        "new": ".setup",
        "lobby": ".columns",
        "matches": ".row",
        "account": ".row",
        "bots": ".form",
        f"bots/{ada.new_bot().id}": ".choice",
        "notifications": ".toggle",
        "account/forgot": ".form",
        "about": ".panel",
        "how-to-play": ".example",
        "lessons/sevens": ".primiere",
        "lessons/unpaired?seed=3": ".value-marks",
        "puzzles": ".facts",
        f"puzzle/{mistake['id']}": ".puzzle-note .actions",
        "mistakes": ".mistakes .row",
        f"daily?date={deal['daily']}": ".daily-departure",
        f"match/{waiting['id']}": ".invite-code",
        f"join/{invited['invite']}": ".form .team",
        f"match/{rated['id']}": ".rating-change",
        f"replay/{finished['id']}?move=3": ".chart",
        f"replay/{finished['id']}?move=31": ".note p .button",  # the last deal, which is solved
        "leaderboards/scopa?pool=bots": ".interval",
        f"player/{ada.id}": ".chart",
        "tournaments": ".rows",
        "tournaments/bots": ".rows",
        "live": ".panel",
        f"tournament/{tournament['id']}": ".crosstable",
        **competition_screens,
        **club_screens,
    }


@pytest.mark.parametrize(
    ("viewport", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")], ids=["phone", "dark desktop"]
)
def test_axe_finds_nothing_serious_and_no_screen_scrolls_sideways(axe, visit, ada, screens, viewport, scheme):
    page = visit(caller=ada, viewport=viewport, color_scheme=scheme, preferences={"unseen": True})
    page.evaluate(axe)
    findings = []

    def check(name, loaded):
        expect(page.locator(loaded).first).to_be_visible()
        findings.extend(f"{name}: {finding}" for finding in page.evaluate(FINDINGS))
        assert page.evaluate("document.documentElement.scrollWidth") == viewport["width"], name

    check("home", ".hero")
    press(page, "Settings")
    check("settings", "dialog")
    for screen, loaded in screens.items():
        page.evaluate("document.querySelector('main').replaceChildren()")
        page.goto(f"/#/{screen}")
        check(screen, loaded)
        if loaded == ".correction":
            press(page, "Correct: Table 1")
            check("entering a score", ".score-fields")

    match = ada.create("me", "easy", "easy", "easy", rules={"target": 51}, turn_seconds=600)
    play_until(ada, match, lambda view: view["ply"] >= 32)
    page.goto(f"/#/match/{match['id']}")
    await_turn(page)
    page.locator(".hand .card").click()
    check("table", ".options")
    page.keyboard.press("Escape")
    play_a_card(page)
    check("score sheet", ".sheet")
    assert not findings, "\n".join(findings)


# What can be opened on a screen, by the thing that shows that the screen has loaded.
OPENERS = {
    ".hero": [".site-header .icon-button"],
    ".setup": ["summary"],
    ".choice": [".page > .danger"],
    ".note p .button": [".review-legend summary", ".note p .button"],
    ".correction": [".tables button"],
    ".your-turn": [".hand [data-card=KD]", ".all-options", ".narrow-only", ".bar > button"],
}


def illegible_on(page, screen, loaded):
    page.evaluate("document.querySelector('main')?.replaceChildren()")
    page.goto(f"/#/{screen}")
    expect(page.locator(loaded).first).to_be_visible()
    expect(page.get_by_text(re.compile("^(Loading|Caricamento)…"))).to_have_count(0)
    for opener in [None, *OPENERS.get(loaded, [])]:
        if opener:
            page.locator(opener).first.dispatch_event("click")
        for size in TEXT_SIZES:
            set_text_size(page, size)
            yield from (f"{screen} {opener or ''} at {size}px: {fault}" for fault in illegible(page))
        if opener and page.get_by_role("dialog").count():
            page.keyboard.press("Escape")


@pytest.fixture(scope="module")
def tables(service, ada):
    """A crowded table, made up; and the screens of matches for two, three and four that are over."""
    two = seat_together(ada, Caller.guest("W" * 40, service.url))
    four = ada.create("me", *["standard"] * 3)
    for match in (two, four):
        ada.ok("POST", f"/matches/{match['id']}/resign")
    crowded = nine_captures(ada.await_turn(ada.create("me", *["standard"] * 3, turn_seconds=600)))
    three = ada.create("me", "standard", "standard", rules={"target": 1, "napola": True})
    return crowded, {
        f"match/{crowded['id']}": ".your-turn",
        f"match/{ada.play_out(three)['id']}": ".sheet",
        f"match/{two['id']}": ".verdict",
        f"replay/{four['id']}": ".beside .segments",
    }


@pytest.mark.parametrize("language", ["en", "it"])
def test_every_word_can_be_read_on_a_phone_even_at_twice_the_size(visit, ada, screens, tables, language):
    crowded, more = tables
    page = visit("about", ada, preferences={"language": language, "unseen": True}, proxy=None)
    page.route(f"**/matches/{crowded['id']}", lambda route: route.fulfill(json=crowded))
    profile = ada.ok("GET", f"/players/{ada.id}")
    for rival in profile["head_to_head"]:
        rival["undecided"] = 12  # which the cards would give only now and then
    page.route(f"**/api/v1/players/{ada.id}", lambda route: route.fulfill(json=profile))
    day = next(each for each in screens if each.startswith("daily?")).replace("daily", "/daily-deals/scopa")
    deal = eventually(lambda: (found := ada.ok("GET", day))["departures"] and found, 120)
    deal["departures"][0]["played"] = {"card": "KD", "capture": ["AH", "2C", "3S", "4H"]}  # the widest move
    page.route("**/api/v1/daily-deals/scopa?date=*", lambda route: route.fulfill(json=deal))
    everything = {"": ".hero"} | screens | more
    faults = [fault for screen in everything.items() for fault in illegible_on(page, *screen)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_cards_fly_only_for_those_who_do_not_mind_motion(visit, ada, motion, moves):
    view = ada.await_turn(ada.create())
    page = visit(f"match/{view['id']}", ada, reduced_motion=motion)
    await_turn(page)
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.moved = false;
        Element.prototype.animate = function (...all) { moved = true; return animate.apply(this, all); };
        for (const name of ["animationstart", "transitionstart"]) addEventListener(name, () => moved = true);
    }""")
    play_a_card(page)
    await_turn(page)
    assert page.evaluate("moved") is moves


def test_the_language_and_the_suits_can_be_changed_at_the_table_and_are_remembered(visit, ada):
    view = ada.await_turn(ada.create())
    page = visit(f"match/{view['id']}", ada)
    for name in ("Menu", "Settings"):
        press(page, name)
    page.get_by_role("radio", name="French suits").click()
    page.get_by_role("radio", name="Italiano").click()
    press(page, "Chiudi")
    expect(page.get_by_text("Tocca a te: scegli una carta")).to_be_visible()
    page.reload()
    card = view["hand"]["cards"][0]
    suit = {"D": "quadri", "H": "cuori", "C": "fiori", "S": "picche"}[card[1]]
    expect(page.locator(f".hand [data-card='{card}']")).to_have_accessible_name(re.compile(f" di {suit}"))
    expect(page.locator("html")).to_have_attribute("lang", "it")
