"""Who sees a club, and who runs it."""

import re

import pytest
from django.db import transaction

from tests.support.callers import PASSWORD, Caller, problem
from tests.support.routes import operations
from tests.tournaments.clubs.secretary import Secretary
from tournaments.clubs.models import Club
from tournaments.competitions.models import Competition

pytestmark = pytest.mark.django_db


def ask(caller, method, path):
    with transaction.atomic():
        response = caller.request(method, path)
        answer = response.status_code, response.getvalue().decode()
        transaction.set_rollback(True)
    return answer


@pytest.fixture
def club():
    club = Secretary(["Zanzotto", "B"])
    club.order(["Zanzotto", "B"])
    club.played = club.evening([["Zanzotto"], "B"], reporting="players")
    club.played.next()
    club.ok("POST", "/staff")
    return club


def routes_in(club):
    names = {"club_id": club.id, "season_id": club.season_id, "competition_id": club.played.id}
    names |= {"member_id": club.ids(["Zanzotto"])[0], "entry_id": club.played.entry("B")["id"]}
    names |= {"player_id": club.caller.id, "round": 1, "table": 1, "hand": 1, "match_id": "none"}
    found = [
        (method, path.format(**names))
        for method, path in operations()
        if re.search("{(club|season|competition)_id}", path)
    ]
    assert len(found) > 40
    return found


def test_to_an_outsider_all_of_a_private_club_is_as_if_it_did_not_exist(club, ada, staff):
    wrong_key = f"?key={Secretary('', caller=staff).key}&key=%C3%A8&key="
    for method, path in routes_in(club):
        unknown = re.sub(f"{club.id}|{club.season_id}|{club.played.id}", "x" * 16, path)
        answer = ask(ada, method, unknown)
        assert answer[0] == 404
        assert ask(ada, method, path) == ask(staff, method, path + wrong_key) == answer, (method, path)
    for path in "/clubs", "/competitions", "/honours", f"/players/{club.caller.id}/placings":
        assert ada.ok("GET", path)["results"] == []


def test_the_link_and_membership_let_one_read_but_give_no_power_and_no_code(club, ada):
    whole, member = club.ok("GET"), club.claim("B")
    secrets = whole["key"], whole["staff_code"], club.members()["Zanzotto"]["code"]
    for caller, query in (ada, f"?key=old&key={club.key}"), (member, ""):
        answers = {route: ask(caller, route[0], route[1] + query) for route in routes_in(club)}

        assert {method for (method, _), (status, _) in answers.items() if status < 300} == {"GET"}
        assert sum("Zanzotto" in text for _, text in answers.values()) >= 8
        assert not [route for route, (_, text) in answers.items() if any(each in text for each in secrets)]
    assert member.id not in ada.get(f"{club.path}?key={club.key}").content.decode()
    club.ok("POST", "/key")
    assert problem(ada.get(f"{club.season_path}?key={club.key}")) == (404, "not_found")


def test_an_evenings_invite_opens_that_evening_alone(club, ada):
    evening = club.evening(play="online")
    assert problem(ada.request("POST", f"{evening.path}/entries", {"invite": club.played.invite}))[0] == 404

    too_long = ada.request("POST", f"{evening.path}/entries", {"invite": evening.invite, "name": "x" * 101})
    assert list(too_long.json()["errors"]) == ["name"]

    ada.ok("POST", f"{evening.path}/entries", {"invite": evening.invite})

    assert ada.ok("GET", evening.path)["me"]["entry"]
    assert [ada.get(path).status_code for path in (club.path, club.season_path, club.played.path)] == [
        404
    ] * 3


