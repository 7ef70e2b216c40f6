"""An evening with real cards, and what goes wrong on the night."""

import csv
import io
from itertools import combinations

import pytest

from tests.games.replays.documented import assert_documented
from tests.support.callers import Caller, problem
from tests.tournaments.competitions.club import Club, byes, names_at, pairs

pytestmark = pytest.mark.usefixtures("db")


def test_twelve_pairs_play_five_rounds_and_anyone_can_look_it_up(anyone):
    club = Club.with_cards("ABCDEFGHIJKL", rules={"format": "scopone"})

    met = [pair for _ in range(5) for pair in pairs(club.play_round())]

    kept = anyone.ok("GET", club.path)
    assert len(set(met)) == 30
    assert (kept["status"], kept["invite"], kept["me"]) == ("finished", None, None)
    assert [winner["name"] for winner in kept["winners"]] == ["A"]
    assert club.standings("played", "points", "difference")[0] == ("A", 5, 5, 30)
    assert problem(club.request("POST", "/rounds")) == (409, "competition_over")
    assert_documented(kept, "Competition")
    assert_documented(club.ok("GET", "/rounds"), "PaginatedCompetitionRoundList")


def test_a_round_waits_for_its_last_result_and_a_second_tap_starts_nothing():
    club = Club.with_cards("ABCD")
    round = club.next()
    club.result(round, round["tables"][0], 11, 7)
    assert problem(club.request("POST", "/rounds")) == (409, "round_in_play")

    club.result(round, round["tables"][1], 9, 9)

    assert problem(club.request("POST", "/rounds", {"number": 1})) == (409, "wrong_round")
    assert sorted(points for _, points in club.standings("points")) == [0, 0.5, 0.5, 1]


def test_an_odd_field_shares_out_its_byes():
    club = Club.with_cards("ABCDE")

    rested = [name for _ in range(5) for name in byes(club.play_round())]

    assert rested[0] == "E"
    assert sorted(rested) == list("ABCDE")
    assert club.standings("played", "byes", "points")[0] == ("A", 4, 1, 5)


def test_too_many_rounds_repeat_a_meeting_only_when_all_have_met():
    club = Club.with_cards("ABCD", rounds=7)
    met = [pair for _ in range(6) for pair in pairs(club.play_round())]

    assert len(set(met[:6])) == len(set(met[6:])) == 6
    assert problem(club.request("PATCH", "", {"rounds": 5})) == (409, "setting_fixed")
    assert club.ok("PATCH", "", {"rounds": 6})["status"] == "finished"


def test_neither_coming_late_nor_leaving_and_rejoining_earns_a_bye():
    club = Club.with_cards("ABCDEF")
    club.ok("POST", "/entries", {"name": "Y"})
    club.ok("DELETE", club.entry_path("Y"))
    club.play_round()
    club.ok("POST", "/entries", {"name": "Z"})
    assert byes(club.play_round()) != ["Z"]

    club.ok("DELETE", club.entry_path("F"))
    without = club.play_round()
    club.ok("POST", club.entry_path("F") + "/rejoin")

    assert "F" not in without["names"].values()
    assert byes(club.play_round())[0] not in "FZ"
    club.next()
    assert problem(club.request("POST", "/entries", {"name": "Late"})) == (409, "entries_closed")


def test_a_wrong_score_is_corrected_two_rounds_later_and_shown_as_such():
    club = Club.with_cards("ABCD", rounds=3, public=True)
    first, *later = (club.play_round() for _ in range(3))
    table = next(table for table in first["tables"] if names_at(first, table)[0] == "A")
    loser = names_at(first, table)[1]

    club.result(first, table, *table["scores"])
    corrected = club.result(first, table, scores=[0, 30], note="Swapped")["tables"][table["number"] - 1]

    [fix] = corrected["corrections"]
    assert (fix["from"], fix["to"], fix["note"]) == ([11, 5], [0, 30], "Swapped")
    assert fix["by"]["id"] == club.organiser.id
    assert club.ok("GET", "/rounds")["results"][1:] == later
    assert dict(club.standings("points"))["A"] == 2
    assert [winner["name"] for winner in club.read()["winners"]] == [club.standings()[0][0]] != ["A"]
    assert loser in names_at(first, corrected)
    assert_documented(corrected, "CompetitionTable")


def test_a_result_is_corrected_only_so_often():
    club = Club.with_cards("AB")
    round = club.next()
    for score in range(21):
        club.result(round, round["tables"][0], score, 0)

    response = club.request("POST", "/rounds/1/tables/1/result", {"scores": [0, 1]})

    assert problem(response) == (409, "too_many_corrections")


def test_no_shows_lose_by_a_whole_match_and_two_of_them_earn_nothing():
    club = Club.with_cards("ABCD")
    round = club.next()

    club.result(round, round["tables"][0], forfeited=[0])
    one, both = club.result(round, round["tables"][1], forfeited=[0, 1])["tables"]

    assert (one["scores"], one["points"], one["winner"]) == ([0, 11], [0, 1], 1)
    assert (both["scores"], both["points"], both["winner"]) == ([0, 0], [0, 0], None)


def test_when_everybody_withdraws_it_finishes_with_its_round():
    club = Club.with_cards("ABC")
    round = club.next()
    for name in "ABC":
        club.ok("DELETE", club.entry_path(name))
    assert club.read()["status"] == "running"

    club.result(round, round["tables"][0], 11, 0)

    assert club.read()["status"] == "finished"
    assert [withdrawn for _, withdrawn in club.standings("withdrawn")] == [True] * 3


