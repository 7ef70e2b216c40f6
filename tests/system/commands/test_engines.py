"""Engines as programs: `scopa engine`, and those that `scopa connect` starts."""

import json
import shlex
import subprocess
import sys
from pathlib import Path
from threading import Event

import pytest

from bots.arena.contestants import Program
from bots.connect import engines
from bots.connect.client import Fatal
from bots.local import Match
from tests.bots.arena.test_engine_command import ANSWER, LINE
from tests.support.engines import engine


def test_each_answer_comes_before_the_input_ends(tmp_path):
    command = [Path(sys.executable).with_name("scopa"), "engine", "standard"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=tmp_path
    ) as engine:
        for _ in range(2):
            print(LINE, file=engine.stdin, flush=True)
            assert json.loads(engine.stdout.readline()) == ANSWER
    assert engine.returncode == 0


def test_an_engine_that_cannot_answer_gets_a_legal_move_and_in_the_end_is_given_up(monkeypatch):
    monkeypatch.setattr(engines, "MOVES_MISSED", 2)
    broken = Program("broken", tuple(shlex.split(engine("sys.exit(3)", when="True"))), 60)
    pool, view = engines.Engines(broken, Event()), Match(seed=1).view() | {"id": "M"}
    with pytest.raises(Fatal, match=r"trial move.*exited with status 3"):
        pool.try_out("scopa")
    assert pool.move(view).to_dict() == view["legal"][0]
    with pytest.raises(Fatal, match="2 moves in a row"):
        pool.move(view)
