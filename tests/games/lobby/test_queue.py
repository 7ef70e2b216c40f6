from games.models import Match
from tests.games.lobby.test_tables import queue
from tests.support.callers import Caller


def test_a_person_who_opts_out_meets_no_bot_account_whoever_comes_first(ada, bea):
    engine = Caller.registered().new_bot()
    first = queue(engine)
    mine = queue(ada, bot_accounts=False)
    assert (mine["status"], queue(ada, bot_accounts=False)["id"]) == ("waiting", mine["id"])

    assert queue(bea)["id"] == first["id"]
    assert queue(Caller.registered().new_bot())["status"] == "waiting"
    assert queue(Caller.guest())["id"] == mine["id"]


def test_opting_out_later_moves_the_player_to_another_table(ada):
    shared = queue(Caller.registered().new_bot(), format="scopone")
    assert queue(ada, format="scopone")["id"] == shared["id"]

    assert queue(ada, format="scopone", bot_accounts=False)["id"] != shared["id"]
    assert ada.view(shared)["seat"] is None


def test_where_two_friends_wait_says_nothing_of_who_their_partners_will_be(db):
    """They are partners one time in three, so this fails by chance once in ten million runs."""
    callers, together = [Caller.guest() for _ in range(4)], set()
    for _ in range(40):
        *_, view = waited = [queue(caller, format="scopone") for caller in callers]
        assert [each["seat"] for each in waited[:3]] == [0, 1, 2]
        assert view["seats"][view["seat"]]["id"] == callers[3].id
        stored = callers[0].view(view)["seats"]
        assert stored == view["seats"]
        sides = {seat["id"]: seat["side"] for seat in stored}
        assert set(sides) == {caller.id for caller in callers}
        together.add(sides[callers[0].id] == sides[callers[2].id])
        callers[0].post(f"/matches/{view['id']}/withdraw")
        assert not Match.objects.unfinished().exists()
        if len(together) == 2:
            break

    assert together == {True, False}