def test_it_takes_two_to_start_and_a_round_to_finish():
    club = Club.with_cards("A")

    assert problem(club.request("POST", "/rounds")) == (409, "too_few_entries")
    assert problem(club.request("POST", "/finish")) == (409, "not_started")
    assert club.ok("POST", "/cancel")["status"] == club.ok("POST", "/cancel")["status"] == "cancelled"


@pytest.mark.parametrize(
    "path", ["/rounds/0", "/rounds/2", f"/rounds/{10**30}", "/rounds/1/hands/1", "/bracket"]
)
def test_what_is_not_there_is_not_found(path):
    club = Club.with_cards("AB")
    club.next()

    assert problem(club.request("GET", path)) == (404, "not_found")
    assert club.request("POST", f"/rounds/1/tables/{10**30}/result", {"scores": [1, 0]}).status_code == 404


def test_groups_play_all_and_their_leaders_play_a_knockout():
    club = Club.with_cards("ABCDEFG", system="round_robin", groups=2)
    assert problem(club.request("POST", "/knockout")) == (409, "not_finished")
    met = [pair for _ in range(3) for pair in pairs(club.play_round())]
    assert sorted(met) == sorted("".join(two) for group in ("ADE", "BCFG") for two in combinations(group, 2))
    assert club.standings("group", "rank")[2:4] == [("E", 1, 3), ("B", 2, 1)]

    final = club.ok("POST", "/knockout", {"leaders": 2})

    assert club.ok("POST", "/knockout")["id"] == club.read()["knockout"] == final["id"]
    club.path = f"/competitions/{final['id']}"
    assert sorted(pairs(club.play_round())) == ["AC", "BD"]
    assert pairs(club.play_round()) == ["AB"]
    assert [rank for _, rank in club.standings("rank")] == [1, 2, 3, 3]


def test_a_pair_is_not_entered_again_the_other_way_round_but_may_be_renamed_so():
    club = Club.with_cards(["Rossi & Bianchi"])

    assert problem(club.request("POST", "/entries", {"name": "Bianchi e Rossi"})) == (409, "entry_name_taken")
    club.ok("PATCH", club.entry_path("Rossi & Bianchi"), {"name": "Bianchi & Rossi"})


def test_a_round_robin_takes_no_latecomer_and_a_withdrawal_is_a_bye():
    club = Club.with_cards("ABCD", system="round_robin")
    club.play_round()
    club.ok("DELETE", club.entry_path("D"))

    assert problem(club.request("POST", "/entries", {"name": "E"})) == (409, "entries_closed")
    assert sorted(byes(club.play_round()) + byes(club.play_round())) == ["B", "C"]


def test_a_knockout_is_seeded_needs_winners_and_keeps_those_who_went_on():
    club = Club.with_cards("BCDEA", system="knockout")
    club.ok("PATCH", club.entry_path("A"), {"seed": 1})
    first = club.next()
    assert (pairs(first), sorted(byes(first))) == (["DE"], ["A", "B", "C"])
    result = "/rounds/1/tables/1/result"
    assert problem(club.request("POST", result, {"scores": [7, 7]})) == (422, "needs_winner")
    club.ok("POST", result, {"scores": [7, 11]})
    club.ok("POST", result, {"scores": [11, 7]})

    assert pairs(club.play_round()) == ["AD", "BC"]

    assert problem(club.request("POST", result, {"scores": [7, 11]})) == (409, "bracket_moved_on")
    club.ok("POST", result, {"scores": [11, 8]})
    club.ok("DELETE", club.entry_path("A"))
    assert byes(club.next()) == ["B"]
    bracket = club.ok("GET", "/bracket")
    assert [len(round["ties"]) for round in bracket["rounds"]] == [4, 2, 1]
    assert bracket["rounds"][0]["ties"][1]["scores"] == [11, 8]
    assert club.standings("rank")[:2] == [("B", 1), ("A", 2)]
    assert_documented(bracket, "Bracket")


@pytest.mark.parametrize(("language", "separator", "half"), [("en", ",", "0.5"), ("it", ";", "0,5")])
def test_spreadsheets_keep_names_as_text_and_numbers_as_numbers(language, separator, half):
    guarded = ["=1+1", "+39", "-x", "@sum", "007", "1/2", "5 maggio", "VERO"]
    plain = ['Nicolò; "Nico", 7', "Marco 2", "7 Bello"]
    club = Club.with_cards(guarded + plain)
    round = club.next()
    club.result(round, round["tables"][0], 5, 5)
    club.result(round, round["tables"][1], 3, 11)

    def sheet(name):
        content = Caller().get(f"{club.path}/{name}.csv?lang={language}").content
        assert content.startswith(b"\xef\xbb\xbf")
        rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator))
        assert len({len(row) for row in rows}) == 1
        return rows[1:]

    standings, results = sheet("standings"), sheet("results")
    assert {row[1] for row in standings} == {*plain, *(f"'{name}" for name in guarded)}
    assert {half, "-8"} <= {cell for row in standings for cell in row[4:7]}
    assert [row[4:8] for row in results[:3]] == [["5", "5", half, half], ["3", "11", "0", "1"], [""] * 4]
    assert len(results) == 6
