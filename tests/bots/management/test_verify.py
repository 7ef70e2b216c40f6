"""`scopa verify`, as a user runs it."""

import io
import json
import sys

import pytest

from bots.engine.matches import built_in
from bots.management.commands.verify import Command
from games.accounts.builtin import current
from games.records.record import NEWEST_VERSION
from tests.games.records.making import at_random, make_record


@pytest.fixture
def verify(tmp_path, monkeypatch, capsys):
    """Save each content as a.json, b.json and so on, and run the command: its exit code and its lines."""
    monkeypatch.chdir(tmp_path)

    def run(*contents, flags=()):
        names = [f"{letter}.json" for letter, _ in zip("abc", contents, strict=False)]
        for name, content in zip(names, contents, strict=True):
            (tmp_path / name).write_text(content if isinstance(content, str) else json.dumps(content))
        command, code = Command(), 0
        try:
            command.handle(**vars(command.create_parser("scopa", "verify").parse_args([*flags, *names])))
        except SystemExit as exit:
            code = exit.code
        said = capsys.readouterr()
        return code, (said.out + said.err).splitlines()

    return run


def against(level, player=None, **options):
    """A match in which seat 1 is called by that level's name, whoever plays it."""
    record = make_record(players=[at_random, player or built_in(current(level))], target=1, **options)
    record["seats"][1] |= {"name": level, "kind": "bot", "bot": current(level).to_dict()}
    return record


def test_each_good_file_gets_a_line_and_the_exit_code_is_0(verify):
    one = make_record(stop_at=40)
    assert verify(one, [one, one]) == (
        0,
        ["a.json: OK, 1 record, 2 hands, 40 moves", "b.json: OK, 2 records, 4 hands, 80 moves"],
    )


def test_a_fault_is_named_by_file_record_hand_and_move_and_the_rest_is_still_checked(verify):
    good, bad = make_record(stop_at=40), make_record(stop_at=40)
    bad["hands"][1]["moves"][2]["card"] = bad["hands"][1]["deck"][-1]
    code, lines = verify("\n".join(map(json.dumps, [good, bad, good])), good)
    assert code == 1
    assert lines[0].startswith("b.json: OK")
    assert lines[1].startswith("a.json: record 2, hand 2, move 3: ")
    assert lines[2:] == ["a.json: 1 of 3 records failed."]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("", "empty"),
        ([], "empty"),
        (json.dumps(make_record(stop_at=3))[:-30], "truncated"),
        ([{"name": "x"}] * 1000, "not a Scopa match record"),
        ([1, 2], "not a Scopa match record"),
        ({"name": "package", "version": "2.0.0"}, "not a Scopa match record"),
        ({"version": NEWEST_VERSION + 1}, f"version {NEWEST_VERSION + 1} is newer than this release"),
        ({"version": "1", "hands": []}, f"must be a number from 1 to {NEWEST_VERSION}"),
        ({"version": 41, "legal": []}, "a match's view, not its record"),
        ({"code": "not_finished", "detail": "Wait.\n"}, "error reply"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_is_not_made_of_records_gets_one_line(verify, content, said):
    code, [line] = verify(content)
    assert code == 1
    assert line.startswith("a.json: ")
    assert said in line


def test_a_missing_file_gets_one_line_with_its_name_kept_harmless(verify):
    assert verify(flags=["no\nsuch"]) == (1, ["'no\\nsuch': cannot be read: No such file or directory."])


@pytest.mark.parametrize("flags", [[], ["-"]])
def test_standard_input_is_read_without_a_file(verify, monkeypatch, flags):
    data = json.dumps(make_record(stop_at=1)).encode("utf-16")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
    assert verify(flags=flags) == (0, ["standard input: OK, 1 record, 1 hand, 1 move"])


@pytest.mark.parametrize("level", ["easy", "standard", "expert"])
def test_an_honest_bots_moves_are_all_recomputed(verify, level):
    code, lines = verify(against(level, stop_at=20), flags=["--bots"])
    assert (code, lines[1]) == (0, "  10 bot moves recomputed from the seat's view: all the same")


def test_legal_moves_that_are_not_the_bots_own_fail_only_with_the_flag(verify):
    record = against("expert", at_random)
    assert verify(record)[0] == 0
    code, [line] = verify(record, flags=["--bots"])
    assert code == 1
    assert line.startswith("a.json: record 1, hand 1, move ")
    assert "but from its view expert plays" in line


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        ({"level": "expert", "version": 999, "budget": 10}, "does not ship 'expert' version 999"),
        (current("expert").to_dict() | {"budget": 10**12}, "does not ship 'expert'"),
        ({"level": ["expert"]}, "does not ship"),
        (None, "does not give the bot's level"),
    ],
)
def test_a_bot_that_is_not_shipped_is_said_to_be_unchecked(verify, bot, said):
    record = against("expert", at_random, stop_at=20)
    record["seats"][1]["bot"] = bot
    code, [_, line] = verify(record, flags=["--bots"])
    assert code == 0
    assert line.startswith("  10 bot moves NOT recomputed: ")
    assert said in line


def test_copied_and_automatic_moves_are_said_to_be_unchecked(verify):
    record = against("expert", at_random, stop_at=20) | {"origin": {"match": "x", "ply": 14}}
    for move in record["hands"][0]["moves"][14:]:
        move["auto"] = True
    code, [_, copied, automatic] = verify(record, flags=["--bots"])
    assert code == 0
    assert copied.startswith("  7 bot moves NOT recomputed: copied")
    assert automatic.startswith("  3 bot moves NOT recomputed: marked auto")


def test_a_match_without_bots_says_so(verify):
    assert verify(make_record(stop_at=4), flags=["--bots"])[1][1] == "  no built-in bot made a move"
