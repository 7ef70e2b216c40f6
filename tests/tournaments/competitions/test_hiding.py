"""A private competition's id opens all of it, so only its own people are told that."""

import pytest

from games.live.views import ViewStream, read_views
from tests.support.callers import Caller, problem
from tests.tournaments.competitions.club import Club
from tests.tournaments.competitions.searching import replies, telling
from tournaments.ratings import totals

pytestmark = pytest.mark.django_db
ADMIN = "/admin/competitions/competition/"


def streamed(match, player=None):
    stream = ViewStream(match, player and player.id, None)
    return read_views({match: [stream]}, {})[stream].view


@pytest.mark.parametrize("hidden_by", ["nobody", "organiser", "staff"])
def test_no_route_leads_an_outsider_to_a_private_competition(hidden_by, operator):
    club = Club.online("ABCD", name="Secret", rounds=1, rules={"hands": 1}, public=hidden_by != "nobody")
    played, resigned = club.next()["tables"]
    club.play(played), club.resign(resigned)
    final = club.knockout(name="Final")
    final.ok("PATCH", "", {"public": True})
    stranger, ada = Caller.registered(), club.people["A"]
    stranger.ok("PUT", f"/me/following/{ada.id}")
    before = {
        path: {"If-None-Match": stranger.get(path)["ETag"]}
        for path in (final.path, f"/matches/{played['match']}")
    }

    if hidden_by == "organiser":
        club.ok("PATCH", "", {"public": False})
    elif hidden_by == "staff":
        for action, each in ("unlist", club), ("allow_public", final):
            operator.post(ADMIN, {"action": action, "_selected_action": [each.id]})
    if hidden_by != "nobody":
        final.ok("PATCH", "", {"public": True})  # it went private with the other

    people = [ada.id, club.organiser.id]
    known = {"player_id": people, "opponent": [each.id for each in club.people.values()]}
    known["competition_id"] = [final.id]
    found = replies(stranger, match_id=[played["match"]], **known)
    assert telling(found, club.id, club.invite, "Secret", resigned["match"]) == []
    assert stranger.ok("GET", f"/players/{ada.id}/matches")["results"] == []
    assert stranger.ok("GET", f"/players/{ada.id}")["head_to_head"] == []
    assert totals.rebuild(write=False) == 0
    assert streamed(played["match"])["competition"] is None
    cached = {stranger.get(path, headers=tag).status_code for path, tag in before.items()}
    assert cached == {304 if hidden_by == "nobody" else 200}
    seated = club.seated(played)[0]
    assert (
        seated.view({"id": played["match"]})["competition"] == ada.ok("GET", final.path)["source"] == club.id
    )
    assert streamed(played["match"], seated)["competition"] == club.id


def test_a_match_in_play_is_hidden_and_shown_again_with_its_competition(anyone):
    club = Club.online("AB", public=True)
    [table] = club.next()["tables"]
    match, history = {"id": table["match"]}, f"/players/{club.people['A'].id}/matches"
    assert anyone.view(match)["competition"] == club.id

    club.ok("PATCH", "", {"public": False})
    club.play(table, 2)
    assert anyone.view(match)["competition"] is None
    club.resign(table)
    club.ok("POST", "/cancel")
    assert anyone.ok("GET", history)["results"] == []

    club.ok("PATCH", "", {"public": True})
    assert [each["competition"] for each in anyone.ok("GET", history)["results"]] == [club.id]
    assert totals.rebuild(write=False) == 0


def test_a_public_competition_does_not_lead_to_its_private_knockout(anyone):
    club = Club.with_cards("AB", rounds=1, public=True)
    club.play_round()
    final = club.knockout()

    final.ok("PATCH", "", {"public": False})

    assert telling(replies(anyone, competition_id=[club.id]), final.id) == []
    assert club.read()["knockout"] == final.id


@pytest.mark.parametrize("by_staff", [False, True])
def test_hiding_a_competition_hides_the_knockout_that_shows_its_names(by_staff, operator, anyone):
    club = Club.with_cards("AB", rounds=1, public=True)
    club.play_round()
    final = club.knockout()
    assert len(anyone.ok("GET", "/competitions")["results"]) == 2

    if by_staff:
        operator.post(ADMIN, {"action": "unlist", "_selected_action": [club.id]})
    else:
        club.ok("PATCH", "", {"public": False})

    assert anyone.ok("GET", "/competitions")["results"] == []
    assert final.request("PATCH", "", {"public": True}).status_code == (403 if by_staff else 200)


def test_what_staff_hid_stays_private_with_its_knockout_until_they_allow_otherwise(operator):
    club = Club.with_cards("AB", rounds=1, public=True)
    club.play_round()
    chosen = {"_selected_action": [club.id]}

    operator.post(ADMIN, chosen | {"action": "unlist"})

    for each in club, club.knockout():
        assert problem(each.request("PATCH", "", {"public": True})) == (403, "hidden_by_staff")
    club.ok("PATCH", "", {"name": "Politer", "public": False})
    operator.post(ADMIN, chosen | {"action": "allow_public"})
    assert not club.read()["public"]
    assert club.ok("PATCH", "", {"public": True})["public"]
