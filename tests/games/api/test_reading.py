import pytest
from django.db import connection

from games.accounts.builtin import LEVELS
from games.models import Match
from games.play.game import load
from games.play.view import view_of
from tests.support.callers import play_together, problem
from tests.support.rigging import rigged


@pytest.fixture
def view(ada, bea):
    return rigged(ada, bea, cards="7S 5S KD", table="AD 6H 3C 4S")


def test_a_spectator_has_no_seat_and_no_cards(anyone, view):
    seen = anyone.view(view)

    assert (seen["seat"], seen["legal"], "cards" in seen["hand"]) == (None, [], False)


def test_polling_costs_a_304_until_something_changes(ada, bea, view):
    path = f"/matches/{view['id']}"
    etag = ada.get(path).headers["ETag"]

    assert ada.get(path, headers={"If-None-Match": etag}).status_code == 304
    assert ada.get(path, headers={"If-None-Match": f'"x", W/{etag}'}).status_code == 304
    assert bea.get(path, headers={"If-None-Match": etag}).status_code == 200
    ada.move(view)
    assert ada.get(path, headers={"If-None-Match": etag}).status_code == 200


def test_a_poll_shows_the_new_name_of_a_player_who_is_awaited(ada, bea):
    path = f"/matches/{ada.create('me', {'player': bea.id})['id']}"
    unchanged = {"If-None-Match": ada.get(path).headers["ETag"]}

    bea.ok("PATCH", "/me", {"name": "Bianca"})

    assert ada.ok("GET", path, headers=unchanged)["seats"][1]["reserved_name"] == "Bianca"


def test_a_view_read_while_moves_arrive_is_of_one_moment(ada, bea, view):
    before = play_together([ada, bea], view, 35)
    game = load(view["id"])

    play_together([ada, bea], view, 3)

    assert view_of(game, 0) == before


def test_queries_per_move_view_and_304_stay_few(ada, bea, view):
    def queries(call):
        statements = []

        def note(execute, sql, *rest):
            statements.append(sql)
            return execute(sql, *rest)

        with connection.execute_wrapper(note):
            assert call().status_code in (200, 304)
        return len([sql for sql in statements if "SAVEPOINT" not in sql])

    view, path = play_together([ada, bea], view, 37), f"/matches/{view['id']}"
    etag = ada.get(path).headers["ETag"]

    assert queries(lambda: ada.get(path, headers={"If-None-Match": etag})) == 2
    assert queries(lambda: ada.get(path)) == 2
    # SQLite updates, inserts and then confirms the tokens of the streams.
    one_statement = 1 if connection.vendor == "postgresql" else 3
    assert queries(lambda: ada.post(f"{path}/moves", {"ply": 37, **view["legal"][0]})) == one_statement


def test_my_matches_filter_by_status_and_turn(ada, bea, view):
    theirs = rigged(bea, ada, cards="7S 5S KD", table="AD 6H 3C 4S")
    waiting, over = ada.create("me", "open"), ada.create()
    ada.post(f"/matches/{over['id']}/resign")
    bea.create()

    def ids(query):
        return [match["id"] for match in ada.ok("GET", f"/matches?{query}")["results"]]

    assert ids("") == [over["id"], waiting["id"], theirs["id"], view["id"]]
    assert ids("status=waiting&status=finished") == [over["id"], waiting["id"]]
    assert ids("my_turn=true") == [view["id"]]
    assert ids("my_turn=false") == [over["id"], waiting["id"], theirs["id"]]
    for query in ("status=lost", "my_turn=maybe", "limit=0", "limit=201", "cursor=junk", "cursor=cD1qdW5r"):
        assert problem(ada.get(f"/matches?{query}")) == (400, "invalid_request")


def test_pages_cover_every_match_once_even_when_made_together(ada):
    made = {ada.create()["id"] for _ in range(5)}
    Match.objects.update(created_at=Match.objects.first().created_at)

    seen, path = [], "/matches?limit=2"
    while path:
        page = ada.ok("GET", path)
        seen, path = seen + [match["id"] for match in page["results"]], page["next"]

    assert sorted(seen) == sorted(made)


def test_the_catalogues_describe_matches_that_can_be_made(ada, anyone):
    rules, bots = anyone.ok("GET", "/rules"), anyone.ok("GET", "/bots")["results"]
    defaults = {option["name"]: option["default"] for option in rules["options"]}

    assert [bot["name"] for bot in bots] == list(LEVELS)
    for format in rules["formats"]:
        for players in format["players"]:
            chosen = {"format": format["name"], "players": players, **defaults}
            shown = ada.create("me", *[bots[-1]["name"]] * (players - 1), rules=chosen)["rules"]
            assert defaults | shown == chosen
