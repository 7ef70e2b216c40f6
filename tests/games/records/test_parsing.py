import io
import json
from copy import deepcopy
from importlib.resources import files

import pytest
from jsonschema import Draft202012Validator

from games.records.checking import check
from games.records.parsing import parse_record
from games.records.reading import read_values
from games.records.record import BadRecord, Unreadable
from tests.games.records.making import make_record

SCHEMA = json.loads(files("games.records").joinpath("schema.json").read_text())


def places(value):
    """Every (container, key) in a JSON value, taking only the first item of each list."""
    for key in list(value) if isinstance(value, dict) else range(min(1, len(value))):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def test_the_schema_is_a_valid_one_and_accepts_a_record():
    Draft202012Validator.check_schema(SCHEMA)
    Draft202012Validator(SCHEMA).validate(make_record(seats=3, stop_at=40))


def test_a_wrong_type_anywhere_is_refused_by_the_schema_and_in_one_short_line():
    record = make_record(stop_at=2) | {"origin": {"match": "x", "ply": 1}}
    validator = Draft202012Validator(SCHEMA)
    for holder, key in places(record):
        right = holder[key]
        for wrong in (1.5, float("nan"), [[]], -1, "x\n" * 999, {"x": []}):
            if key == "match" or (key == "name" and isinstance(wrong, str)):
                continue
            holder[key] = wrong
            assert not validator.is_valid(record), (key, wrong)
            if (key, type(wrong)) == ("kind", str):
                continue  # a later kind of player is let through
            with pytest.raises((BadRecord, Unreadable)) as refusal:
                check(parse_record(record))
            assert len(str(refusal.value)) < 200
            assert str(refusal.value).isprintable()
        holder[key] = right


def test_unknown_fields_are_ignored_at_every_level_but_the_rules():
    plain = make_record(stop_at=5)
    noisy = deepcopy(plain)
    for holder in (
        noisy,
        noisy["seats"][0],
        noisy["hands"][0],
        noisy["hands"][0]["moves"][0],
    ):
        holder["note"] = {"from": "a later release"}
    assert parse_record(noisy) == parse_record(plain)


def test_an_unknown_option_is_named_instead_of_being_judged_as_absent():
    record = make_record()
    record["rules"]["cappotto"] = True
    record["hands"][0]["points"][0] += 1  # what the option would have earned

    with pytest.raises(BadRecord, match=r"the option 'cappotto' is unknown to this release\. Upgrade scopa"):
        check(parse_record(record))


def test_cards_may_be_in_lower_case_and_whole_numbers_may_have_a_point():
    record = make_record(target=3)
    floats = json.loads(json.dumps(record).lower().replace("player ", "Player "), parse_int=float)
    [retyped] = read_values(io.BufferedReader(io.BytesIO(json.dumps(floats).encode())))
    assert parse_record(retyped) == parse_record(record)


def test_turns_count_plies_over_the_match_and_carry_the_scores_before_the_hand():
    record = make_record(3)
    turns = list(parse_record(record).turns())
    assert [turn.ply for turn in turns] == list(range(36 * len(record["hands"])))
    assert (turns[36].hand.number, turns[36].number) == (2, 1)
    assert turns[36].view()["scores"] == record["hands"][0]["points"]
    assert turns[36].move.card in turns[36].view()["hand"]["cards"]
