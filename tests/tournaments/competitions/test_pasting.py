import pytest

from tests.support.callers import problem
from tests.tournaments.competitions.club import Club

pytestmark = pytest.mark.usefixtures("db")


def test_pasting_is_all_or_nothing_and_can_be_previewed():
    club = Club.with_cards(["Rossi"])
    text = 'Nome\tCompagno\r\nAda\tBea\t\r\n\r\n"Lupi" di Roma\r\n"Two\nlines ""quoted"""\tCleo\r\n'

    preview = club.ok("POST", "/entries/paste", {"text": text, "header": True, "preview": True})

    assert preview["names"] == ["Ada & Bea", '"Lupi" di Roma', 'Two lines "quoted" & Cleo']
    assert problem(club.request("POST", "/entries/paste", {"text": "Ada\nROSSI"})) == (
        409,
        "entry_name_taken",
    )
    assert (
        club.request("POST", "/entries/paste", {"text": "Ada\nada"}).json()["field_errors"][0]["code"]
        == "repeated"
    )
    crowd = {"text": "\n".join(f"Pair {number}" for number in range(256))}
    assert problem(club.request("POST", "/entries/paste", crowd)) == (409, "competition_full")
    assert club.read()["entry_count"] == 1
