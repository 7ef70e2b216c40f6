"""Competitions whose matches are played here: entering, seating, and results that come by themselves."""

from dataclasses import replace
from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from games.live import publishing
from games.live.messages import RoundNotice
from games.models import Match
from games.play import deals
from games.records.checking import check
from games.records.parsing import parse_record
from games.rules.cards import DECK
from games.rules.options import OPTIONS
from tests.games.replays.documented import assert_documented
from tests.support.callers import Caller, problem
from tests.support.rigging import let_time_run_out
from tests.tournaments.competitions.club import Club, byes, pairs
from tournaments.competitions import matches, rounds
from tournaments.models import Fixture
from tournaments.ratings import tasks as rating_tasks

pytestmark = pytest.mark.usefixtures("db")
SCOPONE = {"format": "scopone"}


def with_pairs(*two_names, **terms):
    club = Club(rules=SCOPONE, **terms)
    for first, second in two_names:
        club.enter(second, code=club.enter(first)["code"])
    return club


def test_a_round_seats_everyone_tells_them_and_waits_for_them_to_arrive(monkeypatch):
    club, sent = with_pairs("AB", "CD"), []
    monkeypatch.setattr(publishing, "send", sent.append)

    [table] = club.next()["tables"]

    view = club.people["D"].view({"id": table["match"]})
    assert [(seat["name"], seat["side"]) for seat in view["seats"]] == [
        ("A", 0),
        ("C", 1),
        ("B", 0),
        ("D", 1),
    ]
    assert (view["kind"], view["competition"], view["status"]) == ("tournament", club.id, "playing")
    assert datetime.fromisoformat(view["deadline"]) > timezone.now() + timedelta(seconds=75)
    assert club.people["D"].ok("GET", club.path)["me"]["match"] == view["id"]
    ended = club.resign(table)
    notices = [each for each in sent if isinstance(each, RoundNotice)]
    assert [(each.status, len(each.players)) for each in notices] == [("running", 5), ("finished", 5)]
    assert club.standings("points", "difference") == [("A & B", 1, 11), ("C & D", 0, -11)]
    assert problem(club.people["A"].post(f"/matches/{ended['id']}/rematch")) == (409, "no_rematch")
    assert not Fixture.objects.exists()


def test_entering_takes_the_invite_and_codes_are_for_their_own_people(anyone):
    club = Club(rules=SCOPONE)
    ada, bea, cleo = map(club.guest, ("Ada", "Bea", "Cleo"))
    assert problem(club.request("POST", "/entries", {"invite": "NO"}, ada)) == (403, "wrong_invite")
    assert problem(club.request("POST", "/entries", {}, club.organiser.new_bot()))[0] == 403

    entry = club.enter("Ada", invite=club.invite.lower(), name="Lupi")

    assert club.enter("Ada") == entry
    assert (ada.ok("GET", club.path)["invite"], bea.ok("GET", club.path)["invite"]) == (club.invite, None)
    assert entry["code"] not in str([bea.ok("GET", club.path), club.read()])
    found = anyone.ok("GET", f"/competition-invites/{entry['code']}")
    assert (found["id"], found["joining"]["name"], found["invite"]) == (club.id, "Lupi", None)
    assert_documented(found, "CompetitionInvite")
    assert anyone.get(f"/competition-invites/{club.invite}/qr.svg")["Content-Type"] == "image/svg+xml"
    club.enter("Bea")
    assert [each["name"] for each in club.enter("Bea", code=entry["code"])["players"]] == ["Ada", "Bea"]
    assert club.read()["entry_count"] == 1
    assert problem(club.request("POST", "/entries", {"code": entry["code"]}, cleo)) == (409, "entry_full")
    code = {"code": club.enter("Cleo")["code"]}
    assert problem(club.request("POST", "/entries", code, bea)) == (409, "already_entered")
    club.ok("POST", "/cancel")
    assert anyone.get(f"/competition-invites/{club.invite}").status_code == 404


def test_those_who_came_alone_are_paired_up_and_one_left_over_sits_out():
    club = Club.online("ABCDE", rules=SCOPONE)

    club.ok("POST", "/pairs", {"entries": [club.entry("A")["id"], club.entry("E")["id"]]})
    twice = {"entries": [club.entry("B")["id"]] * 2}
    assert problem(club.request("POST", "/pairs", twice)) == (409, "cannot_pair")
    club.ok("POST", "/pairs")

    round = club.next()
    assert (pairs(round), round["byes"]) == (["A & EB & C"], [])
    assert club.entry("D")["seed"] is None


