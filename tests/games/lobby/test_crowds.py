"""A crowd of guests who block each other costs a queue little, and keeps nobody else from playing."""

from datetime import timedelta
from itertools import combinations

import pytest
from django.db import connection
from django.utils import timezone

from games.accounts.models import Player
from games.lobby import attendance, line, waiting
from games.lobby.matchmaking import Party, companies
from games.lobby.tasks import sweep
from games.models import Match, Seat
from games.rules.options import Rules
from games.social.models import Block
from tests.games.lobby.test_leaving import later, online
from tests.games.lobby.test_matchmaking import followed, near, pair, rated_at
from tests.games.lobby.test_tables import queue
from tests.support.callers import Caller, seat_together

CROWD = line.FRONT + 12


def seated(count, format="scopa", *, away=False, **details):
    """Guests who each wait at a table of their own."""
    rules, seen_at = Rules.from_dict({"format": format}), timezone.now() + timedelta(hours=-1 if away else 1)
    details = {"kind": "quick", "public": True, "turn_seconds": 30, "scores": [0, 0]} | details
    players = Player.objects.bulk_create(Player(name="Guest") for _ in range(count))
    tables = Match.objects.bulk_create(
        Match(format=format, options=rules.to_dict(), **details) for _ in players
    )
    Seat.objects.bulk_create(
        Seat(match=table, number=number, player=None if number else player, away=away, seen_at=seen_at)
        for table, player in zip(tables, players, strict=True)
        for number in range(rules.players)
    )
    return players


def crowd(format="scopa", *, blocking=(), **details):
    """Each has blocked all who came after, so the first have made many blocks and the last few."""
    players = seated(CROWD, format, **details)
    ids = [player.id for player in players]
    apart = [*combinations(ids, 2), *((one, caller.id) for one in ids for caller in blocking)]
    with connection.cursor() as cursor:
        cursor.executemany(
            "INSERT INTO social_block (player_id, other_id, created_at) VALUES (%s, %s, '2030-01-01')", apart
        )


def players_of(view):
    assert view["status"] == "playing"
    return {seat["id"] for seat in view["seats"]}


@pytest.mark.parametrize("close_ratings", [False, True])
def test_two_whom_the_crowd_blocks_find_each_other(ada, bea, close_ratings):
    crowd(blocking=[ada, bea], close_ratings=close_ratings)

    *_, view = [queue(caller, close_ratings=close_ratings) for caller in (ada, bea)]

    assert players_of(view) == {ada.id, bea.id}


def test_one_who_is_away_does_not_keep_a_newcomer_from_the_person_at_their_table(ada, bea):
    crowd(blocking=[bea], away=True)

    *_, view = [queue(caller) for caller in (ada, bea)]

    assert players_of(view) == {ada.id, bea.id}


def test_nobody_sits_down_to_wait_with_one_who_blocks_them_and_is_away(ada):
    [absent] = seated(1, away=True)
    Block.objects.create(player=absent, other_id=ada.id)

    assert [seat["id"] for seat in queue(ada)["seats"]] == [ada.id, None]


@pytest.mark.parametrize("close_ratings", [False, True])
def test_three_newcomers_are_dealt_in_with_one_of_the_crowd(db, close_ratings):
    crowd("scopone", close_ratings=close_ratings)
    callers = [Caller.guest() for _ in range(3)]

    *_, view = [queue(caller, format="scopone", close_ratings=close_ratings) for caller in callers]

    assert players_of(view) > {caller.id for caller in callers}


def test_the_sweep_finds_two_behind_the_crowd_and_deals_none_of_it(db):
    ada, bea = rated_at(1000), rated_at(2000)
    crowd(blocking=[ada, bea], close_ratings=True)
    view, _ = near(ada), near(bea)

    with later(seconds=31), online(ada, bea):
        sweep()

    assert players_of(followed(ada, view)) == {ada.id, bea.id}
    assert Match.objects.filter(status="playing").count() == 1


def test_a_crowd_of_single_players_takes_no_place_from_pairs(ada, bea):
    seated(10 * line.FRONT, "scopone", close_ratings=False)
    view, _ = pair(ada, bea), pair(Caller.guest(), Caller.guest())

    sweep()

    assert players_of(followed(ada, view)) > {ada.id, bea.id}


def test_a_join_and_a_sweep_read_the_blocks_of_the_front_alone(ada, monkeypatch):
    crowd("scopone", close_ratings=True)
    asked, blocks_among = [], line.blocks_among
    monkeypatch.setattr(
        line, "blocks_among", lambda players: asked.append(len(players)) or blocks_among(players)
    )

    near(ada, format="scopone")
    sweep()

    assert asked == [line.FRONT + 1, line.FRONT]


def test_a_join_closes_only_a_few_of_the_tables_that_have_lapsed(ada):
    long_ago = timezone.now() - timedelta(days=2)
    seated(CROWD, created_at=long_ago, expires_at=long_ago)

    assert queue(ada)["status"] == "waiting"
    assert 0 < Match.objects.filter(status="aborted").count() < 10


def test_three_crowds_that_cannot_fill_a_table_are_compared_in_pairs_only(monkeypatch):
    names = range(line.FRONT)
    parties = [
        Party(str(n), frozenset([n]), 1500, close_ratings=True, blocked=frozenset(names[n % 3 :: 3]))
        for n in names
    ]
    compared, suits = [], Party.suits
    monkeypatch.setattr(Party, "suits", lambda *both: compared.append(both) or suits(*both))

    assert companies(parties, 4) == []
    assert len(compared) <= 2 * line.FRONT**2


def test_a_sweep_changes_only_so_many_tables(db, monkeypatch):
    monkeypatch.setattr(waiting, "TABLES_A_SWEEP", 2)
    seated(3)
    Seat.objects.update(seen_at=None)

    for marked in (2, 3):
        sweep()
        assert Seat.objects.filter(away=True).count() == marked


def test_the_lobby_asks_who_is_there_only_of_its_page_and_passes_over_the_absent(anyone, monkeypatch):
    seated(20, kind="custom")
    seated(20, kind="custom", away=True)
    asked, away = [], attendance.away
    monkeypatch.setattr(attendance, "away", lambda seats: asked.extend(seats) or away(seats))

    assert len(anyone.ok("GET", "/lobby?limit=5")["results"]) == len(asked) == 5


def test_only_the_deal_and_no_move_looks_at_the_tables_that_wait(
    ada, bea, monkeypatch, django_capture_on_commit_callbacks
):
    noted = []
    monkeypatch.setattr(waiting, "note_deal", lambda game: noted.append(game.match.ply))

    with django_capture_on_commit_callbacks(execute=True):
        view = seat_together(ada, bea, turn_seconds=30)
    mover = (ada, bea)[view["turn"]]
    with django_capture_on_commit_callbacks(execute=True):
        mover.move(mover.view(view))

    assert noted == [0]
