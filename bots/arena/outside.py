"""An outside engine: a program that is sent a view on each turn, and has a time limit to answer."""

import json
import os
import signal
import subprocess
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, cast

from bots.arena.protocol import LONGEST_LINE, BadLine, is_answer, read_move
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
        self._timeout = timeout
        self._answered: tuple[View, Move] | None = None  # the last question, and its answer
        self._answers: SimpleQueue[str] = SimpleQueue()  # an empty one is the end of its output
        self._remark = ""  # the last line of this turn that was no answer
        # Writing can block as well as reading, so both run where they can be given up on.
        self._writer = ThreadPoolExecutor(1)
        Thread(target=self._listen, daemon=True).start()
        self._waiting = False

    def __call__(self, view: View, seed: int) -> Move:
        limit = self._timeout * (1 if self._answered else START_UP_ALLOWANCE)
        # What came before the question cannot answer it, even if it would be legal.
        for _ in range(self._answers.qsize() if self._answered else 0):
            line = self._next_answer(0)
            if not self._repeats_itself(line):
                raise EngineFault(f"answered {_quoted(line)} before it was asked")
        self._waiting, self._remark, deadline = True, "", time.monotonic() + limit
        self._writer.submit(self._ask, json.dumps(view))
        while (left := deadline - time.monotonic()) > 0:
            with suppress(Empty):
                line = self._next_answer(left)
                if move := self._move(line, view):
                    self._waiting, self._answered = False, (view, move)
                    return move
        raise EngineFault(f"did not answer within {limit:g} s{self._aside() or ' (is each line flushed?)'}")

    def close(self) -> None:
        try:
            if not self._waiting:
                with suppress(OSError, subprocess.TimeoutExpired):
                    self._input.close()
                    self._process.wait(EXIT_SECONDS)
        finally:
            self._kill()
        self._process.wait()
        self._writer.shutdown(wait=False)

    def _ask(self, question: str) -> None:
        with suppress(OSError):  # an engine that has stopped reading may still have said something
            self._input.write(question.encode() + b"\n")
            self._input.flush()

    def _listen(self) -> None:
        while raw := self._output.readline(LONGEST_LINE + 1):
            line = raw.decode("utf-8-sig", "replace")
            if is_answer(line):
                self._answers.put(line)
            elif line.strip():
                self._remark = line
        self._answers.put("")

    def _next_answer(self, seconds: float) -> str:
        if line := self._answers.get(timeout=seconds):
            return line
        raise EngineFault(self._how_it_ended() + self._aside())

    def _move(self, line: str, view: View) -> Move | None:
        """None for the last answer over again. Its card has been played, so it is not taken for a new one."""
        try:
            return read_move(line, view)
        except BadLine as error:
            if self._repeats_itself(line):
                self._remark = line
                return None
            raise EngineFault(f"answered {_quoted(line)}, which is not a legal move. {error}") from None

    def _repeats_itself(self, line: str) -> bool:
        with suppress(BadLine):
            return self._answered is not None and read_move(line, self._answered[0]) == self._answered[1]
        return False

    def _aside(self) -> str:
        if not self._remark:
            return ""
        return f". It printed {_quoted(self._remark)}, but an answer is one JSON object with a card to play"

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


def _quoted(line: str) -> str:
    return repr(line.strip()[:80])
