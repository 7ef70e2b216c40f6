"""What a player asks costs the same after ten times the matches, with ten times the followers."""

from functools import partial

from games.accounts.models import Player
from tests.benchmarks.career_jobs import add_followers, add_matches
from tests.games.lobby.test_tables import act, queue
from tests.support.effort import on_sqlite, steps


@on_sqlite
def test_a_longer_past_is_not_read(ada, bea):
    veteran = Player.objects.get(id=ada.id)
    rivals = [Player.objects.create(name=name) for name in "AB"]
    paths = ["/me/followers?limit=5", f"/players/me/versus/{rivals[0].id}", f"/players/{bea.id}/matches"]
    calls = {path: partial(ada.ok, "GET", path) for path in paths} | {
        "a join": lambda: act(ada, queue(ada), "withdraw"),
        "a block": lambda: [ada.ok(method, f"/me/blocked/{bea.id}") for method in ("PUT", "DELETE")],
    }

    def costs_after(more):
        add_matches(range(more), more, more, veteran, rivals)
        add_followers(veteran, more)
        return {name: steps(call) for name, call in calls.items()}

    short, long = costs_after(30), costs_after(270)

    assert [name for name in calls if long[name] > 1.2 * short[name]] == []
