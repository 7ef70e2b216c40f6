"""Duplicate: every table gets the same cards, and nothing carries one from table to table."""

import random
import re

import pytest
import time_machine
from django.db import transaction
from django.utils import timezone

from games.models import Hand, Match, SharedDeals
from games.records.checking import check
from games.records.parsing import parse_record
from games.rules.deal import shuffle
from games.rules.options import PRESETS, Rules
from tests.games.replays.documented import assert_documented
from tests.support.callers import Caller, problem
from tests.support.rigging import let_time_run_out
from tests.support.routes import operations
from tests.support.view_streams import data_of, next_event, stream_for
from tests.tournaments.competitions.club import Club
from tournaments.competitions.systems import round_robin

pytestmark = pytest.mark.usefixtures("db")


def duplicate(names, hands=2, **terms):
    club = Club.online(names, rules={"hands": hands}, duplicate=True, public=True, **terms)
    return club, *club.next()["tables"]


def everything_told(caller, club, table):
    """By every route that reads, and every one that names the table's match, with each of its players."""
    match, people = table["match"], club.seated(table)
    names = {"match_id": match, "competition_id": club.id, "round": 1, "code": club.invite, "format": "scopa"}
    requests = {
        (method, path.format(**names, player_id=one.id, opponent=other.id, hand=hand))
        for method, path in operations()
        if set(re.findall(r"{(\w+)}", path)) <= {*names, "player_id", "opponent", "hand"}
        if method == "GET" or "{match_id}" in path
        if path not in ("/rules", "/record-schema")
        for one, other in (people, people[::-1])
        for hand in (1, 2)
    }
    requests |= {("GET", f"/players/{people[0].id}/matches?result={each}") for each in ("win", "loss")}
    told = {"stream": next_event(stream_for(caller, {"id": match}))}
    for method, path in requests:
        body = {"ply": 0, "card": "7D"} if "/moves" in path else {"ply": 0} if "/branch" in path else None
        response = caller.request(method, path, body)
        told[method, path] = response.status_code, response.get("ETag"), response.getvalue()
    return told


def admin_pages(browser, club, table):
    paths = ["games/match/", f"games/match/{table['match']}/change/", "competitions/competition/"]
    paths += [f"competitions/competition/{club.id}/change/"]
    pages = [browser.get(f"/admin/{path}") for path in paths]
    assert {page.status_code for page in pages} == {200}
    return [re.sub(r'value="\w{64}"', "", page.text) for page in pages]


@pytest.mark.parametrize("moves", [40, 72])
def test_nothing_that_others_are_told_depends_on_a_tables_cards(operator, moves):
    club, watched, other = duplicate("ABCDE")
    callers = [club.seated(other)[0], club.people["E"], club.organiser, Caller()]

    def world(seed):
        dice = random.Random(seed)
        decks = ["".join(shuffle(Rules(), dice)) for _ in range(2)]
        with transaction.atomic():
            SharedDeals.objects.update(hands=list(enumerate(decks)))
            Hand.objects.filter(match=watched["match"]).update(dealer=0, deck=decks[0])
            Match.objects.filter(id=watched["match"]).update(turn=1, version=2)
            played = club.play(watched, moves)
            told = [everything_told(caller, club, watched) for caller in callers]
            pages = admin_pages(operator, club, watched)
            transaction.set_rollback(True)
        return (played["scores"], played["winner"]), told, pages

    with time_machine.travel(timezone.now(), tick=False):
        (outcome, *first), (other_outcome, *second) = world(2), world(3)

    assert outcome[0] != other_outcome[0]
    assert moves < 72 or outcome[1] != other_outcome[1]
    assert first == second
    assert (
        operator.get("/admin/competitions/competition/?past__shared_deals__hands__0__0=1").status_code == 400
    )