def test_a_substitute_takes_over_from_the_next_round_and_the_entry_keeps_its_points():
    club = with_pairs("AB", "CD")
    old = club.enter("A")
    club.resign(club.next()["tables"][0])
    players = f"{club.path}/entries/{old['id']}/players"

    new = club.people["A"].ok("DELETE", f"{players}/{club.people['B'].id}")

    assert problem(club.people["A"].request("DELETE", f"{players}/{club.people['A'].id}")) == (
        409,
        "last_player",
    )
    assert problem(club.request("POST", "/entries", {"code": old["code"]}, club.people["B"]))[0] == 403
    club.enter("Z", code=new["code"])
    assert [caller.name for caller in club.seated(club.next()["tables"][0])] == list("ACZD")
    assert club.standings("points")[0] == ("A & Z", 1)


def test_an_organiser_is_given_a_substitutes_code_until_the_place_is_taken():
    club = with_pairs("AB", "CD")
    club.next()

    freed = club.ok("DELETE", f"{club.entry_path('A & B')}/players/{club.people['B'].id}")

    assert [each["code"] for each in club.read()["entries"]] == [freed["code"], None]
    assert freed["code"] not in str(club.people["C"].ok("GET", club.path))
    club.enter("Z", code=freed["code"])
    assert club.entry("A & Z")["code"] is None


@pytest.mark.parametrize(
    ("who", "query", "left"),
    [("A", "", ["B"]), ("A", "?pair=true", []), ("Host", "", []), ("Host", "?pair=false", ["B"])],
)
def test_a_player_leaves_their_pair_or_withdraws_it(who, query, left):
    club = Club(rules=SCOPONE)
    club.people["Host"] = club.organiser
    entry = club.enter(who)
    club.enter("B", code=entry["code"])

    club.people[who].ok("DELETE", f"{club.path}/entries/{entry['id']}{query}")

    assert [each["name"] for each in club.read()["entries"]] == left


def test_namesakes_are_numbered_as_they_came_and_keep_their_numbers():
    club = Club(system="round_robin")
    for key, name in enumerate(["Marco", "marco", "Marco (2)", "Anna"]):
        club.people[key] = Caller.guest(name)
        club.enter(key)
    club.ok("PATCH", club.entry_path("marco (3)"), {"seed": 1})
    round = club.next()
    assert list(round["names"].values()) == ["marco (3)", "Anna", "Marco (1)", "Marco (2)"]
    club.result(round, round["tables"][0], 11, 10)
    club.result(round, round["tables"][1], 5, 5)
    club.ok("POST", "/finish")
    assert club.winners() == ["marco (3)"]

    final = club.knockout(leaders=2, chosen=[club.entry("Marco (2)")["id"]])

    assert [(each["name"], each["typed_name"]) for each in final.read()["entries"]] == [
        ("marco (3)", ""),
        ("Marco (2)", ""),
    ]


def test_whoever_leaves_comes_back_to_the_same_entry_unless_an_organiser_removed_it():
    club = Club.online("ABC")
    club.next()
    entry = club.entry_path("C")

    club.people["C"].ok("DELETE", club.path + entry)
    assert club.enter("C")["id"] == club.entry("C")["id"]
    assert ("C", 1, False) in club.standings("byes", "withdrawn")

    club.ok("DELETE", entry)
    club.people["C"].ok("DELETE", club.path + entry)
    assert problem(club.request("POST", "/entries", {}, club.people["C"])) == (403, "removed_by_organiser")


@pytest.mark.parametrize(("present", "points"), [("A", [1, 0]), ("", [0, 0])])
def test_a_no_show_forfeits_and_is_left_out_of_the_next_draw(present, points):
    club = Club.online("ABCD")
    tables = club.next()["tables"]
    table = next(each for each in tables if club.seated(each)[0].name == "A")
    people, match = club.seated(table), {"id": table["match"]}

    while (view := people[0].view(match))["status"] == "playing":
        people[0].move(view) if present and view["legal"] else let_time_run_out(view)

    assert club.ok("GET", "/rounds/1")["tables"][table["number"] - 1]["points"] == points
    club.resign(next(each for each in tables if each != table))
    assert club.entry(people[1].name)["withdrawn_because"] == "no_show"
    assert len(club.next()["names"]) == 2 + len(present)


