"""Real threads on real connections. CI runs these on PostgreSQL as well as on SQLite."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest
from django.db import connections

from bots.engine.players import warm
from bots.play.tasks import attend
from games.models import Match, Move
from games.records.checking import check
from games.records.parsing import parse_record
from tests.support.callers import PASSWORD, Caller, play_together, seat_together
from tests.support.rigging import make_overdue, rigged

pytestmark = pytest.mark.django_db(transaction=True)
LAPS = range(5)


def race(*calls):
    barrier = Barrier(len(calls))

    def run(call):
        try:
            connections["default"].ensure_connection()
            barrier.wait()
            return call()
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def statuses(responses):
    return sorted(response.status_code for response in responses)


def mover(caller, view, move):
    return partial(caller.post, f"/matches/{view['id']}/moves", {"ply": view["ply"], **move})


def start(ada, bea):
    return rigged(ada, bea, cards="7S 5S KD", table="AD 6H 3C 4S", turn_seconds=60)


def test_the_same_move_twice_is_one_move(ada, bea):
    for _ in LAPS:
        view = start(ada, bea)

        assert statuses(race(*[mover(ada, view, {"card": "5S"})] * 3)) == [200] * 3
        assert (Move.objects.filter(match=view["id"]).count(), ada.view(view)["version"]) == (
            1,
            view["version"] + 1,
        )


def test_of_two_different_moves_one_is_made(ada, bea):
    for _ in LAPS:
        view = start(ada, bea)

        responses = race(*[mover(ada, view, move) for move in view["legal"][:2]])

        assert statuses(responses) == [200, 409]
        assert ada.view(view) == next(each.json() for each in responses if each.status_code == 200)


def test_a_move_and_its_timeout_make_one_move(ada, bea):
    warm()
    for _ in LAPS:
        view = start(ada, bea)
        make_overdue(view)

        response, _ = race(mover(ada, view, {"card": "5S"}), partial(attend, view["id"], 0))

        move = Move.objects.get(match=view["id"])
        assert response.status_code == (200 if move.card == "5S" else 409)
        assert move.auto or move.card == "5S"


def test_a_resignation_and_the_last_move_make_one_ending(ada, bea):
    callers = [ada, bea]
    for _ in range(3):
        # This deal, played by first legal moves, is not drawn, so its last play ends the match.
        view = rigged(ada, bea, cards="7S 5S KD", table="AD 6H 3C 4S", rules={"target": 1})
        play_together(callers, view, 35)
        last = bea.view(view)

        move, resign = race(
            mover(bea, last, last["legal"][0]), partial(ada.post, f"/matches/{view['id']}/resign")
        )

        record = ada.ok("GET", f"/matches/{view['id']}/record")
        check(parse_record(record))
        outcome = (move.status_code, resign.status_code, record["ending"], len(record["hands"][0]["moves"]))
        assert outcome in [(200, 409, "target", 36), (409, 200, "resignation", 35)]


def test_exactly_one_gets_the_last_seat(ada):
    rivals = [Caller.guest() for _ in range(5)]
    for _ in LAPS:
        table = ada.create("me", "open")

        responses = race(*[partial(rival.post, f"/invites/{table['invite']}/accept") for rival in rivals])

        assert statuses(responses) == [200, 409, 409, 409, 409]
        assert [rival.view(table)["seat"] == 1 for rival in rivals] == [
            each.status_code == 200 for each in responses
        ]


def test_a_rush_on_quick_match_seats_everyone_once():
    rush = [Caller.guest() for _ in range(8)]

    responses = race(*[partial(caller.post, "/quick-match") for caller in rush])

    assert statuses(responses) == [200] * 8
    assert list(Match.objects.values_list("status", flat=True)) == ["playing"] * 4


def test_both_asking_for_a_rematch_get_the_same_one(ada, bea):
    old = seat_together(ada, bea)
    ada.post(f"/matches/{old['id']}/resign")

    first, second = race(
        *[partial(caller.ok, "POST", f"/matches/{old['id']}/rematch") for caller in (ada, bea)]
    )

    assert (first["id"], ada.view(first)["status"]) == (second["id"], "playing")


def test_one_idempotency_key_makes_one_match(ada):
    create = partial(ada.ok, "POST", "/matches", {"seats": ["me", "easy"]}, headers={"Idempotency-Key": "k"})

    assert {view["id"] for view in race(*[create] * 4)} == {Match.objects.get().id}


def test_one_username_goes_to_one_player():
    calls = [
        partial(Caller().post, "/players", {"username": name, "password": PASSWORD})
        for name in ("ada", "ADA")
    ]

    assert statuses(race(*calls)) == [201, 409]
