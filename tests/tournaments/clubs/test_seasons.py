"""How a season adds up."""

import csv
import io
import random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.callers import PASSWORD, Caller, problem
from tests.tournaments.clubs.secretary import SCOPONE, Secretary

pytestmark = pytest.mark.django_db


def test_each_member_of_an_entry_gets_one_more_than_the_entries_below_it():
    club = Secretary("ABCDEF")
    evening = club.evening(["AB", "CD", "EF"], rules=SCOPONE, system="round_robin")
    evening.play_round(), evening.play_round()
    assert club.points() == {}

    evening.play_round()

    assert club.points() == {"A": 3, "B": 3, "C": 2, "D": 2, "E": 1, "F": 1}
    assert [row["rank"] for row in club.season()["standings"]] == [1, 1, 3, 3, 5, 5]


def test_it_follows_a_correction_a_move_and_a_deletion():
    club = Secretary("AB")
    evening = club.evening("AB")
    round = evening.play_round()
    assert club.points() == {"A": 2, "B": 1}

    evening.result(round, round["tables"][0], *round["tables"][0]["scores"][::-1])
    assert club.points() == {"A": 1, "B": 2}
    evening.ok("PATCH", body={"season": None})
    assert club.points() == {}
    assert [each["id"] for each in club.ok("GET", "/competitions")["results"]] == [evening.id]
    evening.ok("PATCH", body={"season": club.season_id})
    assert club.points() == {"A": 1, "B": 2}
    evening.ok("DELETE")
    assert club.points() == {}


def test_totals_agree_with_a_count_by_hand_and_the_record_and_sheet_show_how():
    rng, names = random.Random(26), "ABCDEFGH"
    club, earned = Secretary(names, best=3), {name: [] for name in names}
    for day in range(1, 7):
        places = {name: rng.randint(1, 6) for name in rng.sample(names, rng.randint(3, 8))}
        club.order(
            ["Place\tName", *(f"{place}\t{name}" for name, place in places.items())], f"2026-10-0{day}"
        )
        for name, place in places.items():
            earned[name].append(1 + sum(other > place for other in places.values()))
    expected = {name: sum(sorted(points)[-3:]) for name, points in earned.items() if points}
    assert any(len(points) > 3 for points in earned.values())

    assert club.points() == expected
    for name, total in expected.items():
        [season] = club.ok("GET", club.member_path(name))["seasons"]
        assert [each["points"] for each in season["results"]] == earned[name]
        assert (
            sum(each["points"] for each in season["results"] if each["counted"]) == season["points"] == total
        )
    sheet = club.caller.get(f"{club.season_path}/standings.csv?lang=it").content.decode("utf-8-sig")
    headings, *rows = csv.reader(io.StringIO(sheet), delimiter=";")
    assert headings[:6] == ["Posizione", "Nome", "Punti", "Serate", "Scartati", "Past 2026-10-01"]
    assert {row[1]: sum(int(cell or 0) for cell in row[5:]) - int(row[4]) for row in rows} == expected


def test_a_scale_gives_each_place_its_points_and_later_places_the_last():
    club = Secretary("", scale=[10, 6.5, 1])
    club.order(["1. A", "2. B", "2. C", "4. D", "5. E"])

    assert club.points() == {"A": 10, "B": 6.5, "C": 6.5, "D": 1, "E": 1}
    assert club.caller.request("PATCH", club.season_path, {"scale": [1, 2]}).status_code == 400


def test_an_evening_and_its_knockout_count_once_in_the_knockouts_order():
    club = Secretary()
    evening = club.evening("ABCD", system="round_robin")
    for _ in range(3):
        evening.play_round()
    final = evening.knockout(leaders=2)
    assert club.points() == {"A": 4, "B": 3, "C": 2, "D": 1}
    assert (
        problem(club.caller.request("PATCH", club.season_path, {"finished": True}))[1] == "season_unfinished"
    )

    final.play_round(BA=(11, 3))

    assert club.points() == {"A": 3, "B": 4, "C": 2, "D": 1}
    assert {row["played"] for row in club.season()["standings"]} == {1}
    assert problem(final.request("PATCH", body={"season": None}))[1] == "setting_fixed"
    evening.ok("PATCH", body={"season": None})
    assert (club.points(), final.read()["season"]) == ({}, None)


def test_a_finished_season_has_a_winner_whom_only_a_correction_changes():
    club = Secretary("AB")
    evening, late = club.evening("AB"), club.evening("AB")
    round = evening.play_round()
    assert club.season()["winners"] == []

    assert club.season("PATCH", {"finished": True})["winners"] == club.ids("A")
    assert problem(late.request("POST", "/rounds")) == (409, "season_finished")
    assert problem(club.paste("B\nA")) == (409, "season_finished")
    assert problem(evening.request("PATCH", body={"season": None})) == (409, "season_finished")
    assert problem(evening.request("DELETE")) == (409, "season_finished")
    assert problem(evening.request("POST", "/knockout", {"leaders": 2})) == (409, "season_finished")
    assert club.season()["winners"] == club.ids("A")
    assert club.ok("GET", club.member_path("A"))["seasons"][0]["won"]
    evening.result(round, round["tables"][0], *round["tables"][0]["scores"][::-1])
    assert club.season()["winners"] == club.ids("B")
    assert club.season("PATCH", {"finished": False})["winners"] == []
    late.play_round(BA=(11, 0))
    assert club.points() == {"A": 2, "B": 4}


