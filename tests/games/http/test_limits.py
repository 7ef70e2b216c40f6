import shutil
import uuid

import pytest
from django.test import Client, RequestFactory
from limits import parse

from games.api import lobby, matches
from games.http import views
from games.http.limits import address
from games.players import accounts, api, authentication
from tests.support.callers import Caller, problem
from tests.support.service import Redis, Server

LOGIN = {"username": "ada", "password": "a wrong guess"}


@pytest.fixture
def allow_two(settings, monkeypatch):
    def allow_two(limit):
        settings.THROTTLE = True
        monkeypatch.setattr(limit, "rate", parse("2/hour"))
        monkeypatch.setattr(limit, "what", f"{limit.what} {uuid.uuid4()}")

    return allow_two


@pytest.mark.parametrize(
    ("limit", "call"),
    [
        (api.NEW_PLAYERS, lambda ada: Caller().post("/guests")),
        (
            accounts.LOGINS_FROM_ADDRESS,
            lambda ada: Caller().post("/tokens", LOGIN | {"username": uuid.uuid4().hex}),
        ),
        (accounts.LOGINS_TO_ACCOUNT, lambda ada: Caller().post("/tokens", LOGIN)),
        (accounts.LOGINS_TO_ACCOUNT, lambda ada: Client().post("/admin/login/", LOGIN)),
        (accounts.LOGINS_TO_ACCOUNT_FROM_ADDRESS, lambda ada: Caller().post("/tokens", LOGIN)),
        (authentication.BAD_TOKENS, lambda ada: Caller(token=uuid.uuid4().hex).get("/me")),
        (lobby.INVITE_LOOKUPS, lambda ada: Caller().get("/invites/AAAAAAAA")),
        (lobby.INVITE_LOOKUPS, lambda ada: ada.post("/invites/AAAAAAAA/accept")),
        (matches.NEW_MATCHES, lambda ada: ada.post("/matches", {"seats": ["me", "open"]})),
        (views.PLAYER_REQUESTS, lambda ada: ada.get("/me")),
        (views.ANONYMOUS_REQUESTS, lambda ada: Caller().get("/rules")),
    ],
)
def test_past_a_limit_the_answer_is_a_429_with_retry_after(ada, allow_two, settings, limit, call):
    allow_two(limit)

    assert 429 not in (call(ada).status_code, call(ada).status_code)
    refused = call(ada)

    assert problem(refused) == (429, "rate_limited")
    assert 0 < int(refused.headers["Retry-After"]) <= 3600
    settings.THROTTLE = False
    assert call(ada).status_code != 429


def test_one_households_ipv6_addresses_count_as_one():
    def of(remote):
        return address(RequestFactory().get("/", REMOTE_ADDR=remote))

    assert of("2001:db8::1") == of("2001:db8::ffff:2") != of("2001:db8:0:1::1")
    assert of("::ffff:192.0.2.1") == of("192.0.2.1") != of("192.0.2.2")


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("redis-server"), reason="needs redis-server")
def test_limits_hold_across_processes_and_trust_only_the_configured_proxy(tmp_path):
    def bad_token(server, forwarded):
        return Caller(server.url, "bad").get("/me", headers={"X-Forwarded-For": forwarded}).status_code

    with Redis(tmp_path) as redis:
        shared = {"REDIS_URL": redis.url, "SCOPA_THROTTLE": "on"}
        with (
            Server(tmp_path, **shared) as first,
            Server(tmp_path, "web", **shared) as second,
            Server(tmp_path, "web", SCOPA_TRUSTED_PROXIES="127.0.0.1", **shared) as proxied,
        ):
            answers = [bad_token((first, second)[number % 2], f"192.0.2.{number}") for number in range(62)]

            assert answers == [401] * 60 + [429] * 2
            assert bad_token(proxied, "192.0.2.1") == 401
            assert bad_token(proxied, "127.0.0.1") == 429
