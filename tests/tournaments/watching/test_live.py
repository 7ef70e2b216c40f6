from datetime import timedelta

import pytest
from cachetools import TTLCache
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.accounts.models import Player
from games.models import Match, Move
from tests.support.callers import Caller, play_together, problem, seat_together
from tests.tournaments.competitions.club import Club
from tournaments.competitions.models import Competition
from tournaments.ratings.models import Standing
from tournaments.watching import ranking


def under_way(*callers, public=True, **body):
    callers = callers or (Caller.guest(), Caller.guest())
    return play_together(callers, seat_together(*callers, public=public, **body), 1)["id"]


def begin_round(club):
    tables = club.next()["tables"]
    for table in tables:
        club.play(table, 1)
    return tables


def live(caller, query=""):
    return [match["id"] for match in caller.ok("GET", f"/live{query}")["results"]]


def linked(caller, player):
    return caller.ok("GET", f"/players/{player.id}")["match"]


def test_it_lists_public_matches_while_somebody_is_moving_in_them(ada, bea, anyone):
    shown, stale, left_to_the_clock, over = (under_way(ada, bea) for _ in range(4))
    under_way(public=False)
    seat_together(ada, bea, public=True)
    ada.create("me", "open", public=True)
    Move.objects.filter(match=stale).update(made_at=timezone.now() - timedelta(minutes=6))
    Move.objects.filter(match=left_to_the_clock).update(auto=True)
    ada.ok("POST", f"/matches/{over}/resign")
    Match.objects.filter(id=shown).update(scores=[7, 3])

    [row] = anyone.ok("GET", "/live")["results"]

    assert (row["id"], row["scores"], row["seat"], row["competition"]) == (shown, [7, 3], None, None)
    assert [seat["name"] for seat in row["seats"]] == ["Ada", "Bea"]
    assert not {"hand", "legal", "previous"} & set(row)
    assert (live(bea, "?format=scopa"), live(bea, "?format=scopone")) == ([shown], [])


def test_the_best_come_first_page_after_page_and_bots_are_apart(people, anyone):
    ada, bea, cleo, dina = people
    for player, rating in zip(people, (1400, 1450, 1700, 1600), strict=True):
        figures = {"rating": rating, "depth": -rating, "matches": 30, "wins": 15, "provisional": False}
        Standing.objects.create(
            format="scopa", period="all", holder=player.id, player_id=player.id, **figures
        )
    engine = ada.new_bot()
    bots, mixed = under_way(engine, bea.new_bot()), under_way(cleo, engine)
    guests, weak, strong = under_way(), under_way(ada, bea), under_way(cleo, dina)
    [league] = begin_round(Club.online("AB", public=True))
    cup = Club.online("ABCD", system="knockout", public=True, name="Cup")
    semis = begin_round(cup)
    assert [row["final"] for row in anyone.ok("GET", "/live?limit=3")["results"]] == [False] * 3
    for table in semis:
        cup.result({"number": 1}, table, 11, 0)
    [final] = begin_round(cup)

    rows, following = [], "/live?limit=2"
    while following:
        page = anyone.ok("GET", following.removeprefix("http://testserver/api/v1"))
        rows, following = rows + page["results"], page["next"]

    assert [row["id"] for row in rows] == [final["match"], league["match"], strong, weak, guests, mixed]
    assert [rows[0][name] for name in ("final", "competition", "competition_name")] == [True, cup.id, "Cup"]
    assert live(anyone, "?bots=true") == [bots]


@pytest.mark.parametrize("terms", [{}, {"public": True, "duplicate": True, "rules": {"hands": 2}}])
def test_a_private_or_duplicate_competition_is_not_shown_even_to_its_players(anyone, terms):
    club = Club.online("ABCD", **terms)
    begin_round(club)
    for caller in (anyone, club.people["B"], club.organiser):
        assert (live(caller), linked(caller, club.people["A"])) == ([], None)


