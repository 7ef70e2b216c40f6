import pytest

from tests.support.callers import PASSWORD, Caller, problem

pytestmark = pytest.mark.django_db


def register(username):
    return Caller().post("/players", {"username": username, "password": PASSWORD})


@pytest.mark.parametrize("name", ["Niccolò", "李雷", "Ольга", "مه\u200cلقا", "प्रिया", "Masterson", "easy2"])
def test_names_work_in_any_script(name):
    assert Caller.guest(name).name == name
    assert Caller.registered(name).name == name
    assert Caller().post("/tokens", {"username": name, "password": PASSWORD}).status_code == 201


@pytest.mark.parametrize("name", ["Ada D'Angelo", "👩\u200d🚀", "<b>&amp;", "李"])
def test_a_guest_may_use_spaces_and_symbols(name):
    assert Caller.guest(name).name == name


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ada", "aDA"),
        ("Niccolò", "Niccolo\u0300"),
        ("ada", "ａｄａ"),
        ("Straße", "STRASSE"),
        ("ΟΔΟΣ", "οδοσ"),
        ("ada", "a\u200dda"),
    ],
)
def test_usernames_are_unique_whatever_their_case_or_form(first, second):
    Caller.registered(first)

    assert problem(register(second)) == (409, "username_taken")


@pytest.mark.parametrize(
    "name",
    [
        "expert",
        "EXPERT",
        "ｅａｓｙ",
        "ехреrt",
        "Ѕtandard",
        "ΕΑSΥ",
        "éxpert",
        "e.a.s.y",
        "ex\u200dpert",
        "ᴇᴀsʏ",
        "Deleted_Player",
    ],
)
def test_nobody_can_pass_for_a_built_in_bot(anyone, name):
    for response in (register(name), anyone.post("/guests", {"name": name})):
        assert problem(response) == (400, "invalid_request")
        assert "built-in bot" in response.json()["detail"]


@pytest.mark.parametrize("name", ["", "  ", "a\x1b[31m", "a\u202eb", "\u3164", "\u200d", "x" * 41, 7, None])
def test_a_name_must_be_short_visible_text(anyone, name):
    assert problem(anyone.post("/guests", {"name": name})) == (400, "invalid_request")
    assert problem(register(name)) == (400, "invalid_request")
