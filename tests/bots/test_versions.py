"""Bots' names, and what becomes of a version once a later one is added."""

import shutil
from functools import partial

import numpy as np
import pytest

from bots.arena.contestants import parse_contestant
from bots.engine import networks
from bots.engine.audit import recompute_moves
from bots.engine.players import PLAYERS
from bots.engine.search import FIRST_SEARCH, best_move
from bots.play.tasks import play_bot_turn
from games.accounts.builtin import VERSIONS, Bot, Version, current, parse_bot
from games.models import Move
from games.records.parsing import parse_record
from tests.bots.engine.golden import play_games
from tests.bots.engine.test_golden_moves import GOLDEN
from tests.support.callers import Caller, problem

SPELLINGS = ["expert@500", "expert:500", "Expert@500:v1", " expert:500:v1 "]


@pytest.fixture
def add_version(monkeypatch):
    def add(level, player, budget=0):
        key = level, current(level).version + 1
        monkeypatch.setitem(VERSIONS, key, Version(budget))
        monkeypatch.setitem(PLAYERS, key, player)

    return add


def play_on(caller, view, moves):
    for _ in range(moves):
        view = caller.view(view)
        caller.move(view) if view["legal"] else play_bot_turn(view["id"], view["ply"])
    return caller.ok("POST", f"/matches/{view['id']}/resign")


def test_a_match_goes_on_unmarked_and_verifies_once_its_bot_has_a_successor(ada, add_version):
    view = ada.create("me", "standard")
    add_version("standard", PLAYERS["easy", 1])

    play_on(ada, view, 30)

    assert not Move.objects.filter(auto=True).exists()
    assert recompute_moves(parse_record(ada.ok("GET", f"/matches/{view['id']}/record"))) == {None: 15}


def test_each_version_plays_with_its_own_weights(add_version, monkeypatch, tmp_path):
    shutil.copytree(networks.WEIGHTS, tmp_path, dirs_exist_ok=True)
    for network in ("scopa", "scopone", "variants"):
        with np.load(tmp_path / f"{network}.npz") as file:
            np.savez(tmp_path / f"{network}-test.npz", weights=np.roll(file["weights"], 1, axis=0))
    monkeypatch.setattr(networks, "WEIGHTS", tmp_path)
    monkeypatch.setattr("tests.bots.engine.golden.GAMES", {"scopa": (networks.Rules(), (0, 0), 2000)})
    add_version("master", partial(best_move, parameters=FIRST_SEARCH._replace(weights="{}-test.npz")), 6000)

    assert play_games("master", current("master").version)["scopa"] != GOLDEN["master 1"]["scopa"]
    assert play_games("master", 1)["scopa"] == GOLDEN["master 1"]["scopa"]


def test_a_name_reads_back_as_its_bot(add_version):
    add_version("expert", PLAYERS["expert", 1], 4000)
    names = {
        "expert": Bot("expert", 2, 4000),
        "expert@500": Bot("expert", 2, 500),
        "expert:v1": Bot("expert", 1, 10_000),
        "expert@500:v1": Bot("expert", 1, 500),
        "easy@0:v7": Bot("easy", 7, 0),
    }

    assert {name: parse_bot(name) for name in names} == names
    assert [bot.name for bot in names.values()] == list(names)


@pytest.mark.parametrize("name", SPELLINGS)
def test_one_spelling_works_everywhere(name, ada, staff):
    bot = {"level": "expert", "version": 1, "budget": 500}
    view = play_on(ada, ada.create("me", name), 2)
    play_on(ada, ada.create("me", "expert"), 0)
    filled = ada.ok("POST", f"/matches/{ada.create('me', 'open')['id']}/fill", {"bot": name})
    branched = ada.ok("POST", f"/matches/{view['id']}/branch", {"ply": 0, "bot": name})
    again = ada.ok("POST", f"/matches/{view['id']}/rematch")
    tournament = staff.ok("POST", "/tournaments", {"bots": ["easy", name], "pairs": 1})
    name = name.strip()

    assert [each["seats"][1]["bot"] for each in (view, filled, branched, again)] == [bot] * 4
    assert tournament["entrants"][1]["bot"] == bot
    assert parse_contestant(name, 1).bot == Bot(**bot)
    assert len(ada.ok("GET", f"/players/{ada.id}/matches?opponent={name}")["results"]) == 1
    assert ada.ok("GET", f"/players/{ada.id}/versus/{name}")["matches"] == 1
    assert ada.ok("GET", f"/players/{ada.id}/versus/expert")["matches"] == 2
    assert ada.ok("GET", f"/bot-profiles/{name}/ratings/scopa")["results"] == []


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("master@6001", "6000 at most"),
        ("master:v99", "only versions up to"),
        ("easy:5", "takes no budget"),
        ("master@v1", "Choose one of"),
        ("guru", "Choose one of"),
    ],
)
def test_a_table_refuses_a_bot_that_it_cannot_seat(name, cause, ada):
    refused = ada.post("/matches", {"seats": ["me", name]})

    assert problem(refused) == (400, "invalid_request")
    assert cause in refused.json()["detail"]


def test_a_weakened_bot_cannot_be_beaten_for_rating_points(db):
    ada, terms = Caller.registered(), {"rated": True, "turn_seconds": 30}
    table = ada.create("me", "open", **terms)

    created = ada.post("/matches", {"seats": ["me", "master@1"], **terms})
    filled = ada.post(f"/matches/{table['id']}/fill", {"bot": "master@1"})

    assert problem(created) == problem(filled) == (422, "cannot_be_rated")


def test_a_version_is_refused_rules_that_it_does_not_know(ada, staff, monkeypatch):
    monkeypatch.setitem(VERSIONS, ("easy", 1), Version(options=("target",)))
    rules = {"napola": True}

    for refused in (
        ada.post("/matches", {"seats": ["me", "easy"], "rules": rules}),
        staff.post("/tournaments", {"bots": ["easy", "standard"], "rules": rules}),
    ):
        assert problem(refused) == (400, "invalid_request")
        assert "does not know the option napola" in refused.json()["detail"]
    assert ada.create("me", "easy", rules={"target": 5})["status"] == "playing"
