import threading
from concurrent.futures import ThreadPoolExecutor
from unicodedata import normalize

import pytest
from argon2 import low_level
from django.contrib.auth.hashers import Argon2PasswordHasher, make_password
from django.test import Client

from games.accounts.models import Player
from scopa_service import settings as real
from tests.support.callers import Caller

COMPOSED, DECOMPOSED = (normalize(form, "perché no, più tardi") for form in ("NFC", "NFD"))


@pytest.fixture(autouse=True)
def real_hasher(settings):
    settings.PASSWORD_HASHERS = real.PASSWORD_HASHERS


def log_in(password):
    return Caller().post("/tokens", {"username": "ada", "password": password}).status_code


@pytest.mark.parametrize(("chosen", "typed"), [(COMPOSED, DECOMPOSED), (DECOMPOSED, COMPOSED)])
def test_a_password_works_in_either_form_everywhere(db, chosen, typed):
    ada = Caller(token=Caller().ok("POST", "/players", {"username": "ada", "password": chosen})["token"])
    Player.objects.update(is_staff=True)

    assert (log_in(typed), log_in("perche no, piu tardi")) == (201, 401)
    assert Client().post("/admin/login/", {"username": "ada", "password": typed}).status_code == 302
    ada.ok("POST", "/me/password", {"current_password": typed, "new_password": "king of cups"})


@pytest.mark.parametrize(
    ("chosen", "typed"),
    [(COMPOSED, DECOMPOSED), (DECOMPOSED, COMPOSED), ("é and e\u0301 and ½",) * 2],
)
def test_a_hash_from_the_first_release_works_and_is_replaced(db, chosen, typed):
    Caller.registered("ada")
    Player.objects.update(password=make_password(chosen, hasher=Argon2PasswordHasher()))

    assert (log_in("a wrong guess"), log_in(typed)) == (401, 201)
    assert "m=19456,t=2,p=1" in Player.objects.get().password
    assert (log_in(chosen), log_in(typed)) == (201, 201)


def test_replacing_an_old_hash_does_not_undo_a_change_of_password(db):
    Caller.registered("ada")
    Player.objects.update(password=make_password(COMPOSED, hasher=Argon2PasswordHasher()))
    logging_in = Player.objects.get()
    Player.objects.update(password=make_password("king of cups"))

    assert logging_in.check_password(COMPOSED)

    assert (log_in(COMPOSED), log_in("king of cups")) == (401, 201)


def test_a_process_hashes_one_password_at_a_time(monkeypatch):
    hashing, seen, hash_secret = set(), [], low_level.hash_secret

    def watched(*args, **options):
        hashing.add(threading.get_ident())
        seen.append(len(hashing))
        hashed = hash_secret(*args, **options)
        hashing.remove(threading.get_ident())
        return hashed

    monkeypatch.setattr(low_level, "hash_secret", watched)
    with ThreadPoolExecutor(6) as threads:
        list(threads.map(make_password, "abcdef"))

    assert seen == [1] * 6
