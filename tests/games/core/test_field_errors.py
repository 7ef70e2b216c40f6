import re

import pytest

from games.accounts.policy.models import Policy
from games.core.field_errors import FIELD_ERROR_TYPES
from tests.games.replays.documented import assert_documented
from tests.support.callers import PASSWORD, play_together, problem, seat_together
from tests.support.routes import operations, schema
from tests.tournaments.clubs.secretary import Secretary

SEATS = {"seats": ["me", "easy"]}
MOVES = "POST /matches/x/moves"
ORDER = {"name": "Past", "date": "2026-10-01", "text": "1. Ada\nBea\n3. Cleo"}
PASTE = "POST /competitions/CUP/entries/paste"
FORMATS = {"choices": ["scopa", "scopone", "scientifico"]}

# The request, its body, and the field, code and parameters of its one fault.
REFUSALS = [
    ("POST /matches", {}, "seats", "required", {}),
    ("POST /matches", {"seats": None}, "seats", "required", {}),
    ("POST /guests", {"name": "\u2800"}, "name", "too_short", {"min": 1}),
    ("POST /tokens", {"username": "", "password": "x"}, "username", "required", {}),
    ("POST /guests", {"nome": "Ada"}, "nome", "unknown_field", {"fields": ["device", "name"]}),
    ("POST /guests", {"name": 7}, "name", "wrong_type", {"expected": "string"}),
    ("POST /guests", {"device": "x" * 61}, "device", "too_long", {"max": 60}),
    ("POST /guests", {"name": "x" * 41}, "name", "too_long", {"max": 40}),
    ("POST /guests", {"name": "a\u202eb"}, "name", "invisible_characters", {}),
    ("POST /guests", {"name": "Master"}, "name", "reserved_name", {}),
    ("POST /guests", {"name": "Rat"}, "name", "refused_word", {}),
    ("POST /reset-links", {"email": "ada"}, "email", "not_an_address", {}),
    ("POST /players", {"username": "a b", "password": PASSWORD}, "username", "username_characters", {}),
    ("POST /players", {"username": "a", "password": PASSWORD}, "username", "too_short", {"min": 2}),
    ("POST /players", {"username": "ada", "password": "1234567"}, "password", "too_short", {"min": 8}),
    ("POST /matches", {"seats": "me"}, "seats", "wrong_type", {"expected": "array"}),
    ("POST /matches", {"seats": ["me"]}, "seats", "too_few", {"min": 2}),
    ("POST /matches", {"seats": ["me"] * 5}, "seats", "too_many", {"max": 4}),
    ("POST /matches", {"seats": ["me", "me"]}, "seats", "not_one_me", {}),
    ("POST /matches", SEATS | {"rules": {"players": 3}}, "seats", "wrong_seat_count", {"players": 3}),
    ("POST /matches", SEATS | {"rated": 1}, "rated", "wrong_type", {"expected": "boolean"}),
    ("POST /matches", SEATS | {"rules": 1}, "rules", "wrong_type", {"expected": "object"}),
    ("POST /matches", SEATS | {"rules": {"target": 0}}, "rules", "invalid_rules", {"option": "target"}),
    ("POST /matches", SEATS | {"rules": {"jokers": 1}}, "rules", "invalid_rules", {"option": "jokers"}),
    ("POST /quick-match", {"format": "poker"}, "format", "not_a_choice", FORMATS),
    ("POST /invites/x/accept", {"seat": 4}, "seat", "out_of_range", {"min": 0, "max": 3}),
    (MOVES, {"ply": "1", "card": "7D"}, "ply", "wrong_type", {"expected": "integer"}),
    (MOVES, {"ply": 1, "card": "7D", "capture": ["3S", "9X"]}, "capture.1", "not_a_card", {}),
    (MOVES, {"ply": 1, "card": "7D", "capture": ["7d"]}, "capture", "repeated", {"value": "7D"}),
    ("GET /matches?limit=0", None, "limit", "out_of_range", {"min": 1, "max": 200}),
    ("GET /matches?cursor=%21x", None, "cursor", "bad_cursor", {}),
    ("GET /lobby?format=poker", None, "format", "not_a_choice", FORMATS),
    ("GET /players/ME/matches?since=May", None, "since", "wrong_type", {"expected": "date"}),
    ("GET /players/ME/matches?opponent=nobody", None, "opponent", "unknown_player", {}),
    ("GET /leaderboards/scopa?cursor=x", None, "cursor", "bad_cursor", {}),
    ("GET /leaderboards/scopa?period=x", None, "period", "not_a_choice", {"choices": ["all", "month"]}),
    ("POST /tournaments", {"rules": {"players": 3}}, "rules", "not_two_sides", {}),
    ("POST /tournaments", {"bots": ["easy"]}, "bots", "too_few", {"min": 2}),
    ("POST /tournaments", {"bots": ["easy", "easy"]}, "bots", "repeated", {"value": "easy"}),
    ("POST /tournaments", {"bots": ["easy", "nobody"]}, "bots", "unplayable_bot", {}),
    ("POST /tournaments", {"system": "gauntlet"}, "bots", "required", {}),
    ("POST /tournaments", {"open": True}, "starts_at", "not_in_future", {}),
    ("POST /tournaments", {"open": True, "pairs": 21}, "pairs", "out_of_range", {"min": 1, "max": 20}),
    ("POST /tournaments", {"starts_at": "soon"}, "starts_at", "wrong_type", {"expected": "date-time"}),
    (
        "POST /tournaments",
        {"starts_at": "1999-01-01T00:00Z"},
        "starts_at",
        "year_out_of_range",
        {"min": 2000, "max": 3000},
    ),
    ("POST /tournament-schedules", {"cron": "0 0 30 2 *"}, "cron", "bad_cron", {}),
    ("POST /competitions", {"name": "Cup", "duplicate": True}, "duplicate", "needs_hands", {}),
    ("POST /competitions", {"name": "Cup", "groups": 2}, "groups", "conflicts", {"with": "system"}),
    (PASTE, {"text": "Ada\n" + "x" * 101}, "text", "bad_line", {"line": 2}),
    (PASTE, {"text": "I Lupi\nReserves\nGli Assi"}, "text", "unclear_line", {"line": 2}),
    (PASTE, {"text": "Ada\tBea\tRoma"}, "text", "unclear_columns", {"line": 1}),
    (PASTE, {"text": "I Lupi\n333 0000000"}, "text", "no_name", {"line": 2}),
    (PASTE, {"text": "Ada\nBea"}, "text", "single_name", {"line": 1}),
    (PASTE, {"text": "Ada\nBea\nCleo", "singles": "pair"}, "text", "no_partner", {"line": 3}),
    ("POST /seasons/SEASON/orders", ORDER, "text", "no_place", {"line": 2}),
    (
        "POST /seasons/SEASON/orders",
        ORDER | {"text": "Ada 3½"},
        "text",
        "unclear_name",
        {"line": 1, "name": "Ada 3½"},
    ),
    (PASTE, {"text": "Ada", "columns": [[1], [1]]}, "columns", "repeated", {"value": 1}),
]


