"""A banned or deleted account waits nowhere, whether or not its leaving was heard."""

import pytest

from games.accounts import departures
from games.accounts.models import Player
from games.accounts.tasks import clean_up
from tests.games.lobby.test_offers import challenges, offer
from tests.games.lobby.test_tables import act, queue
from tests.support import bans
from tests.support.callers import Caller, problem, seat_together


def unheard(player):
    Player.objects.filter(id=player.id).update(is_active=False)


@pytest.fixture
def depart(django_capture_on_commit_callbacks):
    def depart(caller, how):
        with django_capture_on_commit_callbacks(execute=True):
            how(Player.objects.get(id=caller.id))

    return depart


@pytest.mark.parametrize("how", [bans.ban, departures.delete, unheard])
def test_nobody_is_offered_or_paired_with_a_departed_player(ada, bea, depart, how):
    old, rematch = offer(ada, bea)
    listed, invited = ada.create("me", "open", public=True), ada.create("me", "open")
    queue(ada)

    depart(ada, how)

    assert bea.ok("GET", "/lobby")["results"] == challenges(bea) == []
    assert bea.ok("GET", f"/invites/{listed['invite']}")["status"] == "aborted"
    assert problem(bea.post(f"/invites/{invited['invite']}/accept")) == (409, "seat_taken")
    assert problem(act(bea, rematch, "accept")) == (409, "not_waiting")
    assert problem(act(bea, old, "rematch")) == (409, "players_gone")
    assert queue(bea)["status"] == "waiting"


@pytest.mark.parametrize("how", [bans.ban, unheard])
def test_nobody_waits_for_a_departed_player(ada, bea, depart, how):
    (_, rematch), playing = offer(bea, ada), seat_together(ada, bea)

    depart(ada, how)
    if how is unheard:
        clean_up()

    assert bea.view(rematch)["called_off"] == {"reason": "left", "seat": 1}
    assert bea.view(playing)["called_off"] == {"reason": "left", "seat": 0}


def test_a_banned_owners_bot_leaves_the_queue_and_may_return_after_a_pardon(bea, depart):
    owner = Caller.registered()
    bot = owner.new_bot()
    queue(bot)

    depart(owner, bans.ban)
    assert queue(bea)["status"] == "waiting"

    depart(owner, bans.pardon)
    assert queue(bot)["status"] == "playing"