@pytest.mark.parametrize("present", ["A", "B", "C", "D", "AB"])
def test_a_pair_that_is_not_all_there_wins_nothing_whichever_clock_runs_out_first(present):
    club = Club(rules=SCOPONE, rated=True, system="knockout")
    club.people = {name: Caller.registered(name * 2) for name in "ABCD"}
    for first, second in "AB", "CD":
        club.enter(second, code=club.enter(first)["code"])
    match = {"id": club.next()["tables"][0]["match"]}

    while (view := club.organiser.view(match))["status"] == "playing":
        mover = club.people[name := view["seats"][view["turn"]]["name"][0]]
        mover.move(mover.view(match)) if name in present else let_time_run_out(view)

    rating_tasks.sweep()
    rating, whole = club.organiser.ok("GET", f"/matches/{match['id']}/rating"), present == "AB"
    assert club.ok("GET", "/rounds/1")["tables"][0]["forfeited"] == ([1] if whole else [0, 1])
    assert [each["withdrawn"] for each in club.read()["entries"]] == [not whole, True]
    assert club.winners() == ["AA & BB"] * whole
    assert rating["reason"] == (None if whole else "nobody_came")


def test_a_deleted_account_forfeits_and_leaves_no_name_and_its_partner_can_go_on():
    club = with_pairs("AB", "CD")
    club.people["A"].ok("PATCH", club.path + club.entry_path("A & B"), {"name": "Anna and Bruno"})
    club.next()

    club.people["A"].delete_account()

    assert club.standings("points") == [("C & D", 1), ("B", 0)]
    assert problem(club.request("POST", "/rounds")) == (409, "too_few_entries")
    club.people["B"].delete_account()
    assert club.entry("Deleted player")["withdrawn_because"] == "departed"
    assert club.read()["status"] == "finished"


def test_when_its_last_organiser_is_deleted_it_runs_by_itself_or_is_cancelled(anyone, sweep):
    running = Club.online("AB")
    waiting, shared = Club(running.organiser), Club(running.organiser)
    heir = Caller.registered()
    shared.add_organiser(heir)
    running.resign(running.next()["tables"][0])

    running.organiser.delete_account()
    sweep(after=61)

    assert anyone.ok("GET", running.path)["round"] == 2
    assert anyone.ok("GET", waiting.path)["status"] == "cancelled"
    assert heir.ok("GET", shared.path)["me"]["owner"]


def test_it_starts_at_its_time_and_rounds_follow_by_themselves(sweep):
    soon = (timezone.now() + timedelta(minutes=5)).isoformat()
    club = Club.online("AB", starts_at=soon, pause_seconds=30, rounds=2)
    empty = Club.online("C", starts_at=soon)
    sweep(after=200)
    assert club.read()["status"] == "waiting"

    sweep(after=301)
    club.resign(club.ok("GET", "/rounds/1")["tables"][0])
    sweep()
    assert club.read()["round"] == 1
    sweep(after=31)
    club.resign(club.ok("GET", "/rounds/2")["tables"][0])

    assert club.read()["status"] == "finished"
    missed = empty.read()
    assert (missed["status"], missed["next_round_at"]) == ("waiting", None)
    assert abs(datetime.fromisoformat(missed["missed_start"]) - datetime.fromisoformat(soon)).seconds < 1
    assert empty.ok("PATCH", "", {"starts_at": soon})["missed_start"] is None


def test_a_round_that_a_crash_left_half_dealt_is_finished_by_the_sweep(sweep, monkeypatch):
    club = Club.online("ABCDEF")
    monkeypatch.setattr(matches, "TABLES_A_STEP", 1)
    rounds.start_next(club.id)
    matches._deal_some(club.id)
    assert Match.objects.count() == 1

    sweep()
    sweep()

    assert len({table["match"] for table in club.ok("GET", "/rounds/1")["tables"]} - {None}) == 3
    assert Match.objects.count() == 3