def test_tables_share_decks_and_dealers_but_no_salt_and_all_opens_when_the_round_ends(anyone):
    club, first, second = duplicate("ABCD")
    finished = club.play(first)
    player, path = club.seated(first)[0], f"/matches/{first['match']}"
    stream = stream_for(anyone, finished)
    sealed = data_of(next_event(stream))

    assert (sealed["hand"], sealed["previous"], sealed["results"]) == (None, None, [])
    assert (sealed["sealed"], sealed["scores"], sealed["winner"]) == (True, [0, 0], None)
    assert player.view({"id": second["match"]})["hand"] is None
    for route in ("record", "replay", "replay/1", "review"):
        assert problem(player.get(f"{path}/{route}")) == (409, "round_sealed")
    assert problem(player.post(f"{path}/branch", {"ply": 0})) == (409, "round_sealed")
    assert player.get(f"/players/{player.id}/matches/export").getvalue() == b""
    assert problem(club.seated(second)[0].post(f"/matches/{second['match']}/hint")) == (
        403,
        "hint_not_allowed",
    )
    assert [(each["done"], each["scores"]) for each in club.ok("GET", "/rounds/1")["tables"]] == [
        (True, None),
        (False, None),
    ]

    club.play(second)

    opened = data_of(next_event(stream))
    assert opened["version"] > sealed["version"]
    assert (opened["results"], opened["scores"]) == (finished["results"], finished["scores"])
    records = [anyone.ok("GET", f"/matches/{each['match']}/record") for each in (first, second)]
    for record in records:
        check(parse_record(record))
    deals = [[(hand["dealer"], hand["deck"]) for hand in record["hands"]] for record in records]
    assert deals[0] == deals[1]
    assert len({hand["salt"] for record in records for hand in record["hands"]}) == 4
    assert anyone.ok("GET", f"/players/{player.id}")["formats"][0]["matches"] == 1
    again = club.next()["tables"][0]
    assert Hand.objects.get(match=again["match"]).deck != "".join(deals[0][0][1])


def test_each_hand_has_a_page_and_the_standings_are_its_scores_summed():
    club, *tables = duplicate("ABCDEFG")
    club.play(tables[0])
    for caller in club.seated(tables[1]) * 72:
        if (view := caller.view({"id": tables[1]["match"]}))["legal"]:
            caller.move(view, view["legal"][-1])
    club.play(tables[2], 40)
    assert problem(club.request("GET", "/rounds/1/hands/1")) == (409, "round_sealed")
    club.resign(tables[2], seat=0)

    pages = [club.ok("GET", f"/rounds/1/hands/{number}") for number in (1, 2)]

    margins = [each["points"][0] - each["points"][1] for each in pages[0]["tables"]]
    mean = sum(margins) / 3
    assert [each["scores"][0] for each in pages[0]["tables"]] == pytest.approx(
        [each - mean for each in margins]
    )
    given_up = pages[1]["tables"][2]
    assert (given_up["points"], given_up["ply"]) == (None, 36)
    assert given_up["scores"] == pytest.approx([-22 - pages[1]["mean_margin"], 0])
    summed = dict.fromkeys((row["entry"] for row in club.read()["standings"]), 0)
    for table in (table for page in pages for table in page["tables"]):
        for entry, score in zip(table["entries"], table["scores"], strict=True):
            summed[entry] += score
    assert {row["entry"]: row["points"] for row in club.read()["standings"]} == pytest.approx(summed)
    record = club.organiser.ok("GET", f"/matches/{tables[0]['match']}/record")
    for seat, cards in enumerate(pages[0]["held"]):
        assert set(cards) == {move["card"] for move in record["hands"][0]["moves"] if move["seat"] == seat}
    assert_documented(pages[1], "DuplicateHand")


def test_a_result_entered_by_hand_stands_in_for_a_tables_hands():
    club, first, second = duplicate("ABCD", hands=1)
    one, other = club.play(first)["scores"]

    round = club.result({"number": 1}, second, 4, 0)

    assert round["tables"][1]["points"] == [4 - (one - other), one - other - 4]
    assert club.organiser.view({"id": second["match"]})["status"] == "aborted"
    assert not Match.objects.filter(sealed=True).exists()
    assert club.ok("GET", "/rounds/1/hands/1")["tables"][1]["ply"] is None


def test_a_corrected_score_is_on_the_hands_page_and_a_corrected_forfeit_counts():
    club, first, second = duplicate("ABCD", hands=1)
    one, other = club.play(first)["scores"]
    club.play(second)

    club.result({"number": 1}, first, other + 9, one)
    club.result({"number": 1}, second, forfeited=[0])

    page, mean = club.ok("GET", "/rounds/1/hands/1"), one - other
    assert [(each["entered"], each["forfeited"], each["round_points"]) for each in page["tables"]] == [
        ([other + 9, one], [], [9 - 2 * mean, 2 * mean - 9]),
        (None, [0], [-22 - mean, 0]),
    ]
    assert_documented(page, "DuplicateHand")


