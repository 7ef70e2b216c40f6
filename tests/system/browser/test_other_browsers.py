import shutil

import pytest

from tests.support.callers import Caller
from tests.support.waiting import eventually
from tests.system.browser.conftest import needed
from tests.system.browser.ink import BLANK_CARDS
from tests.system.browser.other_browsers import Firefox, WebKit

CARDS_IN = "where => [...document.querySelectorAll(where + ' [data-card]')].map(card => card.dataset.card)"
AT_REST = "selector => document.querySelector(selector) !== null && !document.getAnimations().length"


@pytest.fixture(params=[WebKit, Firefox])
def other(request, tmp_path):
    if missing := [program for program in request.param.programs if not shutil.which(program)]:
        needed(f"not on PATH: {', '.join(missing)}")
    with request.param.running(tmp_path) as browser:
        yield browser


def test_a_visitor_plays_into_the_second_deal_and_every_card_is_drawn(other, service):
    def wait_for(selector):
        eventually(lambda: other.call(AT_REST, selector), 60)

    def click(selector):
        wait_for(selector)
        other.click(selector)

    other.goto(service.url)
    other.call("stored => { localStorage['scopa.preferences'] = stored }", '{"pace": "fast"}')
    other.goto(service.url)
    click("main button.large")
    for _ in range(3):
        click(".my-turn .hand .card")
        click(".options button")
    wait_for(".my-turn")

    me = Caller(service.url, other.call("() => JSON.parse(localStorage['scopa.session']).token"))
    hand = me.view({"id": other.call("() => location.hash.split('/')[2]")})["hand"]
    assert sum(play["seat"] == 0 for play in hand["log"]) == 3
    assert other.call(CARDS_IN, ".table-cards") == hand["table"]
    assert sorted(other.call(CARDS_IN, ".hand")) == sorted(hand["cards"])
    assert other.call(BLANK_CARDS, other.screenshot()) == []

    # Without their art, the same look finds them blank.
    other.call("() => document.querySelector('.art').remove()")
    eventually(lambda: set(other.call(BLANK_CARDS, other.screenshot())) >= set(hand["cards"]))
