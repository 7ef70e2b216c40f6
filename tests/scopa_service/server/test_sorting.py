"""What the server knows of a request before Django has it."""

import pytest
from django.urls import resolve

from games.accounts import tokens
from games.accounts.models import Player
from scopa_service.server import pools
from scopa_service.server.sorting import caller_of, route_of


@pytest.mark.parametrize(
    ("method", "path", "pool"),
    [
        ("POST", "/api/v1/tokens", "passwords"),
        ("POST", "/api/v1/players/", "passwords"),
        ("POST", "/api/v1/me/password", "passwords"),
        ("POST", "/admin/login/", "passwords"),
        ("POST", "/admin/password_change/", "passwords"),
        ("PUT", "/api/v1/me/email", "passwords"),
        ("GET", "/api/v1/tokens", "django"),
        ("GET", "/admin/login/", "django"),
        ("HEAD", "/api/v1/me/export/", "exports"),
        ("POST", "/api/v1/guests", "django"),
        ("POST", "/api/v1/nowhere", "django"),
        ("POST", "/api/v1/matches/abc/moves", "django"),
        ("GET", "/static/web/js/main.js", "files"),
        ("GET", "/api/v1/players/abc/matches/export", "exports"),
    ],
)
def test_slow_work_has_threads_of_its_own(method, path, pool):
    assert route_of({"method": method, "path": path}).pool.name == pool


def test_a_view_declares_its_pool(monkeypatch):
    monkeypatch.setattr(resolve("/api/v1/guests").func.view_class, "pools", {"POST": "passwords"})
    assert route_of({"method": "POST", "path": "/api/v1/guests/"}).pool is pools.PASSWORDS


@pytest.mark.parametrize(
    ("method", "path", "is_move", "match"),
    [
        ("POST", "/api/v1/matches/abc/moves/", True, "abc"),
        ("OPTIONS", "/api/v1/matches/abc/moves", False, "abc"),
        ("GET", "/api/v1/matches/abc", False, "abc"),
        ("GET", "/api/v1/matches/abc/events", False, "abc"),
        ("POST", "/api/v1/matches/abc/resign", False, None),
        ("POST", "/api/v1/matches", False, None),
    ],
)
def test_a_move_and_what_it_needs_are_known_before_django_is_asked(method, path, is_move, match):
    assert route_of({"method": method, "path": path})[1:] == (is_move, match)


def caller(header, address="192.0.2.1"):
    return caller_of({"headers": [(b"authorization", header.encode())], "client": (address, 1)})


def test_a_caller_is_the_player_whichever_token_they_use_and_however_it_is_spelled(ada):
    secrets = [tokens.issue(Player.objects.get(id=ada.id)) for _ in range(2)]
    for secret in secrets:
        tokens.recognise(secret)
    spellings = ["Bearer {}", "bearer     {}", " BEARER {} "]

    found = {caller(spelling.format(secret)) for spelling in spellings for secret in secrets}

    assert found == {(ada.id, "192.0.2.1")}


def test_made_up_tokens_are_one_caller_for_a_whole_network():
    found = {caller(f"Bearer {number}", f"2001:db8::{number}") for number in range(3)}
    assert found == {(None, "2001:db8::/64")}
