"""A duplicate competition whose rounds follow by themselves, so that one is under way at every fault."""

import random
import time
import uuid

from tests.support.waiting import eventually
from tests.system.faults.players import LONG_CLOCK, PACE_SECONDS, PATIENCE_SECONDS, Played

ROUNDS = 2
TERMS = {"rules": {"hands": 1}, "duplicate": True, "rounds": ROUNDS, "pause_seconds": 0}


class Evenings:
    """Plays one competition after another. To its `Club` it is one more table."""

    needs_workers = True  # for the next round

    def __init__(self, api, tokens, seed):
        self.api, self.dice = api, random.Random(seed)
        self.tokens = {api("GET", "/me", token)["id"]: token for token in tokens}
        self.organiser = tokens[0]
        self.ids, self.matches, self.moves = [], [], 0

    def play(self, closing):
        while not closing.is_set():
            path = self._begin()
            while (competition := self.api("GET", path))["status"] != "finished":
                round = self.api("GET", f"{path}/rounds/{competition['round']}")
                for table in (each for each in round["tables"] if each["match"] and not each["done"]):
                    self._play_out(table["match"], closing)
                time.sleep(PACE_SECONDS)

    def _begin(self):
        body = TERMS | {"name": "Evening", "turn_seconds": LONG_CLOCK}
        made = self.api(
            "POST", "/competitions", self.organiser, body, **{"Idempotency-Key": uuid.uuid4().hex}
        )
        path = f"/competitions/{made['id']}"
        self.ids.append(made["id"])
        for token in self.tokens.values():
            self.api("POST", f"{path}/entries", token, {"invite": made["invite"]})
        # Refused if an earlier try was stored, and its answer lost.
        self.api("POST", f"{path}/rounds", self.organiser, {"number": 1}, allowing="round_in_play")
        return path

    def _play_out(self, match_id, closing):
        path = f"/matches/{match_id}"
        view = self.api("GET", path)
        match = Played(
            match_id, False, dict(enumerate(self.tokens[each["id"]] for each in view["seats"])), []
        )
        self.matches.append(match)
        while view["turn"] is not None:
            token = match.tokens[view["turn"]]
            view = self.api("GET", path, token)
            closing.wait(PACE_SECONDS / 4)
            move = self.dice.choice(view["legal"])
            after = self.api("POST", f"{path}/moves", token, {"ply": view["ply"], **move})
            match.acknowledged.append((view["ply"], view["seat"], move["card"], sorted(move["capture"])))
            self.moves, view = self.moves + 1, after

    def await_unsealing(self):
        for match in self.matches:
            eventually(lambda id=match.id: not self.api("GET", f"/matches/{id}")["sealed"], PATIENCE_SECONDS)

    def check(self):
        """Each round was drawn once and dealt alike, and the standings are those of the matches' records."""
        mine = self.api("GET", "/competitions?mine=true&limit=200", self.organiser)["results"]
        assert sorted(each["id"] for each in mine) == sorted(self.ids)
        for each in self.ids:
            standings = self.api("GET", f"/competitions/{each}")["standings"]
            rounds = self.api("GET", f"/competitions/{each}/rounds")["results"]
            points = dict.fromkeys((row["entry"] for row in standings), 0)
            for round in rounds:
                self._add(round["tables"], points)
            met = {frozenset(table["entries"]) for round in rounds for table in round["tables"]}
            assert len(met) == ROUNDS * len(self.tokens) // 2
            assert {row["entry"]: row["points"] for row in standings} == points
        return len(self.ids)

    def _add(self, tables, points):
        records = [self.api("GET", f"/matches/{table['match']}/record") for table in tables]
        assert [table["scores"] for table in tables] == [record["scores"] for record in records]
        assert len({str(record["hands"][0]["deck"]) for record in records}) == 1
        margins = [one - other for one, other in (record["scores"] for record in records)]
        for table, margin in zip(tables, margins, strict=True):
            for entry, sign in zip(table["entries"], (1, -1), strict=True):
                points[entry] += sign * (margin - sum(margins) / len(margins))
