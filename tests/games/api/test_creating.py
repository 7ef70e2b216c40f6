import pytest

from games.lobby import tables
from games.models import Hand, Match
from tests.support.callers import Caller, problem


def test_only_the_seats_are_required(ada):
    response = ada.post("/matches", {"seats": ["me", "expert"]})

    view = response.json()
    assert response.status_code == 201
    assert (view["status"], view["seat"], view["scores"], view["ply"]) == ("playing", 0, [0, 0], 0)
    assert [(seat["name"], seat["kind"], seat["side"]) for seat in view["seats"]] == [
        ("Ada", "guest", 0),
        ("expert", "bot", 1),
    ]
    assert view["rules"] == {
        "format": "scopa",
        "players": 2,
        "target": 11,
        "capture": "any",
        "assi": False,
        "re_bello": False,
        "napola": False,
        "final_scopa": False,
    }
    assert (len(view["hand"]["cards"]), view["hand"]["held"], view["hand"]["stock"]) == (3, [3, 3], 30)


def test_players_defaults_to_the_number_of_seats(ada):
    view = ada.create("easy", "easy", "me")

    assert (view["rules"]["players"], view["seat"], view["scores"]) == (3, 2, [0, 0, 0])


def test_decks_salts_and_dealers_vary(ada):
    for _ in range(30):
        ada.create()

    assert (
        Hand.objects.values("deck").distinct().count() == Hand.objects.values("salt").distinct().count() == 30
    )
    assert set(Hand.objects.values_list("dealer", flat=True)) == {0, 1}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "seats: This field is required"),
        ({"seats": ["easy", "easy"]}, 'Exactly one seat must be "me"'),
        ({"seats": ["me", "me"]}, 'Exactly one seat must be "me"'),
        ({"seats": ["me"]}, "at least 2"),
        ({"seats": ["me", "grandmaster"]}, "seats.1: Choose one of: me, open, easy"),
        ({"seats": ["me", "easy"], "rules": {"format": "scopone"}}, "scopone is for 4 players"),
        ({"seats": ["me", "easy"], "rules": {"players": 3}}, "need 3 seats"),
        ({"seats": ["me", "easy"], "rules": {"jokers": True}}, "'jokers' is not an option"),
        ({"seats": ["me", "easy"], "rules": {"target": 52}}, "from 1 to 51"),
        ({"seats": ["me", "easy"], "rules": {"assi": True, "capture": "fifteen"}}, "cannot be combined"),
        ({"seats": ["me", "easy"], "rules": []}, "Send an object"),
        ({"seats": ["me", "easy"], "turn_seconds": 4}, "turn_seconds"),
        ({"seats": ["me", "easy"], "turn_seconds": 7 * 86400 + 1}, "turn_seconds"),
        ({"seats": ["me", "easy"], "turn_second": 30}, "turn_second: Not a field"),
        ({"seats": ["me", "easy"], "rated": "no"}, "rated"),
    ],
)
def test_a_bad_request_names_its_cause(ada, body, cause):
    response = ada.post("/matches", body)

    assert problem(response) == (400, "invalid_request")
    assert cause in response.json()["detail"]
    assert not Match.objects.exists()


@pytest.mark.parametrize(
    ("who", "body", "reason"),
    [
        (Caller.guest, {"turn_seconds": 30}, "guest"),
        (lambda: Caller.registered().new_bot(), {"turn_seconds": 30}, "Bot accounts"),
        (Caller.registered, {}, "needs a clock"),
        (Caller.registered, {"turn_seconds": 30, "rules": {"target": 5}}, "11 or 21"),
        (Caller.registered, {"turn_seconds": 30, "rules": {"napola": True}}, "default players and options"),
    ],
)
def test_a_rated_match_that_could_never_count_is_refused(db, who, body, reason):
    response = who().post("/matches", {"seats": ["me", "easy"], "rated": True, **body})

    assert problem(response) == (422, "cannot_be_rated")
    assert reason in response.json()["detail"]


def test_an_idempotency_key_makes_one_match_per_player(ada, bea):
    def create(caller, bot="easy"):
        return caller.post("/matches", {"seats": ["me", bot]}, headers={"Idempotency-Key": "k"})

    first, again = create(ada), create(ada)

    assert (again.status_code, again.json()) == (201, first.json())
    assert problem(create(ada, "expert")) == (422, "idempotency_key_reused")
    assert create(bea).json()["id"] != first.json()["id"]
    assert Match.objects.count() == 2


def test_unfinished_matches_are_limited(ada, settings, monkeypatch):
    settings.THROTTLE = True
    monkeypatch.setattr(tables, "MAX_OPEN_MATCHES", 2)
    first, _ = ada.create(), ada.create()

    assert problem(ada.post("/matches", {"seats": ["me", "easy"]})) == (409, "too_many_matches")
    ada.post(f"/matches/{first['id']}/resign")
    assert ada.create()["status"] == "playing"