def test_a_rated_match_counts_as_played_whatever_an_organiser_enters():
    club = Club(rated=True)
    assert problem(club.request("POST", "/entries", {"invite": club.invite}, club.guest("G")))[0] == 422
    for name in ("Ada", "Bea"):
        club.people[name] = Caller.registered(name)
        club.enter(name)
    round = club.next()
    [table] = round["tables"]

    club.result(round, table, 0, 11)
    club.ok("POST", "/cancel")
    club.resign(table, seat=1)
    rating_tasks.sweep()

    rating = club.organiser.ok("GET", f"/matches/{table['match']}/rating")
    assert [(each["name"], each["change"]) for each in rating["changes"]] == [("Ada", 20), ("Bea", -20)]
    assert club.standings("points")[0] == ("Bea", 1)


def test_a_correction_leaves_the_record_and_a_result_by_hand_calls_off_an_unrated_match():
    club = Club.online("ABCD", rules={"hands": 1})
    round = club.next()
    played, stuck = round["tables"]
    view = club.play(played)
    record = club.organiser.ok("GET", f"/matches/{view['id']}/record")

    club.result(round, played, 50, 0)
    tables = club.result(round, stuck, forfeited=[1])["tables"]

    assert club.organiser.ok("GET", f"/matches/{view['id']}/record") == record
    assert [len(each["corrections"]) for each in tables] == [1, 0]
    assert tables[0]["corrections"][0]["from"] == view["scores"]
    assert club.organiser.view({"id": stuck["match"]})["called_off"]["reason"] == "decided"
    assert [club.ok("GET", f"/matches/{each['match']}") for each in tables] == tables


@pytest.fixture
def mirrored(monkeypatch):
    """Every hand has the same deck, and the deal alternates, so each two hands are level."""
    monkeypatch.setattr(deals, "shuffle", lambda *_: DECK[::3] + DECK[1::3] + DECK[2::3])


def test_a_level_match_is_a_draw_but_in_a_knockout_it_plays_on(mirrored):
    swiss, knockout = (Club.online("AB", rules={"hands": 2}, system=each) for each in ("swiss", "knockout"))

    drawn, decided = (club.play(club.next()["tables"][0]) for club in (swiss, knockout))

    assert (drawn["winner"], swiss.standings("points")) == (None, [("A", 0.5), ("B", 0.5)])
    assert (decided["rules"]["hands"], len(decided["results"])) == (3, 3)
    assert knockout.read()["winners"][0]["name"] == "AB"[decided["winner"]]
    check(parse_record(knockout.organiser.ok("GET", f"/matches/{decided['id']}/record")))


def test_a_knockout_that_is_level_after_the_most_hands_goes_on_in_another_match(mirrored, monkeypatch):
    monkeypatch.setitem(OPTIONS, "hands", replace(OPTIONS["hands"], values=range(1, 3)))
    club = Club.online("AB", rules={"hands": 2}, system="knockout")
    level = club.play(club.next()["tables"][0])

    [table] = club.ok("GET", "/rounds/1")["tables"]
    decider = club.play(table)

    assert (level["winner"], table["earlier_matches"], table["scores"]) == (None, [level["id"]], None)
    scores = club.ok("GET", "/rounds/1")["tables"][0]["scores"]
    assert scores == [sum(each) for each in zip(level["scores"], decider["scores"], strict=True)]
    assert club.read()["status"] == "finished"


def test_a_knockout_of_leaders_keeps_their_players_and_takes_nobody_else():
    club = Club.online("ABC", rounds=1, public=True)
    round = club.next()
    club.resign(round["tables"][0])

    club.path = "/competitions/" + club.ok("POST", "/knockout", {"leaders": 2, "name": "Final"})["id"]

    assert problem(club.request("POST", "/entries", {"invite": club.read()["invite"]}, club.people["B"])) == (
        409,
        "entries_closed",
    )
    assert not club.read()["entries_open"]
    assert [caller.name for caller in club.seated(club.next()["tables"][0])] == ["A", *byes(round)]


def test_a_table_shows_its_running_score_as_a_spectator_is_told_it(anyone):
    club = Club.online("AB", rules={"hands": 2})
    [table] = club.next()["tables"]
    assert table["running"] == {"scores": [0, 0], "hand": 1}
    version = club.read()["version"]

    club.play(table, 36)

    view = anyone.view({"id": table["match"]})
    [table] = anyone.ok("GET", f"{club.path}/rounds/1")["tables"]
    assert table["running"] == {"scores": view["scores"], "hand": view["hand"]["number"]}
    assert (table["running"]["hand"], table["scores"], club.read()["version"]) == (2, None, version)
    club.resign(table)
    assert club.rounds()[0]["tables"][0]["running"] is None
