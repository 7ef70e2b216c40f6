"""Nobody organises a competition, or plays in one, unless they have said so."""

import pytest

from tests.games.replays.documented import assert_documented
from tests.support.callers import Caller, problem
from tests.tournaments.competitions.club import Club
from tests.tournaments.competitions.searching import replies, telling
from tournaments.competitions import problems
from tournaments.competitions.models import Competition

pytestmark = pytest.mark.django_db


@pytest.fixture
def vera():
    return Caller.registered("Vera")


def invited(caller, **terms):
    club = Club(**terms)
    club.ok("PUT", f"/organisers/{caller.name}")
    return club, f"/organisers/{caller.id}"


def names(people):
    return [each["name"] for each in people]


def test_until_she_accepts_she_is_not_listed_has_no_powers_and_cannot_be_left_in_charge(vera, anyone):
    club, hers = invited(vera, public=True)
    owner = f"/organisers/{club.organiser.id}"

    assert names(club.read()["invited"]) == ["Vera"]
    assert "Vera" not in anyone.get(club.path).content.decode() + anyone.get("/competitions").content.decode()
    seen = vera.ok("GET", club.path)
    assert_documented(seen, "Competition")
    assert (seen["me"]["invited_by"]["id"], seen["invite"]) == (club.organiser.id, None)
    assert problem(club.request("POST", "/cancel", by=vera)) == (403, "not_organiser")
    assert problem(club.request("DELETE", owner)) == (409, "last_organiser")

    for _ in range(2):
        assert club.request("PUT", hers, by=vera).json()["me"]["organiser"]
    assert club.ok("PUT", hers)["invited"] == []
    assert names(club.ok("DELETE", owner)["organisers"]) == ["Vera"]


def test_an_invitation_reaches_only_someone_who_follows_its_sender(vera):
    club, _ = invited(vera, name="Insult")

    assert telling(replies(vera, player_id=[vera.id]), "Insult") == []

    vera.ok("PUT", f"/me/following/{club.organiser.id}")
    assert telling(replies(vera, player_id=[vera.id]), "Insult") == ["/competitions?invited=true"]


@pytest.mark.parametrize("how", ["declined", "withdrawn", "blocked", "sender left"])
def test_an_invitation_that_has_ended_cannot_be_accepted(vera, how):
    club, hers = invited(vera)
    if how == "blocked":
        vera.ok("PUT", f"/me/blocked/{club.organiser.id}")
        assert problem(club.request("PUT", hers)) == (403, "blocked")
    elif how == "sender left":
        club.add_organiser(Caller.registered())
        club.ok("DELETE", f"/organisers/{club.organiser.id}")
    else:
        assert club.request("DELETE", hers, by=vera if how == "declined" else None).status_code == 200

    assert vera.ok("GET", club.path)["me"]["invited_by"] is None
    assert problem(club.request("PUT", hers, by=vera)) == (403, "not_owner")


def test_an_invitation_holds_a_place_but_uses_none_of_her_allowance(vera, settings, monkeypatch):
    monkeypatch.setattr(problems, "MAX_OPEN", 1)
    monkeypatch.setattr(problems, "MAX_ORGANISERS", 2)
    (club, hers), third = invited(vera), Caller.registered()
    settings.THROTTLE = True

    assert vera.post("/competitions", {"name": "Mine"}).status_code == 201
    assert club.request("PUT", hers).status_code == 200
    assert problem(club.request("PUT", f"/organisers/{third.id}")) == (409, "too_many_organisers")


def test_an_organiser_cannot_bring_back_players_who_left():
    club = Club.online("ABCD")
    club.next()
    left, removed = club.entry_path("A"), club.entry_path("B")
    club.request("DELETE", left, by=club.people["A"])
    club.ok("DELETE", removed)

    assert not club.ok("POST", f"{removed}/rejoin")["withdrawn"]
    assert problem(club.request("POST", f"{left}/rejoin")) == (403, "entry_left")
    club.ok("DELETE", left)
    assert club.ok("POST", f"{left}/rejoin")["withdrawn_because"] == "left"
    assert not club.enter("A")["withdrawn"]


def test_a_knockout_is_made_again_without_those_who_left_it_and_never_once_it_has_a_result(vera):
    club = Club.online("ABCD", rounds=1)
    club.add_organiser(vera)
    club.play_round()
    first = club.knockout(leaders=2)
    assert (names(first.read()["entries"])[0], len(first.read()["organisers"])) == ("A", 2)
    first.request("DELETE", first.entry_path("A"), by=club.people["A"])
    first.ok("POST", "/cancel")
    vera.ok("PUT", f"/me/blocked/{club.organiser.id}")

    second = club.knockout(leaders=2, chosen=[club.entry("C")["id"]])

    assert "A" not in names(second.read()["entries"])
    assert names(second.read()["organisers"]) == [club.organiser.name]
    assert Competition.objects.count() == 2
    second.next()
    second.ok("POST", "/cancel")
    third = club.knockout(leaders=3)
    third.play_round()
    third.ok("POST", "/cancel")
    assert problem(club.request("POST", "/knockout")) == (409, "knockout_played")
