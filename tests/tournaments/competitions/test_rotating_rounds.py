"""An evening of rotating partners, through the API."""

from collections import Counter

import pytest

from tests.games.replays.documented import assert_documented
from tests.support.callers import problem
from tests.support.rigging import let_time_run_out
from tests.tournaments.competitions.club import Club, byes
from tournaments.competitions import tasks

pytestmark = pytest.mark.usefixtures("db")
ROTATING = {"rules": {"format": "scopone"}, "partners": "rotating"}


def sides(round, table):
    pairs = zip(table["entries"], table["partners"], strict=True)
    return ["".join(sorted(map(round["names"].get, pair))) for pair in pairs]


def play_round(club):
    """The side with the earliest name wins."""
    round = club.next()
    for table in round["tables"]:
        one, other = sides(round, table)
        club.result(round, table, *((11, 5) if one < other else (5, 11)))
    return round


def test_four_people_play_the_giro_for_the_competitions_own_points():
    club = Club.with_cards("ABCD", points=[3, 1, 0.5], **ROTATING)

    played = [play_round(club) for _ in range(3)]

    pairs = sorted(side for round in played for side in sides(round, round["tables"][0]))
    assert pairs == ["AB", "AC", "AD", "BC", "BD", "CD"]
    assert club.standings("points", "played") == [("A", 9, 3), ("B", 4, 3), ("C", 4, 3), ("D", 4, 3)]
    assert club.winners() == ["A"]
    assert_documented(played[0], "CompetitionRound")


def test_a_round_robin_partners_everybody_once_and_rests_each_in_turn():
    club = Club.with_cards("ABCDE", system="round_robin", **ROTATING)

    played = [play_round(club) for _ in range(5)]

    assert sorted(name for round in played for name in byes(round)) == list("ABCDE")
    pairs = Counter(side for round in played for side in sides(round, round["tables"][0]))
    assert list(pairs.values()) == [1] * 10
    assert club.read()["status"] == "finished"


def test_it_takes_four_to_begin_and_to_go_on():
    club = Club.with_cards("ABC", pause_seconds=0, **ROTATING)
    assert problem(club.request("POST", "/rounds")) == (409, "too_few_entries")
    club.ok("POST", "/entries", {"name": "D"})
    play_round(club)

    club.withdraw("D")
    tasks.attend(club.id)

    assert (club.read()["status"], club.read()["next_round_at"]) == ("running", None)
    assert problem(club.request("POST", "/rounds")) == (409, "too_few_entries")
    club.ok("POST", club.entry_path("D") + "/rejoin")
    assert club.next()["number"] == 2


def test_taking_a_draw_back_undoes_the_giro_and_keeps_the_seeds_of_partners_who_have_played():
    club = Club.with_cards("ABCD", **ROTATING)
    club.next()
    club.ok("DELETE", "/rounds/1")
    assert club.read()["rounds"] == 5
    play_round(club)
    club.ok("POST", "/entries", {"name": "E"})
    club.next()

    club.ok("DELETE", "/rounds/2")

    assert [each["seed"] for each in club.read()["entries"]] == [1, 2, 3, 4, None]


@pytest.mark.parametrize("absent", [0, 3])
def test_online_partners_sit_opposite_and_only_the_one_who_did_not_come_is_withdrawn(absent):
    club = Club.online("ABCDE", **ROTATING)
    round = club.next()
    [table] = round["tables"]
    people, match = club.seated(table), {"id": table["match"]}
    assert [each.name for each in people] == [
        round["names"][entry] for entry in table["entries"] + table["partners"]
    ]
    assert people[3].ok("GET", club.path)["me"]["match"] == match["id"]

    while (view := people[0].view(match))["status"] == "playing":
        mover = people[view["turn"]]
        let_time_run_out(view) if view["turn"] == absent else mover.move(mover.view(match))

    assert [each["name"] for each in club.read()["entries"] if each["withdrawn"]] == [people[absent].name]
    assert club.rounds()[0]["tables"][0]["forfeited"] == [absent % 2]
    assert set(club.next()["names"].values()) == set("ABCDE") - {people[absent].name}
