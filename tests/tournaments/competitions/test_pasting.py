import pytest

from tests.games.replays.documented import assert_documented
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


def test_a_pair_that_has_entered_is_not_entered_again_in_the_other_order():
    club = Club.with_cards(["Rossi e Bianchi"])

    again = club.request("POST", "/entries/paste", {"text": "Verdi\tNeri\nBianchi\tRossi"})

    assert problem(again) == (409, "entry_name_taken")
    assert again.json()["detail"].startswith("Line 2: Another entry is called Rossi e Bianchi.")


def test_forty_people_make_ten_tables_of_scientifico_once_the_organiser_has_said_so():
    club = Club(play="cards", rules={"format": "scientifico"})
    text = "\n".join(
        f"{name} {surname}a" for name in ("Ada", "Bea", "Ugo", "Leo") for surname in "BCDFGLMNPR"
    )

    [refusal] = club.request("POST", "/entries/paste", {"text": text}).json()["field_errors"]
    made = club.ok("POST", "/entries/paste", {"text": text, "singles": "pair"})

    assert (refusal["code"], refusal["params"]) == ("single_name", {"line": 1})
    assert made["names"][0] == "Ada Ba & Ada Ca"
    assert len(club.next()["tables"]) == 10


def test_a_refused_list_is_explained_and_can_be_entered_by_other_columns():
    club = Club.with_cards(["Verdi & Neri & Pisa"])
    body = {"text": "Torneo di Natale\nRossi\tBianchi\tRoma\t333 0000000\n\nVerdi\tNeri\tPisa"}

    shown = club.ok("POST", "/entries/paste", body | {"explain": True})

    assert_documented(shown, "Pasted")
    assert [(row["line"], row["reason"]) for row in shown["rows"]] == [(1, "title"), (2, None), (4, None)]
    assert shown["rows"][1]["cells"] == ["Rossi", "Bianchi", "Roma", "333 0000000"]
    assert [(each["line"], each["code"]) for each in shown["faults"]] == [
        (2, "unclear_columns"),
        (4, "entry_name_taken"),
    ]
    assert problem(club.request("POST", "/entries/paste", body | {"preview": True})) == (
        400,
        "invalid_request",
    )
    made = club.ok("POST", "/entries/paste", body | {"columns": [[1], [2]], "lines": [2]})
    assert ([each["name"] for each in made["entries"]], made["rows"]) == (["Rossi & Bianchi"], [])
    assert club.read()["entry_count"] == 2


def test_a_list_past_the_limits_or_with_no_name_is_refused():
    club = Club(play="cards")

    def refusal(text):
        return club.request("POST", "/entries/paste", {"text": text}).json()

    assert refusal("Ada\n" * 1001)["code"] == "competition_full"
    assert refusal("Ada\n" + "Bea\t" * 51)["errors"]["text"].startswith("Line 2: It has more than 50 cells.")
    assert refusal("Nome\n1.\n2.")["field_errors"][0]["code"] == "required"