def test_online_results_go_to_whoever_claimed_the_name_and_stay_when_the_claim_ends():
    club = Secretary("AB")
    evening = club.evening(play="online")
    assert problem(evening.request("POST", "/entries", {"members": club.ids("A")})) == (409, "not_claimed")
    evening.people = {f"{name} online": club.claim(name) for name in "AB"}
    evening.ok("POST", "/entries", {"members": club.ids("A")})
    evening.people["B online"].ok("POST", f"{evening.path}/entries")
    [table] = evening.next()["tables"]
    evening.people["B online"].ok("POST", f"/matches/{table['match']}/resign")
    assert club.points() == {"A": 2, "B": 1}

    club.ok("DELETE", club.member_path("A") + "/player")
    evening.people["B online"].ok("DELETE", "/me")

    assert club.points() == {"A": 2, "#1": 1}
    assert club.ok("GET", club.member_path("A"))["seasons"][0]["results"][0]["entry_name"] == "A"
    club.ok("POST", "/members", {"name": "Really"})
    club.claim("Really", evening.people["A online"])
    assert club.points() == {"Really": 2, "#1": 1}


def test_online_points_go_to_those_who_sat_down_and_not_to_whoever_joins_the_winner():
    club = Secretary()
    evening, people = club.evening(play="online", rules=SCOPONE), {name: club.claim(name) for name in "ABCD"}
    winning, losing = (evening.ok("POST", "/entries", {"members": club.ids(pair)}) for pair in ("AB", "CD"))
    [table] = evening.next()["tables"]

    freed = people["A"].ok("DELETE", f"{evening.path}/entries/{winning['id']}/players/{people['B'].id}")
    people["D"].ok("DELETE", f"{evening.path}/entries/{losing['id']}/players/me")
    people["D"].ok("POST", f"{evening.path}/entries", {"code": freed["code"]})
    people["C"].ok("POST", f"/matches/{table['match']}/resign")

    assert club.points() == {"A": 2, "B": 2, "C": 1, "D": 1}
    assert club.ok("GET", club.member_path("B"))["seasons"][0]["points"] == 2


def test_calling_a_knockout_off_gives_nothing_back_to_a_leader_who_is_losing_it():
    club = Secretary("", scale=[10, 6, 1])
    made = club.order("ABCDE")["competition"]
    evening = club.evening()
    evening.path = f"/competitions/{made}"
    final = evening.knockout(leaders=4)
    final.play_round(DA=(11, 0))

    final.ok("POST", "/cancel")

    assert club.points() == {"A": 6, "B": 6, "C": 6, "D": 6, "E": 1}


def test_nobody_is_entered_in_a_rated_evening_but_by_themselves():
    club = Secretary("A")
    club.claim("A")
    evening = club.evening(play="online", rated=True)

    assert problem(evening.request("POST", "/entries", {"members": club.ids("A")}))[1] == "cannot_be_rated"


def test_a_larger_season_is_read_with_no_more_queries():
    def queries(members, evenings):
        club = Secretary("")
        for day in range(1, evenings + 1):
            club.order([f"Socio {chr(65 + each)}" for each in range(members)], f"2026-10-0{day}")
        counts = []
        for _ in range(2):
            with CaptureQueriesContext(connection) as made:
                club.season()
            counts.append(len(made))
        return counts

    first, again = queries(20, 5)
    assert queries(2, 1) == [first, again]
    assert again < first


def test_a_season_has_no_winner_while_a_score_is_disputed(anyone):
    club = Secretary("AB")
    evening = club.evening("AB", reporting="players")
    round = evening.next()
    sheet = f"/score-sheets/{round['tables'][0]['code']}/result"
    anyone.ok("POST", sheet, {"scores": [11, 5]})
    assert club.season("PATCH", {"finished": True})["winners"] == club.ids("A")

    anyone.ok("POST", sheet, {"scores": [5, 11]})

    assert club.season()["winners"] == evening.winners() == []
    assert problem(evening.request("POST", "/knockout", {"leaders": 2})) == (409, "dispute_open")
    evening.result(round, round["tables"][0], 5, 11)
    assert (club.season()["winners"], evening.winners()) == (club.ids("B"), ["B"])


def test_a_guest_who_logs_in_halfway_keeps_their_entry_and_its_points():
    club, account = Secretary("AB"), Caller.registered()
    guest, loser = club.claim("A"), club.claim("B")
    evening = club.evening("AB", play="online", rounds=2)
    loser.ok("POST", f"/matches/{evening.next()['tables'][0]['match']}/resign")

    guest.ok("POST", "/tokens", {"username": account.name, "password": PASSWORD})

    [table] = evening.next()["tables"]
    assert account.ok("GET", evening.path)["me"]["match"] == table["match"]
    loser.ok("POST", f"/matches/{table['match']}/resign")
    assert club.points() == {"A": 2, "B": 1}
    assert club.season()["competitions"][0]["unlisted"] == []
