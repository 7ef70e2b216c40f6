import pytest

from games.rules.cards import NotACard, parse_card
from games.rules.options import InvalidRules, Rules


@pytest.mark.parametrize("text", ["7D", "7d", " 7D\t", "7♦", "7♢", "7♦\ufe0f", "\u00a07d"])
def test_a_card_is_read_as_people_type_it(text):
    assert parse_card(text) == "7D"


@pytest.mark.parametrize(
    "text", ["", "7", "8D", "10D", "D7", "7DD", "７D", "7ſ", 7, None, ["7D"], "x" * 9999]
)
def test_anything_else_is_refused_in_a_short_sentence(text):
    with pytest.raises(NotACard, match="is not a card") as refusal:
        parse_card(text)
    assert len(str(refusal.value)) < 130


def test_options_that_are_left_out_take_their_defaults():
    assert Rules.from_dict({"format": "scopone"}).to_dict() == {
        "format": "scopone",
        "players": 4,
        "target": 11,
        "capture": "any",
        "assi": False,
        "re_bello": False,
        "napola": False,
        "final_scopa": False,
    }


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"format": "briscola"}, "format"),
        ({"format": ["scopa"]}, "format"),
        ({"players": 5}, "players"),
        ({"players": 2.0}, "players is a whole number"),
        ({"players": "2"}, "players is a whole number"),
        ({"format": "scopone", "players": 2}, "4 players"),
        ({"target": 0}, "target"),
        ({"target": 52}, "target"),
        ({"target": True}, "target"),
        ({"capture": "most"}, "capture"),
        ({"capture": {}}, "capture"),
        ({"napola": "yes"}, "napola"),
        ({"assi": True, "capture": "fifteen"}, "cannot be combined"),
        ({"jokers": True}, "'jokers' is not an option"),
    ],
)
def test_impossible_rules_are_refused_with_the_cause(options, cause):
    with pytest.raises(InvalidRules, match=cause):
        Rules.from_dict(options)
