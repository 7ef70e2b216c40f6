"""What results and rests are worth: with a competition's own points, rotating partners, or in a league."""

import csv
import io

import pytest

from tests.tournaments.competitions.club import Club, byes, names_at
from tournaments.competitions.systems import standings, swiss
from tournaments.competitions.systems.results import PastRound, TableResult, Worth
from tournaments.competitions.systems.standings import Row

ROTATING, FEDERAL = Worth(rotating=True), Worth(3, 2, 1)


def table(home, away, *scores, worth=ROTATING):
    winner = None if scores[0] == scores[1] else int(scores[1] > scores[0])
    entries, *partners = zip(home, away, strict=True)
    return TableResult(entries, scores, worth.points_for(winner), winner, (), False, *partners)


def results_sheet(club):
    return list(csv.DictReader(io.StringIO(club.request("GET", "/results.csv").content.decode("utf-8-sig"))))


@pytest.mark.parametrize(
    ("winner", "forfeited", "points"),
    [(0, [], (3, 1)), (1, [], (1, 3)), (None, [], (2, 2)), (0, [1], (3, 0)), (None, [0, 1], (0, 0))],
)
def test_a_forfeit_earns_nothing_even_where_a_loss_does(winner, forfeited, points):
    assert FEDERAL.points_for(winner, forfeited) == points


def test_a_rest_is_worth_ones_own_average_and_difference_comes_before_both_opponents_points():
    past = [
        PastRound([table("AB", "CD", 11, 9)], ["E"]),
        PastRound([table("AE", "BC", 11, 3)], ["D"]),
        PastRound([table("BD", "CE", 11, 10)], ["A"]),
    ]

    rows = standings.standings(dict.fromkeys("ABCDE"), past, standings.ROTATING, ROTATING)

    assert [(r.entry, r.played, r.points, r.adjustment, r.difference, r.decided_by) for r in rows] == [
        ("A", 2, 3, 1, 10, None),
        ("B", 3, 2, 0, -5, None),
        ("E", 2, 1.5, 0.5, 7, "difference"),
        ("D", 2, 1.5, 0.5, -1, "difference"),
        ("C", 3, 0, 0, -11, None),
    ]
    # A met C and D, and B and C, whose rests count as draws.
    assert rows[0].opponents_points == 3 * (0 + 1.5 + 2 + 0) / 4
    assert standings.have_won(past[:1], ROTATING) == {"A", "B"}


def test_byes_meetings_and_averages_follow_the_points():
    past = [
        PastRound([table("A", "B", 11, 5, worth=FEDERAL)], ["C"], [("A", "B")]),
        PastRound([table("B", "C", 11, 0, worth=FEDERAL)], ["A"], [("B", "C")]),
        PastRound([table("A", "C", 7, 11, worth=FEDERAL)], ["B"], [("A", "C")]),
    ]

    rows = standings.standings(dict.fromkeys("ABC"), past, standings.ROUND_ROBIN, FEDERAL)

    assert [(row.entry, row.points, row.meetings) for row in rows] == [("B", 7, 4), ("A", 7, 4), ("C", 7, 4)]
    assert {row.opponents_points for row in rows} == {3 * (3 + 1 + 2)}
    assert standings.averages(rows, past, FEDERAL)["B"] == (2, 2.5)


def test_a_swiss_pairs_neighbours_at_the_most_points_that_there_can_be():
    field = [Row(str(at), points=30_000 - 117.5 * at) for at in range(255)]
    field[0].opponents = [field[-1].entry] * 29

    assert swiss.draw(field, 30, 0).tables == [(str(at), str(at + 1)) for at in range(0, 254, 2)]


def test_a_bye_is_a_win_in_the_standings_and_the_sheet(db):
    club = Club.with_cards("ABC", points=[3, 1, 0])

    club.play_round()

    assert club.standings("points") == [("A", 3), ("C", 3), ("B", 0)]
    assert [(row["Table"], row["Points 1"]) for row in results_sheet(club)] == [("1", "3"), ("bye", "3")]


def test_the_sheet_names_both_partners_and_what_a_rest_came_to(db):
    club = Club.with_cards(
        "ABCDE", rules={"format": "scopone"}, partners="rotating", rounds=2, points=[3, 2, 1]
    )
    first = club.next()
    club.result(first, first["tables"][0], 11, 5)
    second = club.next()
    club.result(second, second["tables"][0], 9, 9)

    played, rest, *_ = results_sheet(club)

    sides = zip(first["tables"][0]["entries"], first["tables"][0]["partners"], strict=True)
    assert [played["Entry 1"], played["Entry 2"]] == [" & ".join(map(first["names"].get, s)) for s in sides]
    assert (rest["Entry 1"], rest["Points 1"]) == (*byes(first), "2")
    assert club.read()["status"] == "finished"
    assert (*byes(first), 1, 4, 2) in club.standings("played", "points", "adjustment")


def test_in_a_league_only_what_has_been_played_counts(db):
    club = Club.with_cards("ABCDE", league=True)
    club.next()
    assert {row[1:] for row in club.standings("points", "byes", "rank")} == {(0, 0, 1)}
    last = club.ok("GET", "/rounds/5")
    winner, _ = names_at(last, last["tables"][0])

    club.result(last, last["tables"][0], 11, 5)
    club.ok("POST", "/finish")

    assert [row for row in club.standings("points") if row[1]] == [(winner, 1)]
    assert club.winners() == [winner]
    assert {row["Points 1"] for row in results_sheet(club) if row["Table"] == "bye"} == {"0"}
