"""Whatever copy a process has kept, its answers are those of the lock. `test_races` has real processes."""

import random
import re
from contextlib import contextmanager

import pytest
from cachetools import LRUCache
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from bots.play.tasks import play_bot_turn
from games.accounts import tokens
from games.accounts.models import Player, Token
from games.core import broker
from games.models import Match, Move
from games.play import snapshots
from games.play.game import load
from games.play.view import view_of
from games.rules.cards import DECK
from tests.support.callers import Caller, problem, seat_together
from tests.support.rigging import rigged

MINIMAL = {"Prefer": "return=minimal"}


class Memory:
    """What one process has kept."""

    def __init__(self):
        self.games, self.tokens = LRUCache(10), LRUCache(10)

    @contextmanager
    def in_use(self):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(snapshots, "_games", self.games)
            patch.setattr(tokens, "_recognised", self.tokens)
            yield patch


def told(response):
    """Without the times, and without a hand that the request itself has dealt."""
    text = re.sub(r'\d{4}-\d\d-\d\dT[^"]+', "", response.content.decode())
    if response.status_code == 200 and not response.json()["hand"]["log"]:
        text = response.json() | dict.fromkeys(("hand", "legal", "deadline"))
    return response.status_code, text


def under_the_lock(caller, request):
    with Memory().in_use() as patch, transaction.atomic():
        patch.setattr(snapshots, "try_move", lambda *arguments, **named: None)
        response = caller.request(*request)
        transaction.set_rollback(True)
    return told(response)


@pytest.mark.parametrize(("seed", "players"), [(1, 2), (2, 4)])
def test_processes_with_stale_copies_answer_as_the_lock_does(db, seed, players):
    dice, callers = random.Random(seed), [Caller.guest() for _ in range(players)]
    match = seat_together(*callers, rules={"players": players, "target": 51}, turn_seconds=60)["id"]
    path, processes, made, seen = f"/matches/{match}", [Memory() for _ in range(3)], [], set()

    while len(made) < 42:
        game = load(match)
        mover, anyone = callers[game.match.turn], dice.choice(callers)
        move = {"ply": game.match.ply, **dice.choice(game.hand.state.legal_moves()).to_dict()}
        caller, body = dice.choice(
            [
                *[(mover, move)] * 4,
                (anyone, move),
                (mover, move | {"card": dice.choice(DECK), "capture": None}),
                (mover, move | {"ply": max(0, move["ply"] + dice.choice([-2, -1, 1]))}),
                dice.choice(made[-3:] or [(mover, move)]),
                *[(anyone, None)] * 2,
            ]
        )
        if dice.random() < 0.05:
            anyone.ok("PATCH", "/me", {"name": f"Guest {len(made)}"})
        request = ("POST", f"{path}/moves", body) if body else ("GET", path)

        expected = under_the_lock(caller, request)
        with dice.choice(processes).in_use():
            assert told(caller.request(*request)) == expected

        seen.add(expected[0])
        if Move.objects.filter(match=match).count() > len(made):
            made.append((caller, body))
    assert seen == {200, 409, 422}
    assert Match.objects.get(id=match).ply == len(made)


@pytest.fixture
def view(ada, bea):
    """Which leaves this process with a copy of the match, and of Ada's token."""
    return rigged(ada, bea, cards="7S 5S KD", table="AD 6H 3C 4S", turn_seconds=60)


@pytest.mark.parametrize("body", [{"ply": 0, "card": "5S"}, {"ply": 0, "card": "2H"}, {"ply": 9}, b"{"])
@pytest.mark.parametrize(
    "shut_out",
    [
        lambda player: Token.objects.filter(player=player).delete(),
        lambda player: Player.objects.filter(id=player).update(is_active=False),
    ],
)
def test_a_remembered_token_is_refused_as_soon_as_it_is_revoked_or_banned(ada, view, shut_out, body):
    assert tokens.remembered(ada.token)
    shut_out(ada.id)

    assert problem(ada.post(f"/matches/{view['id']}/moves", body)) == (401, "invalid_token")
    assert not Move.objects.exists()


def test_a_copy_does_not_outlive_a_resignation_elsewhere(ada, bea, view):
    with Memory().in_use():
        bea.ok("POST", f"/matches/{view['id']}/resign")

    assert problem(ada.post(f"/matches/{view['id']}/moves", {"ply": 0, "card": "5S"})) == (409, "match_over")


def test_a_copy_from_a_past_that_the_database_has_lost_stores_nothing(ada, bea, view):
    with transaction.atomic():
        lost = ada.ok("POST", f"/matches/{view['id']}/moves", {"ply": 0, "card": "5S"})
        transaction.set_rollback(True)
    with Memory().in_use():
        kept = ada.ok("POST", f"/matches/{view['id']}/moves", {"ply": 0, **view["legal"][0]})
    assert (lost["version"], lost["hand"]["log"] != kept["hand"]["log"]) == (kept["version"], True)

    after = bea.ok("POST", f"/matches/{view['id']}/moves", {"ply": 1, "card": "2H"})

    assert after["hand"]["log"][0] == kept["hand"]["log"][0]


def test_a_snapshot_at_a_known_version_needs_no_query(view, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert view_of(snapshots.snapshot(view["id"], at_least=view["version"]), 0) == view

    Match.objects.update(version=F("version") + 1, deadline=timezone.now())
    later = snapshots.snapshot(view["id"], at_least=view["version"] + 1)
    assert view_of(later, 0) == view_of(load(view["id"]), 0) != view


@pytest.mark.parametrize(
    ("prefer", "status"),
    [("return=minimal", 204), ('wait=5, Return = "minimal"', 204), ("return=representation", 200)],
)
def test_a_move_may_ask_for_no_view_and_so_may_its_retry(ada, view, prefer, status):
    for _ in range(2):
        response = ada.post(
            f"/matches/{view['id']}/moves", {"ply": 0, "card": "5S"}, headers={"Prefer": prefer}
        )
        assert (response.status_code, bool(response.content)) == (status, status == 200)
    assert ada.view(view)["ply"] == 1


def test_a_refusal_is_whole_even_if_no_view_was_asked_for(ada, view):
    response = ada.post(f"/matches/{view['id']}/moves", {"ply": 3, "card": "5S"}, headers=MINIMAL)

    assert (problem(response), response.json()["view"]) == ((409, "wrong_ply"), view)


def test_bots_that_follow_each_other_share_one_task(transactional_db, monkeypatch):
    sent, ada = [], Caller.guest()
    monkeypatch.setattr(broker, "enqueue", lambda task, *arguments: sent.append(arguments))
    view = ada.create("me", "easy", "expert:20", "standard")
    if sent:
        play_bot_turn(*sent.pop())
    after = ada.move(ada.view(view))

    play_bot_turn(*sent.pop())

    assert (ada.view(view)["ply"], sent) == (after["ply"] + 3, [])
