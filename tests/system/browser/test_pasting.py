"""An organiser pastes a list on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.callers import Caller
from tests.system.browser.visitor import press
from tests.tournaments.competitions.club import Club


@pytest.fixture(scope="module")
def ada(service):
    return Caller.registered(url=service.url)


def test_the_organiser_says_which_columns_and_lines_hold_names(axe, visit, ada):
    page = visit(f"competition/{Club(ada, play='cards').id}", ada)
    press(page, "Paste a list")
    page.get_by_role("textbox").fill(
        "Torneo di Natale\n1\tAda\tRossi\tRoma\t333 0000000\n2\t<b>Bea\tNeri\tPisa\n3\tUgo\tRiva\tBari"
    )
    press(page, "Check the list")
    expect(page.get_by_text("Line 2: Say which columns hold the names.")).to_be_visible()
    expect(page.get_by_role("checkbox", name="Line 1")).not_to_be_checked()
    page.evaluate(axe)
    assert page.evaluate("async () => (await axe.run('dialog')).violations.map((each) => each.id)") == []
    assert page.get_by_role("dialog").evaluate("it => it.scrollWidth <= it.clientWidth")

    page.get_by_label("Column 3").select_option("Player 1")
    page.get_by_role("checkbox", name="Line 4").click()
    expect(page.locator("dialog li")).to_have_text(["Ada Rossi", "<b>Bea Neri"])
    press(page, "Add 2 entries")

    expect(page.locator(".entries b")).to_have_text(["Ada Rossi", "<b>Bea Neri"])
    press(page, "Paste a list")
    page.get_by_role("textbox").fill("Ugo\tRiva")
    press(page, "Check the list")
    press(page, "Each line is one person")
    expect(page.locator("dialog li")).to_have_text(["Ugo Riva"])


def test_single_names_are_asked_about_and_faults_are_told_in_italian(visit, ada):
    club = Club(ada, play="cards", rules={"format": "scientifico"})
    page = visit(f"competition/{club.id}", ada, locale="it-IT")
    press(page, "Incolla un elenco")
    page.get_by_role("textbox").fill("I Lupi\nGli Assi")
    press(page, "Controlla l’elenco")
    expect(page.get_by_role("group", name="2 righe hanno un nome solo")).to_be_visible()
    expect(page.get_by_role("button", name="Aggiungi 2")).to_have_count(0)
    page.get_by_role("radio", name="Sono squadre").click()
    expect(page.get_by_role("button", name="Aggiungi 2")).to_be_visible()

    page.get_by_role("textbox").fill("1. Ada\n2. Bea\n3. Ugo\n4. Leo\n5. Eva\nChi viene si aggiunga!")
    press(page, "Controlla l’elenco")
    expect(page.get_by_text("Riga 6: Forse non è un nome.")).to_be_visible()
    press(page, "Va bene così")
    page.get_by_role("radio", name="Abbinali a due a due").click()
    expect(page.get_by_text("Riga 5: Questo nome resta senza compagno.")).to_be_visible()
    page.get_by_role("checkbox", name="Riga 5").click()
    press(page, "Aggiungi 2 iscrizioni")

    expect(page.locator(".entries b")).to_have_text(["Ada & Bea", "Ugo & Leo"])
