import pytest
from django.test import Client

from games.accounts import departures
from games.accounts.models import Player
from games.accounts.tasks import sweep
from games.core import signals
from tests.support import bans
from tests.support.callers import PASSWORD, Caller, play_together, problem, seat_together

pytestmark = pytest.mark.django_db
LIST = "/admin/players/player/"
POWERS = {"is_active": "on", "is_staff": "on", "is_superuser": "on"}


@pytest.fixture
def admin(staff):
    browser = Client()
    browser.post("/admin/login/", {"username": "operator", "password": PASSWORD})
    return browser


@pytest.fixture
def heard():
    """Who was announced as leaving, and whether the database still had them active."""
    heard = []

    def hear(player, **_):
        heard.append((player.id, row(player).is_active))

    signals.player_leaving.connect(hear)
    yield heard
    signals.player_leaving.disconnect(hear)


@pytest.fixture
def ended():
    """The tokens whose streams were told to end."""
    ended = set()

    def hear(ids, **_):
        ended.update(ids)

    signals.tokens_revoked.connect(hear)
    yield ended
    signals.tokens_revoked.disconnect(hear)


def row(caller):
    return Player.objects.get(id=caller.id)


def tick(admin, caller, **boxes):
    return admin.post(
        f"{LIST}{caller.id}/change/", {"tokens-TOTAL_FORMS": 0, "tokens-INITIAL_FORMS": 0} | boxes
    )


def delete(admin, *callers, **more):
    form = {
        "action": "delete_accounts",
        "_selected_action": [each.id for each in callers],
        "password": PASSWORD,
    }
    return admin.post(LIST, form | more, follow=True)


def by_a_script(owner):
    Player.objects.filter(id=owner.id).update(is_active=False)
    sweep()


def working(*callers):
    return [caller.get("/me").status_code == 200 for caller in callers]


def drop_token(admin, caller):
    token = {"tokens-0-id": row(caller).tokens.get().id, "tokens-0-DELETE": "on"}
    tick(admin, caller, is_active="on", **token, **{"tokens-TOTAL_FORMS": 1, "tokens-INITIAL_FORMS": 1})


@pytest.mark.parametrize("stop", [tick, drop_token, lambda admin, ada: bans.ban(row(ada))])
def test_the_streams_of_a_token_that_the_operator_stops_are_ended(
    admin, ada, bea, ended, stop, django_capture_on_commit_callbacks
):
    token = row(ada).tokens.get().id

    with django_capture_on_commit_callbacks(execute=True):
        stop(admin, ada)

    assert ended == {token}
    assert working(ada, bea) == [False, True]


@pytest.mark.parametrize(
    "remove",
    [
        tick,
        lambda admin, owner: bans.ban(row(owner)),
        lambda admin, owner: by_a_script(owner),
        lambda admin, owner: delete(admin, owner, confirmed="yes"),
        lambda admin, owner: owner.delete_account(),
    ],
)
def test_an_owner_and_their_bots_are_made_inactive_and_then_announced_once(admin, heard, bea, remove):
    owner = Caller.registered()
    bot = owner.new_bot()
    match = play_together([bot, bea], seat_together(bot, bea), 2)

    remove(admin, owner)
    sweep()

    assert sorted(heard) == sorted([(owner.id, False), (bot.id, False)])
    assert working(owner, bot) == [False, False]
    assert bea.view(match)["winner"] == 1


def test_a_pardon_brings_back_the_bots_that_were_not_banned_themselves(admin, heard):
    owner = Caller.registered()
    innocent, before, meanwhile, deleted = (owner.new_bot() for _ in range(4))
    tick(admin, before)
    owner.delete_account(deleted)
    tick(admin, owner)
    tick(admin, meanwhile)

    assert b"Pardon the owner first" in tick(admin, innocent, is_active="on").content
    tick(admin, owner, is_active="on")
    assert working(owner, innocent, before, meanwhile, deleted) == [True, True, False, False, False]

    heard.clear()
    tick(admin, owner)
    assert {id for id, _ in heard} == {owner.id, innocent.id}


def test_a_deleted_account_cannot_be_brought_back(admin, ada):
    ada.delete_account()

    assert tick(admin, ada, is_active="on").status_code == 403
    bans.pardon(row(ada))
    assert not row(ada).is_active


def test_a_deletion_that_is_cut_short_is_finished(ada, bea, monkeypatch):
    match = play_together([ada, bea], seat_together(ada, bea), 2)
    with monkeypatch.context() as patch:
        patch.setattr(departures, "settle", lambda player: None)  # as if the process died here
        ada.delete_account()
    assert (row(ada).name, bea.view(match)["status"]) == ("Deleted player", "playing")

    sweep()

    assert bea.view(match)["winner"] == 1


def test_a_departure_is_announced_again_until_no_receiver_fails(ada, heard):
    def fail(**_):
        raise OSError("the disk is full")

    signals.player_leaving.connect(fail)
    try:
        ada.delete_account()
    finally:
        signals.player_leaving.disconnect(fail)
    sweep()
    sweep()

    assert heard == [(ada.id, False)] * 2


def test_the_admin_asks_before_deleting(admin, bea):
    ada = Caller.guest("<i>Ada</i>")

    page = delete(admin, ada).content.decode()

    assert "resigns its live matches" in page
    assert "&lt;i&gt;Ada" in page
    assert b"Nothing was deleted" in delete(admin, ada, confirmed="yes", password="a guess").content
    assert working(ada) == [True]
    assert b"Accounts deleted: 1." in delete(admin, ada, confirmed="yes").content
    assert working(ada, bea) == [False, True]


def test_the_only_superuser_stays(admin, staff):
    assert problem(staff.request("DELETE", "/me", {"password": PASSWORD})) == (409, "only_superuser")
    assert b"only active superuser" in delete(admin, staff, confirmed="yes").content
    for lost in POWERS:
        kept = {power: "on" for power in POWERS if power != lost}
        assert b"only active superuser" in tick(admin, staff, **kept).content
    assert all(getattr(row(staff), power) for power in POWERS)

    second = Caller.registered()
    tick(admin, second, **POWERS)
    delete(admin, staff, second, confirmed="yes")
    assert sorted(working(staff, second)) == [False, True]
