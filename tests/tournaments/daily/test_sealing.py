"""Until its day ends, nothing of a deal reaches anyone who has not played it out."""

import json
import re
from datetime import timedelta
from itertools import product

import pytest
from django.db import transaction
from django.test import Client

from bots.coach.reviews.models import HandReview
from games.accounts.models import Player
from games.models import Hand, Match, Move, SharedDeals
from games.play.game import load
from games.rules.cards import DECK
from scopa_service.web.previews import SCREENS
from tests.support.callers import Caller, problem
from tests.support.routes import operations
from tests.support.view_streams import data_of, next_event, stream_for
from tests.tournaments.daily.playing import NOON, TODAY, begin, day, finish, play
from tournaments.daily import tasks
from tournaments.daily.models import Attempt, Deal, Tally

SEALED = (409, "round_sealed")
RECORD_ROUTES = ("record", "replay", "replay/1", "review")
CSRF_TOKEN = re.compile(r'value="\w{64}"')
ABOUT_NO_MATCH = ("/openapi", "/docs", "/schemas")
BODIES = {"branch": {"ply": 0}, "moves": {"ply": 0, "card": "7D"}, "phrases": {"phrase": "hello"}}


def every_reply(caller, match, owner):
    """To each route that can be asked for with what is known, and to each change that names the match."""
    known = {"match_id": [match["id"]], "player_id": [owner.id], "format": ["scopa"], "hand": [1, 3]}
    found = {}
    for method, route in operations():
        names = re.findall(r"{(\w+)}", route)
        if route.endswith("/events") or route.startswith(ABOUT_NO_MATCH):
            continue
        if method == "GET" or "match_id" in names:
            for chosen in product(*(known.get(name, ()) for name in names)):
                path = route.format(**dict(zip(names, chosen, strict=True)))
                with transaction.atomic():
                    response = caller.request(method, path, BODIES.get(path.rpartition("/")[2]))
                    text = response.getvalue().decode()
                    transaction.set_rollback(True)
                found[method, path] = (response.status_code, response.headers.get("ETag"), text)
    found["stream"] = next_event(stream_for(caller, match))
    return found


def pages(admin, match):
    paths = ["/admin/games/match/", f"/admin/games/match/{match['id']}/change/", "/daily"]
    paths += [f"/{screen}/{match['id']}" for screen in SCREENS]
    return {path: CSRF_TOKEN.sub("", admin.get(path).text) for path in paths}


def swap_the_play(match, other):
    """Gives a finished match another's cards, moves and score."""
    for model in (Hand, Move):
        model.objects.filter(match=match["id"]).delete()
        model.objects.filter(match=other).update(match=match["id"])
    Match.objects.filter(id=match["id"]).update(scores=[40, 0], winner=0)
    Attempt.objects.filter(match=match["id"]).update(margin=40)
    Tally.objects.update(margin=40)
    Deal.objects.update(par=[{"margin": 30, "moves": []}] * 3)
    for shared in SharedDeals.objects.all():
        shared.hands[1:] = [[dealer, "".join(DECK), "0" * 32] for dealer, *_ in shared.hands[1:]]
        shared.save()


def test_no_reply_to_one_who_has_not_finished_depends_on_the_cards(ada, bea, anyone, staff, clock):
    finished, quitter = finish(ada), Caller.guest()
    tasks.sweep()
    assert HandReview.objects.exists()
    play(begin(bea), 5)
    quitter.ok("POST", f"/matches/{begin(quitter)['id']}/resign")
    other = play(Caller.guest().create("me", "easy", rules={"hands": 3}))["id"]
    clock.move_to(NOON + timedelta(hours=11, minutes=59), tick=False)
    outsiders, admin = (anyone, staff, bea, quitter), Client()
    admin.force_login(Player.objects.get(id=staff.id))

    def told():
        return [pages(admin, finished), *(every_reply(each, finished, ada) for each in outsiders)]

    before, own = told(), ada.ok("GET", f"/matches/{finished['id']}/record")
    swap_the_play(finished, other)

    assert ada.ok("GET", f"/matches/{finished['id']}/record")["hands"] != own["hands"]
    for now, then in zip(told(), before, strict=True):
        assert now == then
    assert before[-1]["GET", "/me/export"][0] == 200
    for hand in own["hands"]:
        assert hand["salt"] not in str(before)


@pytest.mark.parametrize("resigns", [False, True])
def test_a_seat_has_no_record_of_a_deal_that_it_has_not_played_out(ada, resigns):
    view = play(begin(ada), 40)
    path = f"/matches/{view['id']}"
    if resigns:
        ada.ok("POST", f"{path}/resign")

    assert ada.view(view)["sealed"]
    assert {problem(ada.get(f"{path}/{route}")) for route in RECORD_ROUTES} == {SEALED}
    assert problem(ada.post(f"{path}/review")) == problem(ada.post(f"{path}/branch", {"ply": 0})) == SEALED
    assert ada.get(f"/players/{ada.id}/matches/export").getvalue() == b""
    assert json.loads(ada.get("/me/export").getvalue())["matches"][0]["record"] is None
    assert [day(ada)[name] for name in ("margin", "par", "beaten", "hands")] == [None, None, None, []]


def test_a_deal_in_play_is_offered_to_no_spectator_and_its_finished_hands_stay_shut(ada, anyone):
    view = play(begin(ada), 40)
    assert ada.view(view)["results"]
    Match.objects.update(public=True)  # which no route allows

    assert anyone.ok("GET", "/live")["results"] == []
    assert anyone.ok("GET", f"/players/{ada.id}")["match"] is None
    assert problem(anyone.get(f"/matches/{view['id']}/replay/1")) == SEALED


def test_it_opens_to_its_player_at_the_last_card_and_to_all_at_midnight(ada, bea, anyone, clock):
    view = finish(ada)
    path, hands = f"/matches/{view['id']}", load(view["id"]).hands

    assert ada.post(f"{path}/review").status_code == 202
    for route in RECORD_ROUTES:
        assert "Authorization" in ada.get(f"{path}/{route}")["Vary"]
        assert ada.get(f"{path}/{route}").status_code == 200
        assert problem(anyone.get(f"{path}/{route}")) == SEALED
    assert (ada.view(view)["sealed"], ada.ok("GET", f"{path}/replay")["daily"]) == (False, TODAY)
    for download in ("/me/export", f"/players/{ada.id}/matches/export"):
        assert hands[2].salt in ada.get(download).getvalue().decode()
    assert problem(ada.post(f"{path}/branch", {"ply": 0})) == SEALED
    tag = anyone.get(path)["ETag"]
    assert data_of(next_event(stream_for(bea, view)))["results"] == []

    clock.move_to(NOON + timedelta(hours=12))

    assert len(anyone.ok("GET", path, headers={"If-None-Match": tag})["results"]) == 3
    assert {anyone.get(f"{path}/{route}").status_code for route in RECORD_ROUTES} == {200}
    assert bea.ok("POST", f"{path}/branch", {"ply": 0})["daily"] is None
