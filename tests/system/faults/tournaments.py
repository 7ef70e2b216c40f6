"""The same tournament, again and again, so that one is under way at every fault."""

from tests.support.callers import PASSWORD
from tests.support.service import SCOPA
from tests.support.waiting import eventually
from tests.system.deploy.programs import run
from tests.system.faults.players import PATIENCE_SECONDS


class Series:
    def __init__(self, api, env, seed):
        self.api, self.ids = api, []
        self.plan = {"bots": ["easy", "standard", "expert"], "pairs": 8, "seed": seed}
        env = env | {"DJANGO_SUPERUSER_PASSWORD": PASSWORD}
        run(*SCOPA, "createsuperuser", "--no-input", "--username", "arbiter", env=env)
        self.token = api("POST", "/tokens", body={"username": "arbiter", "password": PASSWORD})["token"]

    def keep_one_running(self):
        if not self.ids or self._read(self.ids[-1])["ended_at"]:
            self.start()

    def start(self):
        self.ids.append(self.api("POST", "/tournaments", self.token, self.plan)["id"])

    def await_end(self):
        eventually(lambda: self._read(self.ids[-1])["ended_at"], PATIENCE_SECONDS, every=0.5)

    def check(self):
        """Each ended exactly as one does that is played now, undisturbed. Returns how many there were."""
        disturbed = [self._outcome(each) for each in self.ids]
        self.start()
        self.await_end()
        undisturbed = self._outcome(self.ids[-1])
        assert len(undisturbed["matches"]) == 3 * 2 * self.plan["pairs"]
        for outcome in disturbed:
            assert outcome == undisturbed
        return len(disturbed)

    def _read(self, tournament):
        return self.api("GET", f"/tournaments/{tournament}")

    def _outcome(self, tournament):
        final = self._read(tournament)
        assert final["status"] == "finished"
        matches, path = [], f"/tournaments/{tournament}/matches"
        while path:
            page = self.api("GET", path)
            matches += [(each["number"], each["scores"], each["hands"]) for each in page["results"]]
            path = page["next"] and page["next"].partition("/api/v1")[2]
        return {
            # A bot's overall rating also counts the tournaments before this one.
            "standings": [row | {"rating": None} for row in final["standings"]],
            "crosstable": final["crosstable"],
            "progress": final["progress"],
            "matches": sorted(matches),
        }
