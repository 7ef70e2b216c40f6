"""Copies of an engine, each started when it is needed and replaced when it fails."""

import logging
from contextlib import ExitStack
from threading import Event, Lock

from bots.arena.contestants import Contestant
from bots.arena.outside import EngineFault
from bots.connect.client import Fatal, Stopped
from bots.engine.matches import Strategy
from bots.local import Match
from games.rules.moves import Move
from games.rules.view import View

logger = logging.getLogger(__name__)

TRIES = 3  # for one move
MOVES_MISSED = 10  # in a row, before the engine is given up


class Engines:
    def __init__(self, contestant: Contestant, stopping: Event) -> None:
        self._contestant, self._stopping = contestant, stopping
        self._lock = Lock()
        self._running: dict[Strategy, ExitStack] = {}
        self._idle: list[Strategy] = []
        self._missed = 0

    def try_out(self, format: str) -> None:
        """A made-up turn, so that an engine which cannot play fails before anything is at stake."""
        try:
            self._choose(Match(format, seed=0).view())
        except EngineFault as fault:
            raise Fatal(f"The engine failed a trial move, so nothing was played: it {fault}") from None

    def move(self, view: View) -> Move:
        """If the engine has none, the first legal move, so that nobody is left waiting."""
        try:
            move, self._missed = self._choose(view), 0
        except EngineFault as fault:
            self._missed += 1
            if self._missed >= MOVES_MISSED:
                raise Fatal(f"The engine failed {MOVES_MISSED} moves in a row. Last, it {fault}") from None
            logger.warning("Playing the first legal move in %s, since the engine %s", view["id"], fault)
            move = Move(view["legal"][0]["card"], tuple(view["legal"][0]["capture"]))
        return move

    def close(self) -> None:
        with self._lock:
            engines = list(self._running)
        for engine in engines:
            self._end(engine)

    def _choose(self, view: View) -> Move:
        for _ in range(TRIES - 1):
            try:
                return self._ask(view)
            except EngineFault as fault:
                logger.warning("Starting the engine again, since it %s", fault)
        return self._ask(view)

    def _ask(self, view: View) -> Move:
        engine = self._take()
        try:
            move = engine(view, view.get("ply", 0))
        except EngineFault:
            self._end(engine)
            if self._stopping.is_set():
                raise Stopped from None
            raise
        self._idle.append(engine)
        return move

    def _take(self) -> Strategy:
        with self._lock:
            if self._stopping.is_set():
                raise Stopped
            if self._idle:
                return self._idle.pop()
            stack = ExitStack()
            engine = stack.enter_context(self._contestant.enter())
            self._running[engine] = stack
            return engine

    def _end(self, engine: Strategy) -> None:
        # Under the lock, so that `close` returns only once every process has gone.
        with self._lock:
            if stack := self._running.pop(engine, None):
                stack.close()
