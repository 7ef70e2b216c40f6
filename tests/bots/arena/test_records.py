import io
import json

import pytest
from django.core.management import CommandError, call_command

from bots.management.commands import arena
from games.records.parsing import parse_record
from games.records.record import BadRecord


def play(path, *arguments):
    output = io.StringIO()
    call_command(arena.Command(), "--workers=1", "--json", f"--records={path}", *arguments, stdout=output)
    return json.loads(output.getvalue())


def read(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_a_lone_hand_is_read_under_the_rules_that_its_players_saw(tmp_path):
    play(path := tmp_path / "games.ndjson", "easy", "easy", "--pairs=1")
    record = read(path)[0]
    assert "hands" not in next(parse_record(record).turns()).view()["rules"]
    record["first_hand_of"]["napola"] = True
    with pytest.raises(BadRecord, match="first_hand_of must be"):
        parse_record(record)


def test_a_bad_argument_leaves_an_earlier_file_alone(tmp_path):
    (path := tmp_path / "games.ndjson").write_text("earlier")
    with pytest.raises(CommandError, match="neither a bot"):
        play(path, "exprt", "easy")
    assert path.read_text() == "earlier"


def test_a_file_that_cannot_be_written_is_named_before_any_play(tmp_path):
    with pytest.raises(CommandError, match=r"--records cannot write to .*missing.*No such file"):
        play(tmp_path / "missing" / "games.ndjson", "easy", "easy")
