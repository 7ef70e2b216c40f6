from playwright.sync_api import expect

from tests.support.callers import PASSWORD, Caller
from tests.system.browser.visitor import press


def test_field_errors_are_translated_and_an_unknown_code_is_in_the_servers_words(visit, service):
    page = visit("account", Caller.guest("Ada", service.url), locale="it-IT")
    page.get_by_label("Nome utente").fill("ada lovelace")
    page.get_by_label("Password").fill("corta")
    press(page, "Crea l’account")
    expect(page.get_by_role("alert")).to_have_text(
        "Nome utente: Usa lettere, cifre e _ - . senza spazi. Password: Usa 8 o più caratteri."
    )

    newer = {"field": "username", "code": "not_invented_yet", "params": {}, "text": "Not <b>today</b>."}
    reply = {"code": "invalid_request", "field_errors": [newer]}
    page.route("**/api/v1/players", lambda route: route.fulfill(status=400, json=reply))
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Crea l’account")
    expect(page.get_by_role("alert")).to_have_text("Nome utente: Not <b>today</b>.")
