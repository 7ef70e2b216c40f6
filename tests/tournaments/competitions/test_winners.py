"""Who won, and that nobody's absence decides it."""

import pytest

from tests.games.replays.documented import assert_documented
from tests.tournaments.competitions.club import Club
from tournaments.competitions import ranking
from tournaments.competitions.systems import standings

pytestmark = pytest.mark.usefixtures("db")


def honours(club):
    rows = club.organiser.ok("GET", "/honours")["results"]
    return [(row["id"], *(each["name"] for each in row["winners"])) for row in rows]


def placings(club, name):
    page = club.organiser.ok("GET", f"/players/{club.people[name].id}/placings")
    assert_documented(page, "PaginatedPlacingList")
    return [(each["rank"], each["won"]) for each in page["results"]]


def nobody_comes(club):
    round = club.next()
    for table in round["tables"]:
        club.result(round, table, forfeited=[0, 1])


def test_the_last_one_left_in_a_knockout_wins_it_alone():
    club = Club.with_cards("ABCD", system="knockout")
    club.play_round()

    club.withdraw("CDB")

    assert club.winners() == ["A"]
    assert club.standings("rank", "reached") == [("A", 1, 3), ("B", 2, 2), ("C", 3, 1), ("D", 3, 1)]


@pytest.mark.parametrize(("names", "system"), [("ABCD", "swiss"), ("ABC", "swiss"), ("AB", "knockout")])
def test_an_event_that_nobody_came_to_has_no_winner_and_no_placings(names, system):
    club = Club.online(names, system=system, rounds=1, public=True)

    nobody_comes(club)

    assert (club.read()["status"], club.winners(), honours(club)) == ("finished", [], [])
    assert placings(club, names[-1]) == []


@pytest.mark.parametrize("end", [nobody_comes, lambda club: club.ok("POST", "/finish")])
def test_a_final_that_is_not_played_leaves_first_place_empty(end):
    club = Club.online("ABCD", system="knockout", public=True)
    club.play_round()

    end(club)

    assert (club.winners(), honours(club), placings(club, "A")) == ([], [], [(2, False)])
    assert [rank for _, rank in club.standings("rank")] == [2, 2, 3, 3]


@pytest.mark.parametrize(("terms", "leader"), [({"system": "round_robin", "groups": 2}, []), ({}, ["A"])])
def test_a_competition_and_its_knockout_have_one_winner(terms, leader, anyone):
    club = Club.online("ABCD", rounds=1, public=True, **terms)
    club.play_round(**{"A" + other: (11, 0) for other in "BCD"})
    assert (club.winners(), honours(club)) == (leader, [(club.id, *leader)] if leader else [])
    final = club.knockout(leaders=1 if terms else 2)
    other = final.standings()[1][0]
    assert (club.winners(), honours(club)) == ([], [])
    unchanged = {"If-None-Match": anyone.get(club.path)["ETag"]}

    final.play_round(**{other + "A": (11, 9)})

    [winner] = anyone.get(club.path, headers=unchanged).json()["winners"]
    assert (winner["name"], winner["entry"]) == (other, club.entry(other)["id"])
    assert honours(club) == [(final.id, other)]
    assert (placings(club, "A"), placings(club, other)[0]) == ([(2, False), (1, False)], (1, True))
    final.ok("PATCH", "", {"public": False})
    assert (anyone.ok("GET", club.path)["winners"], honours(club)) == ([], [])


def test_a_round_robins_tie_goes_by_the_meeting_though_one_of_the_two_had_a_walkover():
    club = Club.with_cards("ABCD", system="round_robin")
    scores = {**dict.fromkeys(("AD", "BC", "DB", "AB"), (11, 10)), "CA": (11, 0)}
    club.play_round(**scores), club.play_round(**scores)
    club.withdraw("D")

    club.play_round(**scores)

    assert club.standings("points", "meetings", "difference", "decided_by")[:2] == [
        ("C", 2, 1, 10, "meetings"),
        ("A", 2, 0, -9, "meetings"),
    ]


def test_a_finished_competition_keeps_its_standings_when_the_tie_breaks_change(monkeypatch):
    club = Club.with_cards("ABCDEF", rounds=3)
    for _ in range(3):
        club.play_round()
    before = club.read()["standings"]

    monkeypatch.setitem(ranking._ORDERS, "swiss", ("conceded", *standings.SWISS))

    assert club.read()["standings"] == before