def faults(response):
    assert problem(response) == (400, "invalid_request")
    body = response.json()
    assert_documented(body, "Problem")
    for field, message in body["errors"].items():
        assert message == " ".join(each["text"] for each in body["field_errors"] if each["field"] == field)
    for each in body["field_errors"]:
        assert each["code"] != "invalid", each
        assert set(each["params"]) == set(re.findall(r"`(\w+)`", FIELD_ERROR_TYPES[each["code"]].meaning))
    return [(each["field"], each["code"], each["params"]) for each in body["field_errors"]]


def test_each_fault_has_its_code_and_parameters(staff):
    Policy(id=1, refused_words="rat").save()
    cup = staff.ok("POST", "/competitions", {"name": "Cup", "play": "cards", "rules": {"format": "scopone"}})
    ids = {"ME": staff.id, "CUP": cup["id"], "SEASON": Secretary("", caller=staff).season_id}
    for request, body, *fault in REFUSALS:
        method, path = request.split()
        response = staff.request(method, re.sub("|".join(ids), lambda it: ids[it[0]], path), body)
        assert faults(response) == [tuple(fault)], (request, body)

    assert {code for *_, code, _ in REFUSALS} == set(FIELD_ERROR_TYPES) - {"invalid"}


def test_a_header_and_a_replays_seat_have_codes_too(ada, bea):
    match = play_together([ada, bea], seat_together(ada, bea), moves=36)

    long_key = ada.post("/matches", SEATS, headers={"Idempotency-Key": "k" * 256})
    no_seat = ada.get(f"/matches/{match['id']}/replay/1?seat=2")

    assert faults(long_key) == [("Idempotency-Key", "too_long", {"max": 255})]
    assert faults(no_seat) == [("seat", "not_a_choice", {"choices": ["0", "1"]})]


@pytest.mark.parametrize("value", [None, "", "x" * 300, -1, 1.5, True, [], [[]], {"x": 1}])
def test_no_field_or_parameter_in_the_schema_is_refused_without_a_code(staff, value):
    refused = 0
    for method, path in operations():
        operation = schema()["paths"]["/api/v1" + path][method.lower()]
        url = re.sub("{.*?}", "1", path.replace("{player_id}", staff.id).replace("{format}", "scopa"))
        query = [each["name"] for each in operation.get("parameters", ()) if each["in"] == "query"]
        if "requestBody" in operation:
            name = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"].split("/")[-1]
            body = dict.fromkeys(schema()["components"]["schemas"][name]["properties"], value)
            response = staff.request(method, url, body)
        elif query:
            response = staff.get(url + "?" + "&".join(f"{name}={value}" for name in query))
        else:
            continue
        if response.status_code == 400:
            assert faults(response)
            refused += 1

    assert refused >= 5
