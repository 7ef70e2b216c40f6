import tomllib

import pytest
from django.test import Client

from games.accounts.models import Player
from tests.support.callers import PASSWORD, Caller, problem
from tests.support.service import ROOT

ACCOUNT = {"username": "newcomer", "password": PASSWORD}


@pytest.fixture
def browser(staff):
    browser = Client()
    browser.force_login(Player.objects.get(id=staff.id))
    return browser


@pytest.fixture
def save(browser):
    def save(**fields):
        page = browser.get("/admin/policy/policy/", follow=True)
        assert browser.post(page.request["PATH_INFO"], fields).status_code == 302

    return save


def test_a_new_service_gives_its_version_and_is_open(anyone):
    assert anyone.ok("GET", "/service") == {
        "version": tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"],
        **dict.fromkeys(["contact", "banner", "privacy", "terms"]),
        "registration_open": True,
        "guests_welcome": True,
        "mail": False,
    }


def test_the_operators_texts_come_in_the_language_asked_for_or_else_in_the_other(save, browser, anyone):
    save(contact="club@example.org")
    notices = [
        ("banner", "en", "<b>Back at 9"),
        ("banner", "it", "Si torna alle 9"),
        ("terms", "it", "Niente segni"),
    ]
    for kind, language, text in notices:
        browser.post("/admin/policy/notice/add/", {"kind": kind, "language": language, "text": text})

    def texts(query):
        service = anyone.ok("GET", f"/service{query}")
        return [service[name] for name in ("contact", "banner", "terms", "privacy")]

    assert texts("") == ["club@example.org", "<b>Back at 9", "Niente segni", None]
    assert texts("?lang=it") == ["club@example.org", "Si torna alle 9", "Niente segni", None]


def test_closing_registration_stops_new_accounts_and_nothing_else(save, anyone, ada):
    bea = Caller.registered("bea")

    save(guests_welcome="on")

    refused = [anyone.post("/players", ACCOUNT), ada.post("/players", ACCOUNT)]
    refused.append(bea.post("/me/bots", {"username": "beabot"}))
    assert {problem(reply) for reply in refused} == {(403, "registration_closed")}
    assert anyone.ok("GET", "/service")["registration_open"] is False
    assert anyone.post("/tokens", ACCOUNT | {"username": "bea"}).status_code == 201
    assert Caller.guest().create()["status"] == "playing"

    save(registration_open="on")

    assert problem(anyone.post("/guests")) == (403, "guests_closed")
    assert ada.post("/players", ACCOUNT).status_code == 201
