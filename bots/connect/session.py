"""A bot account's time online. One thread listens, some play turns, and others look for work."""

import logging
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from queue import SimpleQueue
from threading import Event, Lock, Thread
from typing import Any

from bots.connect.client import Client, Fatal, Refused, Stopped, Unavailable
from bots.connect.engines import Engines
from bots.connect.terms import Terms

logger = logging.getLogger(__name__)

FIRST_TRIES = 4
POLL_SECONDS = 3  # for turns while the stream is down, and for a gauntlet's progress
LOOK_SECONDS = 15  # for tournaments, and for anything that the stream missed
IDLE_SECONDS = 300  # a match with no turn for this long leaves its place to another
MOVED_ON = ("wrong_ply", "not_your_turn", "match_over")


class Session:
    def __init__(self, client: Client, engines: Engines, terms: Terms, stopping: Event) -> None:
        self._client, self._engines, self._terms, self._stopping = client, engines, terms, stopping
        self.failure: Exception | None = None
        self._id = self._owner = ""
        self._streaming = False
        self._lock = Lock()
        self._turns: SimpleQueue[str] = SimpleQueue()
        self._asked: dict[str, bool] = {}  # matches whose turn is in hand, and whether another has come since
        self._active: dict[str, float] = {}  # unfinished matches, and when each last had a turn
        self._reported: deque[str] = deque(maxlen=1000)
        self._challenged = Event()
        self._considered: set[str] = set()
        self._entered: set[str] = set()

    def start(self, workers: int, gauntlet: str | None) -> None:
        self._spawn(lambda: self._begin(workers, gauntlet))

    def leave(self) -> None:
        """Once stopped. A tournament that began without the bot would be lost on the clock."""
        self._engines.close()
        with suppress(Unavailable, Fatal):
            for tournament in list(self._entered):
                with suppress(Refused):
                    self._client.once("DELETE", f"/tournaments/{tournament}/entrants/{self._id}", timeout=3)
                    logger.info("Withdrew from the tournament %s.", tournament)
        if self._active:
            logger.warning(
                "Unfinished matches: %d. Connect again to go on; any clock is still running.",
                len(self._active),
            )

    def _spawn(self, work: Callable[[], None]) -> None:
        def run() -> None:
            try:
                work()
            except Stopped:
                pass
            except Exception as error:  # the main thread reports it
                if not self._stopping.is_set():
                    self.failure = error
                    self._stopping.set()

        Thread(target=run, daemon=True).start()

    def _begin(self, workers: int, gauntlet: str | None) -> None:
        name = self._identify()
        self._engines.try_out(gauntlet or next(iter(self._terms.formats)))
        for match in self._client.rows("/matches?status=playing"):
            self._active[match["id"]] = time.monotonic()
        logger.info("Playing as %s at %s. Ctrl-C stops.", name, self._client.site)
        for work in (self._listen, self._poll, self._answer_challenges, *[self._play] * workers):
            self._spawn(work)
        if gauntlet:
            self._run_gauntlet(gauntlet)
        elif self._terms.tournaments:
            self._enter_tournaments()

    def _identify(self) -> str:
        site = self._client.site
        try:
            me = self._client.call("GET", "/me", tries=FIRST_TRIES)
        except (Unavailable, Refused) as error:
            raise Fatal(f"No Scopa service answers at {site}: {error}") from None
        if not isinstance(me, dict) or "kind" not in me:
            raise Fatal(f"No Scopa service answers at {site}.")
        if me["kind"] != "engine":
            raise Fatal(f"SCOPA_TOKEN is a person's. Make a bot account at {site}/#/bots, and use its token.")
        self._id = me["id"]
        self._owner = self._client.call("GET", f"/players/{self._id}")["owner"]["id"]
        return str(me["name"])

    def _listen(self) -> None:
        """The stream opens with every turn and challenge that is waiting."""
        resume: dict[str, str] = {}
        failures = 0
        while True:
            try:
                for event in self._client.events("/me/events?all=true", resume):
                    if failures:
                        logger.info("Connected again.")
                    self._streaming, failures = True, 0
                    self._hear(event)
            except (Unavailable, Refused) as error:
                if not failures:
                    logger.warning("Lost the service, and trying again: %s", error)
                self._streaming, failures = False, failures + 1
                self._client.back_off(error if isinstance(error, Unavailable) else Unavailable(""), failures)

    def _hear(self, event: dict[str, Any]) -> None:
        match event.get("event"):
            case "turn":
                self._ask(event["match"])
            case "challenge" | "rematch":
                self._challenged.set()
            case "ended":
                self._end(event["match"])

    def _poll(self) -> None:
        for rounds in count(1):
            self._pause(POLL_SECONDS)
            if not self._streaming or rounds % (LOOK_SECONDS // POLL_SECONDS) == 0:
                for match in self._client.rows("/matches?status=playing&my_turn=true"):
                    self._ask(match["id"])
                self._challenged.set()

    def _ask(self, match: str) -> None:
        with self._lock:
            self._active[match] = time.monotonic()
            if match not in self._asked:
                self._turns.put(match)
            self._asked[match] = True

    def _play(self) -> None:
        while True:
            match = self._turns.get()
            self._asked[match] = False
            self._take_turn(match)
            with self._lock:
                if self._asked[match]:
                    self._turns.put(match)
                else:
                    del self._asked[match]

    def _take_turn(self, match: str) -> None:
        try:
            view = self._client.call("GET", f"/matches/{match}", urgent=True)
            if view["legal"]:
                move = {"ply": view["ply"], **self._engines.move(view).to_dict()}
                self._client.call("POST", f"/matches/{match}/moves", move, urgent=True)
            elif view["ending"]:
                self._end(match)
        except Refused as refusal:
            why = "it came too late." if refusal.code in MOVED_ON else refusal
            logger.warning("A move in %s was refused: %s", match, why)

    def _end(self, match: str) -> None:
        """The stream or a turn may learn of it first, and a stale turn may learn of it again."""
        with self._lock:
            if not self._active.pop(match, None) or match in self._reported:
                return
            self._reported.append(match)
        self._spawn(lambda: self._report(match))

    def _report(self, match: str) -> None:
        view = self._client.call("GET", f"/matches/{match}")
        if view["status"] == "finished" and view["seat"] is not None:
            side = view["seats"][view["seat"]]["side"]
            others = dict.fromkeys(seat["name"] for seat in view["seats"] if seat["side"] != side)
            verb = "Drew" if view["winner"] is None else "Won" if view["winner"] == side else "Lost"
            scores = [view["scores"][side], *view["scores"][:side], *view["scores"][side + 1 :]]
            how = "" if view["ending"] == "target" else f" by {view['ending']}"
            score, link = "-".join(map(str, scores)), f"{self._client.site}/#/replay/{match}"
            logger.info("%s %s%s against %s: %s", verb, score, how, " and ".join(others), link)

    def _answer_challenges(self) -> None:
        while self._challenged.wait():
            self._challenged.clear()
            for match in reversed(self._client.rows("/me/challenges")):
                self._answer(match)

    def _answer(self, match: dict[str, Any]) -> None:
        playing = sum(at > time.monotonic() - IDLE_SECONDS for at in list(self._active.values()))
        objection = self._terms.against_challenge(match, owner=self._owner, playing=playing)
        who = " and ".join(seat["name"] for seat in match["seats"] if seat.get("id"))
        try:
            if not objection:
                self._client.call("POST", f"/matches/{match['id']}/accept")
                self._active[match["id"]] = time.monotonic()
                logger.info(
                    "Accepted a challenge from %s: %s/#/match/%s", who, self._client.site, match["id"]
                )
                return
        except Refused as refusal:
            objection = str(refusal).rstrip(".")
        with suppress(Refused):
            self._client.call("POST", f"/matches/{match['id']}/decline")
        logger.info("Declined a challenge from %s: %s.", who, objection)

    def _enter_tournaments(self) -> None:
        """Each only once, so that its owner can withdraw the bot."""
        while True:
            waiting = {
                each["id"]: each for each in self._client.rows("/tournaments?open=true&status=waiting")
            }
            self._entered &= waiting.keys()
            for id in waiting.keys() - self._considered:
                self._enter(waiting[id])
            self._considered = set(waiting)
            self._pause(LOOK_SECONDS)

    def _enter(self, tournament: dict[str, Any]) -> None:
        if any(entrant["id"] == self._id for entrant in tournament["entrants"]):
            return
        try:
            if not (objection := self._terms.against_game(tournament)):
                self._entered.add(tournament["id"])  # first, in case it is stopped before the reply
                self._client.call("POST", f"/tournaments/{tournament['id']}/entrants", {})
                logger.info("Entered %s, which starts at %s.", tournament["name"], tournament["starts_at"])
                return
        except Refused as refusal:
            objection = str(refusal).rstrip(".")
        logger.info("Did not enter %s: %s.", tournament["name"], objection)

    def _run_gauntlet(self, format: str) -> None:
        try:
            gauntlet = self._client.call("POST", "/me/gauntlets", {"format": format})
        except Refused as refusal:
            advice = " Connect without --gauntlet to play it." if refusal.code == "gauntlet_running" else ""
            raise Fatal(f"No gauntlet was started. {refusal}{advice}") from None
        link = f"{self._client.site}/#/tournament/{gauntlet['id']}"
        logger.info("A gauntlet of %d matches, all of which count: %s", gauntlet["progress"]["total"], link)
        while not gauntlet["ended_at"]:
            self._pause(POLL_SECONDS)
            before, gauntlet = (
                gauntlet["progress"],
                self._client.call("GET", f"/tournaments/{gauntlet['id']}"),
            )
            if (
                not gauntlet["ended_at"]
                and before["played"] < gauntlet["progress"]["played"] == before["total"]
            ):
                logger.info("All are played. Waiting for the rating.")
        logger.info("The gauntlet is %s. %s", gauntlet["status"], _outcome(gauntlet, self._id))
        self._stopping.set()

    def _pause(self, seconds: float) -> None:
        if self._stopping.wait(seconds):
            raise Stopped


def _outcome(gauntlet: dict[str, Any], bot: str) -> str:
    rows = gauntlet["standings"]
    own = next(number for number, row in enumerate(rows) if row["id"] == bot)
    tallies = zip(rows, gauntlet["crosstable"][own], strict=True)
    results = ", ".join(
        f"{each['wins']}-{each['losses']} against {row['name']}" for row, each in tallies if each
    )
    if not (rating := rows[own]["rating"]):
        return "No match counted."
    interval = "provisional" if rating["low"] is None else "95%: {low} to {high}".format_map(rating)
    return f"{results}. The {gauntlet['format']} rating is now {rating['rating']} ({interval})."
