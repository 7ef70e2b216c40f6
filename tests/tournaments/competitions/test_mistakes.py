"""Noticing an organiser's mistake, and putting it right."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.lobby import unplayed
from games.models import Match
from tests.games.replays.documented import assert_documented
from tests.support.callers import Caller, problem
from tests.tournaments.competitions.club import Club, byes, names_at, pairs
from tournaments.competitions import matches, rounds, store

pytestmark = pytest.mark.usefixtures("db")
FIRST = "/rounds/1/tables/1/result"


def correct(club, round, winner, loser, **body):
    table = next(each for each in round["tables"] if set(names_at(round, each)) == {winner, loser})
    scores = [11 if name == winner else 0 for name in names_at(round, table)]
    path = f"/rounds/{round['number']}/tables/{table['number']}/result"
    response = club.request("POST", path, {"scores": scores, **body})
    if response.status_code != 200:
        return response
    corrected = response.json()["tables"][table["number"] - 1]
    assert_documented(corrected, "CompetitionTable")
    change = corrected["corrections"][-1]["qualifying"]
    return change and (
        *([each["name"] for each in change[how]] for how in ("gained", "lost")),
        change["mended"],
    )


def one_round(club, **scores):
    """Of a round robin, whose first meets its last, its second its last but one, and so on."""
    round = club.play_round(**scores)
    club.ok("POST", "/finish")
    return round


def entered(club):
    return "".join(each["name"] for each in club.read()["entries"])


@pytest.mark.parametrize("terms", [{}, {"system": "knockout"}, {"system": "round_robin", "groups": 2}])
def test_a_first_draw_that_is_taken_back_leaves_no_trace(terms):
    club = Club.with_cards("ABCDE", **terms)
    before = club.read()
    club.next()

    for number in (1, 1, 0):
        assert club.request("DELETE", f"/rounds/{number}").status_code == 204

    assert club.read() | {"version": before["version"]} == before
    club.ok("POST", "/entries", {"name": "F"})
    assert sorted(club.next()["names"].values()) == list("ABCDEF")


def test_only_the_latest_draw_is_taken_back_until_it_has_a_result_and_then_it_waits():
    club = Club.with_cards("ABCD", pause_seconds=0)
    club.play_round()
    club.ok("POST", "/entries", {"name": "Late"})
    stale = club.next()["tables"][0]["stamp"]
    assert problem(club.request("DELETE", "/rounds/1")) == (409, "draw_stands")

    club.ok("DELETE", "/rounds/2")

    assert (club.read()["round"], club.read()["next_round_at"]) == (1, None)
    assert [each["seed"] for each in club.read()["entries"]] == [1, 2, 3, 4, None]
    again = club.next()
    late = club.request("POST", "/rounds/2/tables/1/result", {"scores": [11, 0], "stamp": stale})
    assert problem(late) == (409, "result_changed")
    club.result(again, again["tables"][0], 11, 0)
    assert problem(club.request("DELETE", "/rounds/2")) == (409, "draw_stands")


def test_online_its_matches_are_called_off_even_after_a_crash_and_the_cards_are_new(anyone):
    club = Club.online("ABCD", rules={"hands": 1}, duplicate=True, public=True)
    old = club.next()["tables"]
    club.play(old[0], 3)
    with store.locked(club.id) as competition:
        rounds.take_back(competition, 1)
    assert problem(club.request("DELETE")) == (409, "played_online")

    new = club.next()["tables"]

    views = [anyone.view({"id": each["match"]}) for each in old]
    assert [(each["called_off"]["reason"], each["competition"]) for each in views] == [("redrawn", None)] * 2
    assert set(Match.objects.unfinished().values_list("id", flat=True)) == {each["match"] for each in new}
    assert Match.objects.values("shared_deals").distinct().count() == 2
    assert matches.settle(club.id)


def test_the_matches_of_a_draw_that_was_taken_back_are_forgotten_in_time_and_a_forfeits_is_kept():
    club = Club.online("AB")
    club.next()
    club.ok("DELETE", "/rounds/1")
    [table] = club.result(round := club.next(), round["tables"][0], forfeited=[0])["tables"]

    with time_machine.travel(timezone.now() + unplayed.KEPT_FOR * 2):
        unplayed.forget_unplayed()

    assert [each.id for each in Match.objects.all()] == [table["match"]]


def test_a_draw_stands_once_a_hand_is_scored():
    club = Club.online("AB", rules={"hands": 2})
    club.play(club.next()["tables"][0], 36)

    assert problem(club.request("DELETE", "/rounds/1")) == (409, "draw_stands")


def test_a_rated_draw_stands_once_it_is_dealt():
    club = Club(rated=True)
    for name in ("Ada", "Bea"):
        club.people[name] = Caller.registered(name)
        club.enter(name)
    round = club.next()
    assert problem(club.request("DELETE", "/rounds/1")) == (409, "draw_rated")
    club.resign(round["tables"][0])
    club.ok("POST", "/finish")
    final = club.knockout()
    final.next()

    final.ok("POST", "/cancel")

    assert problem(club.request("POST", "/knockout")) == (409, "knockout_played")


def test_a_result_that_was_not_seen_is_not_replaced():
    club = Club.with_cards("ABCD")
    seen = club.next()["tables"][0]["stamp"]
    for _ in range(2):
        now = club.ok("POST", FIRST, {"scores": [11, 7], "stamp": seen})["tables"][0]

    assert problem(club.request("POST", FIRST, {"scores": [7, 11], "stamp": seen})) == (409, "result_changed")

    [fix] = club.ok("POST", FIRST, {"forfeited": [0], "stamp": now["stamp"]})["tables"][0]["corrections"]
    assert (fix["from"], fix["from_forfeited"], fix["to_forfeited"]) == ([11, 7], [], [0])


@pytest.mark.parametrize(
    ("rules", "likely", "unlikely"),
    [
        ({}, [(11, 0), (12, 14), (9, 17)], [(3, 2), (11, 111), (11, 11), (0, 0), (71, 11)]),
        ({"target": 21}, [(21, 20), (11, 24)], [(11, 7), (21, 211)]),
        ({"hands": 2}, [(3, 2), (4, 4), (13, 1)], [(0, 0), (11, 111)]),
    ],
)
def test_a_score_that_a_match_would_hardly_end_with_is_questioned(rules, likely, unlikely):
    club = Club.with_cards("ABCD", rules=rules)
    club.next()

    for scores in unlikely:
        assert problem(club.request("POST", FIRST, {"scores": scores, "check": True})) == (
            422,
            "unlikely_score",
        )
    assert not club.ok("GET", "/rounds/1")["tables"][0]["done"]
    for scores in likely:
        club.ok("POST", FIRST, {"scores": scores, "check": True})
    club.ok("POST", FIRST, {"scores": unlikely[0]})


def test_groups_are_compared_by_average_and_their_mates_go_to_opposite_halves():
    club = Club.with_cards("ABCDEFGHIJKLM", system="round_robin", groups=3)
    circle = dict.fromkeys(("AF", "FG", "GL", "LM", "MA", "AG", "FL", "GM", "LA", "MF"), (11, 10))
    for _ in range(5):
        club.play_round(**circle | {"AF": (30, 1), "FG": (20, 1), "FL": (20, 1)})
    assert club.standings("points", "wins", "losses")[:2] == [("A", 3, 2, 2), ("F", 3, 2, 2)]

    final = club.knockout(leaders=2)

    assert sorted(byes(final.next())) == ["B", "C"]
    bracket = final.ok("GET", "/bracket")
    half = [
        club.entry(bracket["names"][e])["group"]
        for tie in bracket["rounds"][0]["ties"][:2]
        for e in tie["entries"]
        if e
    ]
    assert sorted(half) == [1, 2, 3]


def test_the_organiser_is_asked_about_a_tie_for_the_last_place():
    club = Club.with_cards("ABCDEF", system="round_robin")
    one_round(club, AF=(11, 0))
    b, c, d = (club.entry(name)["id"] for name in "BCD")

    for chosen in [], [b, c], [d]:
        asked = club.request("POST", "/knockout", {"leaders": 2, "chosen": chosen})
        assert problem(asked) == (409, "tie_for_place")

    assert asked.json()["ties"] == [{"group": None, "places": 1, "entries": [b, c]}]
    assert asked.json()["names"] == {b: "B", c: "C"}
    assert entered(club.knockout(leaders=2, chosen=[c])) == "AC"


def test_a_correction_mends_a_knockout_that_has_not_begun_and_only_tells_of_one_that_has():
    club = Club.online("ABCDEF", system="round_robin")
    round = one_round(club, AF=(11, 1), CD=(11, 2), BE=(11, 3))
    final = club.knockout(leaders=3)
    final.withdraw("C")

    assert correct(club, round, "E", "B") == (["E"], ["B"], True)

    assert entered(final) == "EA"
    assert pairs(final.next()) == ["AE"]
    assert correct(club, round, "C", "D") is None
    assert correct(club, round, "F", "A") == (["F"], ["A"], False)
    assert entered(final) == "EA"


def test_a_correction_that_makes_a_tie_asks_first_and_one_that_leaves_it_does_not():
    club = Club.with_cards("ABCDEFGH", system="round_robin")
    round = one_round(club, AH=(12, 0), BG=(11, 0))
    final = club.knockout(leaders=2)

    assert problem(correct(club, round, "F", "C")) == (409, "tie_for_place")
    assert club.ok("GET", "/rounds/1")["tables"] == round["tables"]
    assert correct(club, round, "F", "C", chosen=[club.entry("F")["id"]]) == (["F"], ["B"], True)

    club.result(round, round["tables"][3], 11, 6)
    assert entered(final) == "AF"


def test_a_cancelled_knockout_is_made_again_and_gives_the_trophy_back_only_if_it_had_not_begun():
    club = Club.with_cards("ABCD", system="round_robin")
    one_round(club, AD=(11, 0))
    first = club.knockout(leaders=4)
    first.play_round()
    first.ok("POST", "/cancel")
    assert (club.read()["knockout_status"], club.winners()) == ("cancelled", [])

    second = club.knockout(leaders=2)

    assert entered(second) == "AB"
    second.ok("POST", "/cancel")
    assert club.winners() == ["A"]


def test_taking_back_a_draw_spares_one_that_has_been_made_since():
    club = Club.with_cards("ABCD")
    with time_machine.travel(timezone.now() - timedelta(seconds=1)):
        seen = club.next()
    club.ok("DELETE", f"/rounds/1?started_at={seen['started_at']}")
    again = club.next()

    refused = club.request("DELETE", f"/rounds/1?started_at={seen['started_at']}")

    assert (problem(refused), club.rounds()) == ((409, "wrong_round"), [again])
