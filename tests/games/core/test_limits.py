import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client, RequestFactory

from games.accounts import authentication, lifecycle, views
from games.accounts.api import players
from games.api import lobby, matches
from games.core import limits
from games.core.limits import Limit, address
from games.core.problems import NOT_FOUND, Problem
from scopa_service.settings.addresses import _allowance
from tests.support.callers import PASSWORD, Caller, problem

LOGIN = {"username": "ada", "password": "a wrong guess"}


@pytest.mark.parametrize(
    ("limit", "call"),
    [
        (players.NEW_PLAYERS, lambda ada: Caller().post("/guests")),
        (
            players.NEW_PLAYERS,
            lambda ada: Caller().post("/players", LOGIN | {"username": uuid.uuid4().hex[:20]}),
        ),
        (
            players.NEW_BOTS_FROM_ADDRESS,
            lambda ada: Caller.registered().post("/me/bots", {"username": "bot"}),
        ),
        (
            lifecycle.LOGINS_FROM_ADDRESS,
            lambda ada: Caller().post("/tokens", LOGIN | {"username": uuid.uuid4().hex}),
        ),
        (lifecycle.LOGINS_TO_ACCOUNT, lambda ada: Caller().post("/tokens", LOGIN)),
        (lifecycle.LOGINS_TO_ACCOUNT, lambda ada: Client().post("/admin/login/", LOGIN)),
        (lifecycle.LOGINS_TO_ACCOUNT_FROM_ADDRESS, lambda ada: Caller().post("/tokens", LOGIN)),
        (lifecycle.PASSWORD_CHECKS, lambda ada: Caller().post("/tokens", LOGIN)),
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


@pytest.fixture
def counts(settings):
    """The limits on, with nothing counted yet."""
    settings.THROTTLE = True
    limits._windows.clear()


def allowed(limit, who):
    try:
        limit.spend(who)
    except Problem:
        return False
    return True


def test_threads_share_one_exact_count(counts):
    limit = Limit("moves", 500, hours=1)

    with ThreadPoolExecutor(8) as threads:
        assert sum(threads.map(lambda _: allowed(limit, "ada"), range(1000))) == 500


def test_only_failures_count_and_many_at_once_do_not_slip_past(counts):
    limit, together = Limit("guesses", 3, hours=1), threading.Barrier(10)

    def guess(_):
        try:
            with limit.counting("ada", NOT_FOUND):
                together.wait(20)  # none has failed before all have been let in or refused
                raise NOT_FOUND()
        except Problem as error:
            if error.type != NOT_FOUND:
                together.wait(20)
            return error.type.status

    for _ in range(10):
        with limit.counting("ada", NOT_FOUND):
            pass
    with ThreadPoolExecutor(10) as threads:
        assert sorted(threads.map(guess, range(10))) == [404] * 3 + [429] * 7


def test_a_count_ends_with_its_window_and_is_then_forgotten(counts, time_machine):
    limit = Limit("knocks", 1, minutes=1)
    assert [allowed(limit, who) for who in ("ada", "ada", "bea")] == [True, False, True]

    time_machine.move_to(time.time() + 61)

    assert allowed(limit, "ada")
    assert len(limits._windows) == 1


def test_a_room_of_sixty_behind_one_address_meets_no_limit(db, counts):
    room = [Caller.guest() for _ in range(60)]
    for number, person in enumerate(room):
        account = {"username": f"pupil{number}", "password": PASSWORD}
        if number:
            assert person.post("/players", account | {"username": "pupil0"}).status_code == 409
        person.ok("POST", "/players", account)
        person.new_bot()
        assert Caller(token="lapsed").get("/me").status_code == 401
        assert Caller().post("/tokens", account | {"password": "a slip"}).status_code == 401
        for _ in range(3):
            Caller().ok("POST", "/tokens", account)
    for _ in range(3):  # as many rounds as begin within the ten minutes that invites are counted over
        for host, friend in zip(room[::2], room[1::2], strict=True):
            table = host.create("me", "open")
            for _ in range(2):
                Caller().ok("GET", f"/invites/{table['invite']}")
            friend.accept(table)


def test_an_operator_raises_or_lifts_the_limits_of_an_address(counts, settings):
    entries = ("192.0.2.0/24=3", "192.0.2.7=off", "192.0.2.8=1", "2001:db8::1=2")
    settings.ADDRESS_LIMITS = [_allowance(entry) for entry in entries]
    limit = Limit("knocks", 2, hours=1)

    def knocks(remote):
        return sum(allowed(limit, address(RequestFactory().get("/", REMOTE_ADDR=remote))) for _ in range(20))

    assert [knocks(f"192.0.2.{number}") for number in (1, 2, 7, 8)] == [6, 6, 20, 2]
    assert [knocks(remote) for remote in ("198.51.100.1", "2001:db8::2", "2001:db8:1::1")] == [2, 4, 2]


def test_guessing_an_accounts_password_stays_limited_at_an_exempt_address(db, counts, settings):
    settings.ADDRESS_LIMITS = [_allowance("127.0.0.1=off")]

    answers = [Caller().post("/tokens", LOGIN | {"username": "127.0.0.1"}).status_code for _ in range(16)]

    assert answers == [401] * 15 + [429]


@pytest.mark.parametrize("entry", ["192.0.2.1", "192.0.2.1=0", "192.0.2.1=lots", "school=2"])
def test_a_bad_entry_is_named(entry):
    with pytest.raises(ImproperlyConfigured, match=f"SCOPA_ADDRESS_LIMITS.*'{entry}'"):
        _allowance(entry)


def test_one_households_ipv6_addresses_count_as_one():
    def of(remote):
        return address(RequestFactory().get("/", REMOTE_ADDR=remote))

    assert of("2001:db8::1") == of("2001:db8::ffff:2") != of("2001:db8:0:1::1")
    assert of("::ffff:192.0.2.1") == of("192.0.2.1") != of("192.0.2.2")