def test_a_resigners_penalty_is_in_nobodys_tie_break():
    club, first, second = duplicate("ABCD", hands=1)
    stayed, resigned = (each.name for each in club.seated(first))
    club.resign(first, seat=1)
    club.play(second)

    rows = {name: figures for name, *figures in club.standings("points", "opponents_points")}
    mean = club.ok("GET", "/rounds/1/hands/1")["mean_margin"]
    assert (rows[stayed], rows[resigned]) == ([0, 0], [-22 + mean, 0])


def test_a_round_robins_final_standings_follow_strength():
    club = Club.online("ABCDEF", rules={"hands": 1}, duplicate=True, system="round_robin")
    strength = dict(zip("ABCDEF", (0, 0, 3, 0, 3, 4), strict=True))
    for luck in (2, -1, 0, 3, 1):
        club.play_round(
            **{
                one + other: (5 + strength[one] + luck, 5 + strength[other])
                for one, other in round_robin.fixtures([list(strength)], club.read()["round"] + 1)
            }
        )

    assert dict(club.standings("points")) == {name: 6 * each - 10 for name, each in strength.items()}
    assert club.winners() == ["F"]
    assert any(adjustment for _, adjustment in club.standings("adjustment"))


def test_cancelling_stops_every_table_before_it_shows_any():
    club, first, _ = duplicate("ABCD", hands=1)
    club.play(first)

    club.ok("POST", "/cancel")

    assert sorted(Match.objects.values_list("status", "sealed")) == [("aborted", False), ("finished", False)]


def test_a_stand_in_plays_from_its_own_seat_and_its_move_shows_nowhere_else(anyone):
    club, first, _ = duplicate("ABCD")

    let_time_run_out({"id": first["match"]})

    assert club.seated(first)[0].view({"id": first["match"]})["hand"]["log"][0]["auto"]
    assert anyone.view({"id": first["match"]})["hand"] is None


def test_nobody_gets_a_second_seat_in_a_round_by_changing_entry():
    club = Club(rules={"format": "scopone", "hands": 1}, duplicate=True)
    entries = [club.enter(name) for name in "ACEG"]
    for name, entry in zip("BDFH", entries, strict=True):
        club.enter(name, code=entry["code"])
    club.next()
    mover = club.people["A"]
    assert club.enter("A")["id"] == entries[0]["id"]
    mine = mover.ok("GET", club.path)["me"]["match"]
    host = next(name for name in "CEG" if club.people[name].ok("GET", club.path)["me"]["match"] != mine)
    theirs = entries["ACEG".index(host)]

    club.ok("DELETE", f"/entries/{entries[0]['id']}/players/{mover.id}")
    freed = club.people[host].ok(
        "DELETE", f"{club.path}/entries/{theirs['id']}/players/{club.people[chr(ord(host) + 1)].id}"
    )
    club.enter("A", code=freed["code"])

    assert mover.ok("GET", club.path)["me"]["match"] == mine
    assert mover.view({"id": club.people[host].ok("GET", club.path)["me"]["match"]})["hand"] is None


@pytest.mark.parametrize(
    "rules",
    [
        PRESETS["escoba"],
        PRESETS["pigliatutto"],
        {"primiera": "partial", "low_table_redeal": True},
    ],
    ids=["escoba", "pigliatutto", "the rest"],
)
def test_house_rules_are_played_at_every_table_and_their_records_verify(rules, anyone):
    club = Club.online(["Ada", "Bea", "Cleo", "Dora"], rules=rules | {"hands": 1}, duplicate=True, rounds=1)
    tables = club.next()["tables"]
    for table in tables:
        club.play(table)

    records = [anyone.ok("GET", f"/matches/{table['match']}/record") for table in tables]
    for record in records:
        check(parse_record(record))
        assert record["rules"] == Rules().to_dict() | rules | {"hands": 1}
    assert records[0]["hands"][0]["deck"] == records[1]["hands"][0]["deck"]
    assert club.read()["status"] == "finished"
