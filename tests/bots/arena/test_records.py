import io
import json

import jsonschema
import pytest
from django.core.management import CommandError, call_command

from bots.management.commands import arena, verify
from games.records.parsing import parse_record
from games.records.record import BadRecord
from games.records.schemas import record_schema
from tests.support.engines import engine


def play(path, *arguments):
    output = io.StringIO()
    call_command(arena.Command(), "--workers=1", "--json", f"--records={path}", *arguments, stdout=output)
    return json.loads(output.getvalue())


def read(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.mark.parametrize(
    "flags", [[], ["--matches", "--target=4"], ["--players=3"], ["--format=scopone", "--hands=2"]], ids=str
)
def test_the_records_verify_and_add_up_to_the_report(tmp_path, flags):
    path, output = tmp_path / "games.ndjson", io.StringIO()
    report = play(path, engine(), "master@40", "--pairs=2", *flags)
    call_command(verify.Command(), "--bots", str(path), stdout=output)
    assert "recomputed from the seat's view: all the same" in output.getvalue()
    assert "NOT" not in output.getvalue()

    records = read(path)
    assert len(records) == report["wins"] + report["ties"] + report["losses"]
    assert sum(len(record["hands"]) for record in records) == report["hands"]
    assert sum(record["winner"] == record["arena"]["side_of_a"] for record in records) == report["wins"]
    for record in records:
        jsonschema.validate(record, record_schema(record["version"]))
        assert record["seats"][record["arena"]["side_of_a"]]["kind"] == "engine"


def test_a_lone_hand_is_read_under_the_rules_that_its_players_saw(tmp_path):
    play(path := tmp_path / "games.ndjson", "easy", "easy", "--pairs=1")
    record = read(path)[0]
    assert "hands" not in next(parse_record(record).turns()).view()["rules"]
    record["first_hand_of"]["napola"] = True
    with pytest.raises(BadRecord, match="first_hand_of must be"):
        parse_record(record)


def test_a_forfeit_leaves_the_finished_pairs(tmp_path):
    with pytest.raises(CommandError, match="forfeits in pair 2"):
        play(path := tmp_path / "games.ndjson", "easy", engine("sys.exit(3)", when="number == 40"))
    assert [record["arena"]["pair"] for record in read(path)] == [1, 1]


def test_a_bad_argument_leaves_an_earlier_file_alone(tmp_path):
    (path := tmp_path / "games.ndjson").write_text("earlier")
    with pytest.raises(CommandError, match="neither a bot"):
        play(path, "exprt", "easy")
    assert path.read_text() == "earlier"


def test_a_file_that_cannot_be_written_is_named_before_any_play(tmp_path):
    with pytest.raises(CommandError, match=r"--records cannot write to .*missing.*No such file"):
        play(tmp_path / "missing" / "games.ndjson", "easy", "easy")