def test_a_competition_leaves_the_list_as_it_is_hidden_though_its_matches_lag(anyone):
    [table] = begin_round(Club.online("AB", public=True))
    assert live(anyone) == [table["match"]]
    Competition.objects.update(public=False, hidden_by_staff=True)
    assert live(anyone) == []


def test_blocks_bans_and_privacy_hold_in_the_list_and_on_profiles(people, anyone):
    ada, bea, cleo, dina = people
    match = under_way(ada, bea)
    under_way(ada, dina, public=False)

    def seen_by(caller):
        return live(caller), linked(caller, ada)

    assert seen_by(anyone) == seen_by(cleo) == ([match], match)
    assert linked(anyone, dina) is None
    bea.ok("PUT", f"/me/blocked/{cleo.id}")
    assert (seen_by(cleo), seen_by(dina)) == (([], None), ([match], match))
    bea.ok("PATCH", "/me/privacy", {"presence": "nobody"})
    assert seen_by(anyone) == ([], None)
    bea.ok("PATCH", "/me/privacy", {"presence": "followed"})
    assert seen_by(anyone) == ([match], match)
    Player.objects.filter(id=bea.id).update(is_active=False)
    assert seen_by(anyone) == ([], None)


def test_one_who_hides_takes_no_final_off_the_list_but_has_no_link(anyone):
    club = Club.online("AB", public=True, system="knockout")
    club.people["A"].ok("PATCH", "/me/privacy", {"presence": "nobody"})
    [final] = begin_round(club)
    assert live(anyone) == [final["match"]]
    assert [linked(anyone, club.people[name]) for name in "AB"] == [None, final["match"]]


def test_a_long_ranking_is_kept_but_what_it_shows_is_read_afresh(ada, bea, anyone, monkeypatch):
    monkeypatch.setattr(ranking, "LONG", 2)
    monkeypatch.setattr(ranking, "_kept", TTLCache(1, 3600))
    monkeypatch.setattr("tournaments.watching.api._SPARE", 0)
    hidden, over, scored = sorted(under_way(ada, bea) for _ in range(3))
    assert live(anyone) == [hidden, over, scored]
    with CaptureQueriesContext(connection) as queries:
        live(anyone)
    assert len(queries) == 2
    Match.objects.filter(id=hidden).update(public=False)
    ada.ok("POST", f"/matches/{over}/resign")
    Match.objects.filter(id=scored).update(scores=[1, 4])

    page = anyone.ok("GET", "/live?limit=1")

    assert ([(row["id"], row["scores"]) for row in page["results"]], page["next"]) == (
        [(scored, [1, 4])],
        None,
    )


@pytest.mark.parametrize("query", ["format=briscola", "limit=201", "cursor=x", "bots=maybe"])
def test_a_bad_query_is_refused_by_name(anyone, query):
    response = anyone.get(f"/live?{query}")
    assert problem(response)[0] == 400
    assert query.partition("=")[0] in response.text


@pytest.mark.parametrize("public", [True, False])
def test_a_challenge_and_its_rematch_are_as_watchable_as_offered_and_never_in_the_lobby(
    ada, bea, anyone, public
):
    match = ada.create("me", {"player": bea.id}, public=public)
    for _ in ("the challenge", "its rematch"):
        assert [offer["public"] for offer in bea.ok("GET", "/me/challenges")["results"]] == [public]
        assert (anyone.ok("GET", "/lobby")["results"], anyone.view(match)["invite"]) == ([], None)
        bea.ok("POST", f"/matches/{match['id']}/accept")
        play_together([ada, bea], match, 1)
        assert live(anyone) == ([match["id"]] if public else [])
        ada.ok("POST", f"/matches/{match['id']}/resign")
        old, match = match, ada.ok("POST", f"/matches/{match['id']}/rematch")
        assert anyone.view(old)["rematch"] == match["id"]
