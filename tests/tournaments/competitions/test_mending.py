"""The migrations that mend what 1.1.0 stored, on rows that are put as it left them."""

from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from games.accounts.models import Player
from tests.tournaments.competitions.club import Club
from tests.tournaments.competitions.searching import tables_holding
from tournaments.competitions.models import Competition, Entry, FormerMember
from tournaments.ratings import totals
from tournaments.ratings.models import Rivalry


def mend(migration="0003_mend_privacy"):
    for step in import_module(f"tournaments.competitions.migrations.{migration}").Migration.operations:
        step.code(apps, None)


def ranked_as_released(club, **ranks):
    for name, rank in ranks.items():
        Entry.objects.filter(competition=club.id, name=name).update(rank=rank, standing=None)
    Competition.objects.update(leaders=None)
    mend("0007_store_final_standings")


def test_a_finished_round_robin_keeps_the_order_that_its_tie_breaks_gave(db):
    club = Club.with_cards("ABCD", system="round_robin")
    scores = {**dict.fromkeys(("AD", "BC", "DB", "AB"), (11, 10)), "CA": (11, 0)}
    club.play_round(**scores), club.play_round(**scores)
    club.withdraw("D")
    club.play_round(**scores)
    final = club.knockout(leaders=2)
    final.ok("POST", "/cancel")

    ranked_as_released(club, A=1, C=2, B=3, D=4)

    assert (club.winners(), final.read()["leaders"]) == (["A"], 2)
    assert club.standings("points", "opponents_points", "meetings", "decided_by")[:2] == [
        ("A", 2, 4, None, "opponents_points"),
        ("C", 2, 3, None, "opponents_points"),
    ]


@pytest.mark.parametrize(
    ("withdrawn", "winners", "ranks"), [("CDB", ["A"], [1, 2, 3, 3]), ("", [], [2, 2, 3, 3])]
)
def test_a_knockouts_false_winners_are_corrected(db, withdrawn, winners, ranks):
    club = Club.with_cards("ABCD", system="knockout")
    club.play_round()
    club.withdraw(withdrawn)
    club.ok("POST", "/finish")

    ranked_as_released(club, A=1, B=1, C=3, D=3)

    assert (club.winners(), [rank for _, rank in club.standings("rank")]) == (winners, ranks)


def test_absentees_lose_their_first_place(db):
    club = Club.with_cards("ABC", rounds=1)
    club.next()
    club.ok("POST", "/rounds/1/tables/1/result", {"forfeited": [0, 1]})

    ranked_as_released(club, C=1, A=2, B=2)

    assert (club.winners(), set(Entry.objects.values_list("rank", flat=True))) == ([], {None})


def test_the_matches_of_a_competition_that_was_made_private_are_hidden(anyone):
    club = Club.online("AB", public=True)
    [table] = club.next()["tables"]
    club.resign(table)
    Competition.objects.update(public=False)
    Rivalry.objects.update(parts=None)

    mend()

    assert anyone.view({"id": table["match"]})["competition"] is None
    assert anyone.ok("GET", f"/players/{club.people['A'].id}/matches")["results"] == []
    assert totals.rebuild(write=False) == 0


def test_an_entry_loses_the_name_of_a_deleted_player_who_had_left_it(db):
    club = Club(rules={"format": "scopone"}, rounds=1, public=True)
    for first, second in "AB", "CD":
        club.enter(second, code=club.enter(first, name=f"Team{first}")["code"])
    round = club.next()
    for first, substitute in "AE", "CF":
        entry = club.ok("DELETE", f"{club.entry_path(f'Team{first}')}/players/{club.people[first].id}")
        club.enter(substitute, code=Entry.objects.get(id=entry["id"]).code)
    club.result(round, round["tables"][0], 11, 0)
    club.result(round, round["tables"][0], scores=[11, 1], note="TeamA asked")
    club.knockout()
    FormerMember.objects.all().delete(), Entry.objects.update(source=None)
    Player.objects.filter(id=club.people["A"].id).update(deleted_at=timezone.now())

    mend()

    assert tables_holding("TeamA") == []
    assert Entry.objects.filter(name="TeamC").count() == 2
    assert [each.player_id for each in FormerMember.objects.all()] == [club.people["C"].id]
