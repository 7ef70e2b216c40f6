"""The roster: pasting, claiming, renaming, merging and erasing."""

import json

import pytest
from django.apps import apps
from django.core import serializers

from tests.support.callers import PASSWORD, Caller, problem
from tests.tournaments.clubs.secretary import SCOPONE, Secretary

pytestmark = pytest.mark.django_db


def everything_stored():
    models = [
        model for label in ("clubs", "competitions") for model in apps.get_app_config(label).get_models()
    ]
    return "".join(serializers.serialize("json", model.objects.all()) for model in models)


def test_a_pasted_roster_adds_each_person_once():
    club = Secretary(["Mario Rossi"])
    text = "Nome\tCognome\tTelefono\nMario\tRossi\t333 1234567\nBea\tNeri\t333 7654321"

    assert club.ok("POST", "/members/paste", {"text": text})["new"] == ["Bea Neri"]
    assert club.ok("POST", "/members/paste", {"text": "Neri Bea e Ugo\nUgo & Zoe"})["new"] == ["Ugo", "Zoe"]
    assert list(club.members()) == ["Bea Neri", "Mario Rossi", "Ugo", "Zoe"]
    assert problem(club.request("POST", "/members", {"name": "UGO"})) == (409, "member_name_taken")
    assert problem(club.request("POST", "/members", {"name": "Ida & Eva"})) == (422, "not_one_person")


def test_two_columns_with_no_heading_may_be_one_person_or_two():
    club, body = Secretary(""), {"text": "Mario\tRossi\nBea\tNeri"}

    assert club.request("POST", "/members/paste", body).json()["field_errors"][0]["code"] == "unclear_columns"
    assert club.ok("POST", "/members/paste", body | {"columns": [[1, 2]]})["new"] == [
        "Mario Rossi",
        "Bea Neri",
    ]


def test_a_name_is_claimed_once_with_its_results(ada, bea):
    club = Secretary("AB")
    club.order("AB")
    member, other = club.members().values()
    typed = f"/club-invites/{member['code'][:6].lower()}-{member['code'][6:]}"
    assert bea.ok("GET", typed)["member"] == member | {"code": None}

    for _ in range(2):
        seen = ada.ok("POST", f"{typed}/accept")

    assert (seen["me"]["member"], seen["key"]) == (member["id"], None)
    assert [each["code"] for each in seen["members"]] == [None, None]
    assert ada.ok("GET", f"{club.path}/members/{member['id']}")["seasons"][0]["points"] == 2
    assert problem(bea.post(f"{typed}/accept")) == (404, "not_found")
    assert problem(ada.post(f"/club-invites/{other['code']}/accept")) == (409, "already_member")
    club.ok("DELETE", f"/members/{member['id']}/player")
    assert problem(ada.post(f"{typed}/accept")) == problem(ada.get(club.path)) == (404, "not_found")


def test_a_guest_who_logs_in_takes_their_name_along():
    club, account = Secretary("A"), Caller.registered()

    club.claim("A").ok("POST", "/tokens", {"username": account.name, "password": PASSWORD})

    assert club.members()["A"]["player"]["id"] == account.id


def test_renaming_and_merging_reach_past_entries(ada):
    club = Secretary(["Rossi", "Rossi M.", "M. Rosi", "Bea"])
    first = club.order(["Rossi M. & Rossi", "Bea & Ugo"], "2026-10-01")["competition"]
    second = club.order(["M. Rosi & Bea", "Rossi & Ugo"], "2026-10-08")["competition"]
    club.claim("M. Rosi", ada)

    def merge(name, into):
        return club.request("POST", club.member_path(name) + "/merge", {"into": club.ids([into])[0]})

    assert problem(merge("Rossi", "Rossi M.")) == (409, "cannot_merge")
    assert merge("M. Rosi", "Rossi M.").json()["player"]["id"] == ada.id
    club.ok("PATCH", club.member_path("Rossi"), {"name": "Anna Rossi"})

    assert club.points() == {"Rossi M.": 4, "Anna Rossi": 3, "Bea": 3, "Ugo": 2}
    winners = [ada.ok("GET", f"/competitions/{each}")["winners"][0]["name"] for each in (first, second)]
    assert winners == ["Rossi M. & Anna Rossi", "Rossi M. & Bea"]


@pytest.mark.parametrize("how", ["by the staff", "by the member", "with the account"])
def test_an_erased_name_is_nowhere_and_moves_nobody(how):
    club = Secretary(["Zanzotto", "B", "C", "D"])
    evening, team = (club.evening([["Zanzotto", "B"], "CD"], rules=SCOPONE) for _ in range(2))
    team.ok("PATCH", team.entry_path("Zanzotto & B"), {"name": "Zanzotto's lot"})
    round = evening.play_round()
    evening.result(round, round["tables"][0], scores=[11, 6], note="Zanzotto counted again")
    evening.knockout(leaders=2)
    member, path, before = club.claim("Zanzotto", Caller.guest()), club.member_path("Zanzotto"), club.points()

    if how == "with the account":
        member.ok("DELETE", "/me")
    else:
        (member if how == "by the member" else club.caller).ok("POST", f"{club.path}{path}/erase")
        assert problem(member.get(club.path)) == (404, "not_found")

    assert "Zanzotto" not in everything_stored()
    assert member.id not in everything_stored()
    before["#1"] = before.pop("Zanzotto")
    assert club.points() == before
    assert [each.read()["entries"][0]["name"] for each in (evening, team)] == ["#1 & B"] * 2
    assert list(club.members()) == ["B", "C", "D"]


def test_a_name_with_no_results_is_simply_removed():
    club = Secretary("AB")
    path = club.member_path("A")

    club.ok("POST", f"{path}/erase")

    assert problem(club.request("GET", path)) == (404, "not_found")


def test_the_download_has_my_clubs_and_results_and_no_secret():
    club = Secretary("AB")
    club.order("AB")
    code = club.members()["B"]["code"]
    club.claim("B", club.caller)

    text = club.caller.get("/me/export").getvalue().decode()

    [membership], [staffed] = (json.loads(text)[part] for part in ("club_memberships", "clubs_staffed"))
    assert (membership["name"], [each["rank"] for each in membership["entries"]]) == ("B", [2])
    assert staffed == {"club": club.id, "club_name": "Circolo"}
    assert club.key not in text
    assert code not in text


def test_a_claim_and_its_end_reach_whoever_polls_an_evening(ada):
    club = Secretary("A", public=True)
    evening, members = club.evening(), []
    tag = ada.get(evening.path)["ETag"]

    for change in lambda: club.claim("A", ada), lambda: club.ok("DELETE", club.member_path("A") + "/player"):
        change()
        response = ada.get(evening.path, headers={"If-None-Match": tag})
        tag = response["ETag"]
        members.append(response.json()["me"]["member"])

    assert members == [*club.ids("A"), None]
