import pytest

from games.accounts.policy.models import Policy
from games.accounts.words import WordList
from tests.support.callers import PASSWORD, Caller

WORDS = WordList("ass\ncazzo\n*stronz*\nmerd*\nson of a gun\nгад\n1488\n*笨蛋*\n!Merdan\npene")


@pytest.mark.parametrize(
    "name",
    [
        *("cazzo", "CAZZO", "Cazzò", "ｃａｚｚｏ", "саzzо", "c4zz0", "c.a.z.z.o", "ca\u200dzzo", "caz_zo"),
        *("Big ass", "BigAss", "big_ass99", "BIGAss", "a$$", "99cazzo", "@ass", "cazzo🙂"),
        *("unostronzetto", "Merdaccia", "Merdan merda", "SonOfAGun", "ГАД", "Гад 1", "ada1488", "大笨蛋啊"),
    ],
)
def test_a_word_is_found_however_it_is_written(name):
    assert WORDS.refuses(name)


@pytest.mark.parametrize(
    "name",
    [
        *("Cassandra", "Assunta", "Massimo", "Asso di denari", "Bass", "CLASSIC", "Anna Sassi", "Sara55"),
        *("Ada455", "Penelope", "Penne", "Smerdyakov", "Merdan", "MerdanK", "Гадир", "ada14880", "Ada", "🙂"),
    ],
)
def test_an_innocent_name_that_holds_a_word_is_allowed(name):
    assert not WORDS.refuses(name)


@pytest.mark.parametrize(
    "text",
    ["\ufeffCAZZO\r\n\r\n  merd*  \r\n", "cazzo, merd*", '"cazzo";"merd*"', "cazzo\tmerd*\n*\n!\n---\n"],
)
def test_a_list_is_read_as_it_is_pasted(text):
    assert [WordList(text).refuses(name) for name in ("cazzo", "merdoso", "Ada")] == [True, True, False]


def test_every_kind_of_name_is_checked_and_those_already_given_stay(db):
    earlier, ada, guest = Caller.registered("cazzo"), Caller.registered("ada"), Caller.guest()
    cup = f"/competitions/{ada.ok('POST', '/competitions', {'name': 'Cup', 'play': 'cards'})['id']}"
    entry = ada.ok("POST", f"{cup}/entries", {"name": "Bea"})
    Policy(id=1, refused_words="cazzo").save()
    named = {"name": "Il Cazzo"}

    replies = [
        Caller().post("/guests", named),
        guest.request("PATCH", "/me", named),
        guest.post("/players", {"username": "cazzo2", "password": PASSWORD}),
        ada.post("/me/bots", {"username": "cazzo-bot"}),
        ada.post("/competitions", named),
        ada.request("PATCH", cup, named),
        ada.post(f"{cup}/entries", named),
        ada.request("PATCH", f"{cup}/entries/{entry['id']}", named),
        ada.post(f"{cup}/knockout", named),
    ]

    assert [reply.json()["field_errors"][0]["code"] for reply in replies] == ["refused_word"] * len(replies)
    [pasted] = ada.post(f"{cup}/entries/paste", {"text": "Eva\nLia\tCazzo"}).json()["field_errors"]
    assert (pasted["code"], pasted["params"]) == ("bad_line", {"line": 2})
    assert (
        Caller().ok("POST", "/tokens", {"username": "cazzo", "password": PASSWORD})["player"]["id"]
        == earlier.id
    )
