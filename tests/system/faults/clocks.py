"""Shows that an outage costs a player no time."""

import time
from contextlib import contextmanager
from datetime import datetime

from games.play.clocks import OUTAGE_AFTER, TIME_TO_RECONNECT
from tests.support.waiting import eventually
from tests.system.faults.players import PATIENCE_SECONDS

SHORT_CLOCK = 6


class Sleepers:
    """Starts a match on a short clock just before each outage, and never moves in it."""

    def __init__(self, api):
        self.api, self.matches, self.checked = api, [], 0
        self.tokens = [api("POST", "/guests", body={})["token"] for _ in range(2)]

    @contextmanager
    def through_outage(self, begin, end):
        """The outage lasts until the clock would have run out, and the sweeper would have noticed."""
        view, _ = self.api.seat(self.tokens, seats=["me", "open"], turn_seconds=SHORT_CLOCK)
        self.matches.append(view["id"])
        deadline = _deadline(view)
        begin()
        began = time.time()
        yield
        time.sleep(max(0, deadline + 2 - time.time()))
        owed = deadline + (time.time() - began) + TIME_TO_RECONNECT.total_seconds()
        end()
        # On a stalled machine the clock can run out before the outage has begun, or been noticed.
        if deadline > began + OUTAGE_AFTER.total_seconds():
            eventually(lambda: self._has_until(view["id"], owed), PATIENCE_SECONDS, every=0.1)
            self.checked += 1

    def _has_until(self, match, owed):
        view = self.api("GET", f"/matches/{match}")
        assert view["ply"] == 0 or time.time() > owed, "the clock ran out because of the outage"
        return view["ply"] > 0 or _deadline(view) >= owed - 0.01

    def wake(self):
        """Clocks do run again, so the server moves for each sleeper in the end."""
        assert self.checked
        for match in self.matches:
            path = f"/matches/{match}"
            eventually(lambda path=path: self.api("GET", path)["ply"], PATIENCE_SECONDS, every=0.2)
            self.api("POST", f"{path}/leave", self.tokens[0])


def _deadline(view):
    return datetime.fromisoformat(view["deadline"]).timestamp()
