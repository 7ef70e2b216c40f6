"""An outside engine: a program that is sent a view on each turn, and has a time limit to answer."""

import json
import os
import signal
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import IO, cast

from bots.arena.protocol import LONGEST_LINE, BadLine, read_move
from games.rules.moves import Move
from games.rules.view import View

START_UP_ALLOWANCE = 3  # the first answer may take this many time limits
EXIT_SECONDS = 1.0  # between the end of its input and being killed


class EngineFault(Exception):
    """What the engine did, as the rest of a sentence that starts with its name."""


class OutsideEngine:
    def __init__(self, command: Sequence[str], timeout: float) -> None:
        try:
            # In a process group of its own, so that what a wrapper script started ends with it.
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            raise EngineFault(f"could not be started: {error.strerror}") from None
        self._input, self._output = (
            cast(IO[bytes], self._process.stdin),
            cast(IO[bytes], self._process.stdout),
        )
        self._timeout, self._answers = timeout, 0
        # Writing can block as well as reading, so the whole exchange runs where it can be given up on.
        self._courier = ThreadPoolExecutor(1)
        self._waiting = False

    def __call__(self, view: View, seed: int) -> Move:
        limit = self._timeout * (1 if self._answers else START_UP_ALLOWANCE)
        self._waiting = True
        try:
            line = self._courier.submit(self._exchange, json.dumps(view)).result(limit)
        except TimeoutError:
            raise EngineFault(f"did not answer within {limit:g} s (is each line flushed?)") from None
        self._waiting = False
        if not line:
            raise EngineFault(self._how_it_ended())
        self._answers += 1
        try:
            return read_move(line, view)
        except BadLine as error:
            raise EngineFault(f"answered {line.strip()[:80]!r}, which is not a legal move. {error}") from None

    def close(self) -> None:
        try:
            if not self._waiting:
                with suppress(OSError, subprocess.TimeoutExpired):
                    self._input.close()
                    self._process.wait(EXIT_SECONDS)
        finally:
            self._kill()
        self._process.wait()
        self._courier.shutdown(wait=False)

    def _exchange(self, question: str) -> str:
        with suppress(OSError):  # an engine that has stopped reading may still have said something
            self._input.write(question.encode() + b"\n")
            self._input.flush()
        return self._output.readline(LONGEST_LINE + 1).decode("utf-8-sig", "replace")

    def _how_it_ended(self) -> str:
        try:
            status = self._process.wait(EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            return "closed its output without answering"
        return (
            f"crashed on signal {-status}" if status < 0 else f"exited with status {status} without answering"
        )

    def _kill(self) -> None:
        with suppress(OSError):
            if hasattr(os, "killpg"):
                os.killpg(self._process.pid, signal.SIGKILL)
            else:
                self._process.kill()
