"""A league: every fixture drawn at once, and played in any order."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.core import signals
from games.live import publishing
from games.live.messages import RoundNotice
from games.models import Match
from tests.games.replays.documented import assert_documented
from tests.support.callers import Caller, problem
from tests.support.rigging import let_time_run_out
from tests.tournaments.competitions.club import Club, names_at, pairs
from tournaments.competitions.readiness import READY_SECONDS

pytestmark = pytest.mark.usefixtures("db")


class League(Club):
    def __init__(self, **terms):
        super().__init__(league=True, **terms)

    def draw(self):
        self.next()
        self.fixtures = {
            pair: (round, table)
            for round in self.rounds()
            for pair, table in zip(pairs(round), round["tables"], strict=True)
        }
        return self

    def table(self, pair):
        round, table = self.fixtures[pair]
        return self.ok("GET", f"/rounds/{round['number']}")["tables"][table["number"] - 1]

    def win(self, *winners_first):
        for names in winners_first:
            round, table = self.fixtures["".join(sorted(names))]
            self.result(round, table, *((11, 5) if names_at(round, table)[0] == names[0] else (5, 11)))

    def say(self, name, pair, method="PUT"):
        round, table = self.fixtures[pair]
        path = f"/rounds/{round['number']}/tables/{table['number']}/ready"
        return self.request(method, path, by=self.people[name])

    def deal(self, pair):
        for name in pair:
            assert self.say(name, pair).status_code == 200
        return self.table(pair)


def test_results_come_in_any_order_and_the_last_ends_it_with_one_notice(monkeypatch):
    club, sent, began = League.with_cards("ABCD", points=[3, 1, 0]), [], timezone.now()
    monkeypatch.setattr(publishing, "send", sent.append)

    def caught_up():
        [(_, notices)] = signals.rounds_asked.send(None, player_ids=[club.organiser.id], since=began)
        return [(each.round, each.status) for each in notices]

    club.draw()
    assert list(club.fixtures) == ["AD", "BC", "AC", "BD", "AB", "CD"]
    assert problem(club.request("POST", "/rounds")) == (409, "round_in_play")
    club.win("AB", "CD", "BD", "BC", "AC")

    assert [each["status"] for each in club.rounds()] == ["playing", "finished", "finished"]
    assert [club.read()[each] for each in ("round", "round_in_play", "winners")] == [3, True, []]
    assert caught_up() == [(1, "running")]
    club.win("AD")

    assert club.standings("points") == [("A", 9), ("B", 6), ("C", 3), ("D", 0)]
    assert club.winners() == ["A"]
    told = [(each.round, each.status) for each in sent if isinstance(each, RoundNotice)]
    assert told == caught_up() == [(1, "running"), (3, "finished")]


def test_groups_of_two_sizes_lead_to_a_knockout_and_a_rest_earns_nothing():
    club = League.with_cards("ABCDE", groups=2).draw()
    assert sorted(club.fixtures) == ["AD", "AE", "BC", "DE"]
    assert {points for _, points in club.standings("points")} == {0}

    club.win("AD", "AE", "BC", "DE")

    assert [each["name"] for each in club.knockout(leaders=1).read()["entries"]] == ["A", "B"]


def test_a_withdrawn_entry_keeps_its_results_and_forfeits_the_rest():
    club = League.with_cards("ABCD").draw()
    club.win("DA")

    club.withdraw("DC")

    assert [club.table(pair)["walkover"] for pair in ("AD", "BD", "AB")] == [False, True, False]
    assert club.table("CD")["forfeited"] == [0, 1]
    club.win("CB")  # it had been played after all
    assert not club.table("BC")["walkover"]
    club.win("AB")
    assert dict(club.standings("points")) == {"A": 2, "B": 1, "C": 1, "D": 1}
    assert club.winners() == ["A"]


def test_an_entry_that_comes_back_has_its_fixtures_again():
    club = League.with_cards("ABCD").draw()
    stamps = {club.table("BD")["stamp"]}
    club.withdraw("CD")
    stamps.add(club.table("BD")["stamp"])

    club.ok("POST", f"{club.entry_path('D')}/rejoin")
    club.win("AB")

    assert dict(club.standings("points")) == {"A": 2, "B": 1, "C": 0, "D": 1}
    assert [each["status"] for each in club.rounds()] == ["playing", "playing", "finished"]
    club.win("DB")
    assert (club.table("BD")["corrections"], club.table("BD")["stamp"] in stamps) == ([], False)


def test_the_whole_draw_is_taken_back_until_there_is_a_result():
    club = League.with_cards("ABCDE").draw()
    club.withdraw("E")

    club.ok("DELETE", "/rounds/2")

    assert (club.read()["status"], club.rounds()) == ("waiting", [])
    club.draw().win("AD")
    assert len(club.fixtures) == 6
    assert problem(club.request("DELETE", "/rounds/3")) == (409, "draw_stands")


def test_it_can_be_finished_early_and_a_late_result_still_moves_the_winner():
    club = League.with_cards("ABC").draw()
    club.win("AB")

    club.ok("POST", "/finish")

    assert {each["status"] for each in club.rounds()} == {"finished"}
    assert (club.winners(), club.read()["round_in_play"]) == (["A"], False)
    club.win("CA", "CB")
    assert club.winners() == ["C"]


def test_too_many_fixtures_are_refused_and_a_start_by_the_clock_is_left_to_the_organisers(sweep):
    soon = (timezone.now() + timedelta(minutes=1)).isoformat()
    club = League.with_cards([f"Team {number}" for number in range(65)], starts_at=soon)
    assert problem(club.request("POST", "/rounds")) == (409, "league_too_large")

    sweep(after=120)

    read = club.read()
    assert (read["status"], read["next_round_at"], bool(read["missed_start"])) == ("waiting", None, True)


def test_online_a_match_is_dealt_only_while_both_are_ready():
    club = League.online("ABC").draw()
    assert problem(club.say("C", "AB")) == (403, "not_your_table")
    club.say("A", "AB")
    version = club.read()["version"]
    assert_documented(club.say("A", "AB").json(), "CompetitionRound")
    assert (club.table("AB")["ready"], club.read()["version"]) == ([club.people["A"].id], version)

    with time_machine.travel(timezone.now() + timedelta(seconds=READY_SECONDS + 1)):
        club.say("B", "AB")
        assert club.table("AB")["ready"] == [club.people["B"].id]
        club.say("B", "AB", "DELETE")
        club.say("A", "AB")
        assert not Match.objects.exists()
        table = club.deal("AB")

    me = club.people["B"].ok("GET", club.path)["me"]
    assert (me["round"], me["table"], me["match"]) == (club.fixtures["AB"][0]["number"], 1, table["match"])
    assert (table["ready"], Match.objects.count()) == ([], 1)
    club.resign(table)
    assert club.people["B"].ok("GET", club.path)["me"]["match"] is None
    assert club.standings("points")[0] == ("A", 1)


def test_whoever_is_ready_at_two_tables_is_dealt_in_at_one():
    club = League.online("ABC").draw()
    club.say("A", "AC")

    table = club.deal("AB")

    club.say("C", "AC")
    assert problem(club.say("A", "AC")) == (409, "already_playing")
    assert club.table("AC")["match"] is None
    club.resign(table)
    assert club.deal("AC")["match"]


def test_a_substitute_plays_the_fixtures_that_are_left():
    club = League(rules={"format": "scopone"})
    for first, second in "AB", "CD":
        entry = club.enter(second, code=club.enter(first)["code"])
    [pair] = club.draw().fixtures
    for name in "ABD":
        club.say(name, pair)
    freed = club.ok("DELETE", f"/entries/{entry['id']}/players/{club.people['D'].id}")
    club.enter("E", code=freed["code"])

    club.say("C", pair)
    assert club.table(pair)["match"] is None
    club.say("E", pair)

    assert [each.name for each in club.seated(club.table(pair))] == list("ACBE")


def test_a_no_show_loses_one_match_and_a_deleted_account_holds_nobody_up():
    club = League.online("ABC").draw()
    match = {"id": club.deal("AB")["match"]}
    while (view := club.people["A"].view(match))["status"] == "playing":
        club.people["A"].move(view) if view["legal"] else let_time_run_out(view)
    assert not club.entry("B")["withdrawn"]
    club.deal("BC")

    club.people["C"].delete_account()

    assert (club.read()["status"], club.winners()) == ("finished", ["A"])


@pytest.mark.parametrize(("rated", "status"), [(False, "aborted"), (True, "playing")])
def test_a_match_in_play_stops_an_early_finish_and_if_rated_outlasts_the_league(rated, status):
    club = League(rated=rated)
    club.people = {name: Caller.registered(name * 2) for name in "ABC"}
    for name in "ABC":
        club.enter(name, invite=club.invite, name=name)
    match = {"id": club.draw().deal("AB")["match"]}
    assert problem(club.request("POST", "/finish")) == (409, "round_in_play")
    if rated:
        assert problem(club.request("DELETE", "/rounds/1")) == (409, "draw_rated")
    club.say("C", "AC")

    club.ok("POST", "/cancel")

    view = club.organiser.view(match)
    assert (view["rated"], view["status"]) == (rated, status)
    assert (club.table("AC")["ready"], problem(club.say("C", "AC"))) == ([], (409, "competition_over"))


def test_a_score_on_the_wrong_fixture_is_cleared_unless_it_has_changed_or_the_league_is_over(anyone):
    league = League.with_cards("ABC", reporting="players").draw()
    round, table = league.fixtures["AB"]
    path = f"/rounds/{round['number']}/tables/{table['number']}/result"
    league.win("AB")
    assert problem(league.request("DELETE", f"{path}?stamp={table['stamp']}")) == (409, "result_changed")

    for _ in range(2):
        cleared = league.ok("DELETE", f"{path}?stamp={league.table('AB')['stamp']}")

    assert (cleared["status"], {points for _, points in league.standings("points")}) == ("playing", {0})
    assert league.table("AB")["stamp"] != table["stamp"]
    assert anyone.ok("GET", f"/score-sheets/{table['code']}")["state"] == "open"
    league.win("BA", "BC", "AC")
    assert league.winners() == ["B"]
    assert problem(league.request("DELETE", path)) == (409, "result_stands")


def test_whoever_has_begun_another_timed_match_is_no_longer_ready():
    club = League.online("AB").draw()
    club.say("A", "AB")
    elsewhere = club.people["A"].create(turn_seconds=30)

    club.say("B", "AB")

    assert (club.table("AB")["match"], club.table("AB")["ready"]) == (None, [club.people["B"].id])
    assert problem(club.say("A", "AB")) == (409, "already_playing")
    club.people["A"].ok("POST", f"/matches/{elsewhere['id']}/resign")
    assert club.deal("AB")["match"]