def test_making_a_club_private_takes_its_competitions_and_matches_with_it(anyone, client):
    club = Secretary("", public=True)
    evening = club.evening(play="online", public=True)
    evening.enter("Ada"), evening.enter("Bea")
    [table] = evening.next()["tables"]
    assert [each["id"] for each in anyone.ok("GET", "/clubs")["results"]] == [club.id]
    assert b"Circolo" in client.get(f"/club/{club.id}").content

    club.ok("PATCH", body={"public": False})

    assert anyone.ok("GET", "/clubs")["results"] == anyone.ok("GET", "/competitions")["results"] == []
    assert anyone.get(evening.path).status_code == 404
    assert not anyone.ok("GET", f"/matches/{table['match']}")["public"]
    assert b"Circolo" not in client.get(f"/club/{club.id}").content
    assert problem(evening.request("PATCH", body={"public": True})) == (409, "club_private")


def test_the_staff_organise_every_evening_for_as_long_as_they_are_staff(club, ada):
    code = club.ok("GET")["staff_code"]
    assert problem(ada.post(f"/club-invites/{code}/accept")) == (403, "forbidden")
    colleague = club.add_staff()
    assert problem(Caller.registered().post(f"/club-invites/{code}/accept")) == (404, "not_found")
    theirs = colleague.ok("POST", "/competitions", {"name": "Cup", "club": club.id})
    assert colleague.ok("GET", club.played.path)["me"]["organiser"]
    assert problem(club.request("DELETE", f"/staff/{club.caller.id}", by=colleague)) == (
        403,
        "not_club_owner",
    )

    expel = f"/competitions/{theirs['id']}/organisers/{club.caller.id}"
    assert problem(colleague.request("DELETE", expel)) == (409, "staff_organise")
    seen = f"{club.path}?key={club.key}", f"/club-invites/{club.members()['B']['code']}"

    club.ok("DELETE", f"/staff/{colleague.id}")

    for path in *seen, f"/competition-invites/{theirs['invite']}":
        assert colleague.get(path).status_code == 404
    assert colleague.get(f"/competitions/{theirs['id']}").status_code == 404
    assert club.caller.ok("GET", f"/competitions/{theirs['id']}")["me"]["owner"]
    assert problem(club.request("DELETE", "/staff/me")) == (409, "last_staff")


def test_a_club_outlives_its_founders_account(club):
    colleague = club.add_staff()
    club.ok("PATCH", body={"public": True})

    club.caller.ok("DELETE", "/me", {"password": PASSWORD})
    assert colleague.ok("GET", club.path)["me"]["owner"]
    assert colleague.ok("GET", club.played.path)["status"] == "running"

    colleague.ok("DELETE", "/me", {"password": PASSWORD})
    assert not Club.objects.get().public


def test_deleting_a_club_takes_its_results_only_when_asked_and_never_online_ones(club):
    online = club.evening(play="online")
    online.enter("Ada"), online.enter("Bea")
    online.next()
    assert problem(club.request("DELETE")) == (409, "club_in_use")

    club.ok("DELETE", "?with_results=true")

    assert list(Competition.objects.values_list("id", "club", "season")) == [(online.id, None, None)]
    assert not Club.objects.exists()


def test_one_person_runs_ten_clubs(settings):
    settings.THROTTLE, founder = True, Caller.registered()

    statuses = [founder.request("POST", "/clubs", {"name": "Circolo"}).status_code for _ in range(11)]

    assert statuses == [201] * 10 + [409]


def test_a_guest_organiser_runs_one_evening_and_nothing_else_of_the_club(club):
    helper = Caller.registered()
    club.played.add_organiser(helper)

    assert helper.ok("PATCH", club.played.path, {"name": "Cup", "season": club.season_id})["name"] == "Cup"
    assert problem(helper.request("PATCH", club.played.path, {"season": None})) == (403, "not_club_staff")
    assert problem(helper.post(f"{club.played.path}/repeat")) == (403, "not_club_staff")
    assert problem(helper.get(club.path)) == (404, "not_found")


def test_a_reply_with_the_key_is_never_compressed(club, anyone, monkeypatch):
    monkeypatch.setattr("games.core.http.compression.SMALLEST_BYTES", 1)
    gzip = {"Accept-Encoding": "gzip"}

    assert "Content-Encoding" not in club.caller.get(club.path, headers=gzip)
    assert "Content-Encoding" in anyone.get(f"{club.path}?key={club.key}", headers=gzip)
