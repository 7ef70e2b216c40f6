"""Plays matches, tournaments and competitions on a service while faults strike it, then audits the outcome.

FAULT_ROUNDS (1) is how often each fault strikes. FAULT_SEED (1) decides their order and timing, the
players' choices and the tournaments' deals; the deals of people's matches are never seeded.
"""

import os
import random
import signal
import time
from functools import partial

from tests.system.faults import audit
from tests.system.faults.clocks import Sleepers
from tests.system.faults.competitions import Evenings
from tests.system.faults.players import Api, Club
from tests.system.faults.tournaments import Series

ROUNDS = int(os.environ.get("FAULT_ROUNDS", "1"))
SEED = int(os.environ.get("FAULT_SEED", "1"))
TIMEOUT_SECONDS = 600 * ROUNDS


def killing(*processes):
    """How an outage begins, and how it ends."""
    return (
        lambda: [process.stop(signal.SIGKILL) for process in processes],
        lambda: [process.start() for process in processes],
    )


def freezing(process):
    return partial(process.send, signal.SIGSTOP), partial(process.send, signal.SIGCONT)


class Storm:
    def __init__(self, webs, folder):
        self.webs, self.folder, self.dice = webs, folder, random.Random(SEED)
        self.api = Api([web.url for web in webs])
        self.club, self.sleepers = Club(self.api, SEED), Sleepers(self.api)
        self.evenings = Evenings(self.api, self.club.tokens, SEED)
        self.club.tables.append(self.evenings)
        self.series = Series(self.api, webs[0].env, SEED)

    def run(self, faults):
        """Each fault is a function that breaks something, checks what it can meanwhile, and mends it."""
        for _ in range(ROUNDS):
            self._round(faults)
            # A batch that is cut short five times is given up, so none outlasts a round.
            self.series.await_end()
        self.sleepers.wake()
        self.evenings.await_unsealing()
        audit.check_matches(self.api, self.club, self.folder)
        audit.check_a_review(self.api, self.club)
        tournaments = self.series.check()
        competitions = self.evenings.check()
        audit.check_ratings(self.api, self.club, self.webs[0].env)
        moves = sum(table.moves for table in self.club.tables)
        print(f"{len(self.club.matches)} matches, {moves} acknowledged moves, {tournaments} tournaments")
        print(f"{competitions} competitions")

    def _round(self, faults):
        with self.club:
            self.club.await_play()
            for fault in self.dice.sample(faults, len(faults)):
                self.series.keep_one_running()
                time.sleep(self.dice.uniform(0, 0.5))
                began = time.monotonic()
                fault()
                mended = time.monotonic()
                self.club.await_play()
                print(f"{fault.__name__}: {mended - began:.1f} s, then {time.monotonic() - mended:.1f} s")
