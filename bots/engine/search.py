"""Master: try each move in likely worlds, and spend the budget on the moves that are still in the race.

Results are whole numbers, so their sums do not depend on the order in which a machine adds them.
"""

from collections.abc import Sequence
from math import sqrt
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bots.engine.kernel.belief import Evidence
from bots.engine.kernel.dice import new_dice
from bots.engine.kernel.master import BURN_IN, FRAME, MERIT, Search, play_out, solve
from bots.engine.kernel.position import MAX_PLAYERS
from bots.engine.networks import policy_for
from bots.engine.positions import read_history, read_position, rules_of
from bots.engine.stakes import stakes_of
from games.rules.view import View

Results: TypeAlias = NDArray[np.int64]  # [world, move, MERIT or CHANCE or HALF_POINTS]

SHARPNESS = 0.5
WHIM = 0.02
MIXING = 48  # evaluations of the policy, roughly, that the walk spends between two worlds
FIRST_HEAT = 96  # worlds before any move is dropped
CONFIDENCE = 2.5  # standard errors by which a move must trail to be dropped
INDIFFERENCE = 100  # merit, about a seventieth of a point, that is not worth more simulations
SOLVER_EFFORT = 1_000_000  # endings; only freak tables need more, and they are simulated instead


class Analysis:
    """One seat's look at one position."""

    def __init__(self, view: View, seed: int) -> None:
        rules, hand = rules_of(view), view["hand"]
        holders = sum(size > 0 for seat, size in enumerate(hand["held"]) if seat != view["seat"])
        self._nothing_hidden = hand["stock"] == 0 and holders <= 1
        positions = read_position(view, room=1 + sum(hand["held"]))
        history, moves = read_history(view, positions[0])
        self._search = Search(
            positions=positions,
            evidence=Evidence(view["seat"], history, moves, SHARPNESS, WHIM),
            fit=np.zeros(MAX_PLAYERS),
            policy=policy_for(rules),
            stakes=stakes_of(rules, view["scores"], hand["dealer"]),
            dice=new_dice(seed),
            steps=min(8, max(3, MIXING // max(1, len(moves)))),
        )
        self._skip = BURN_IN
        self.world = positions[0]  # the one that was sampled last

    def solve(self, moves: Sequence[int]) -> Results | None:
        """The exact results, as a single world, if nothing is hidden."""
        if not self._nothing_hidden:
            return None
        results, effort = np.zeros((1, len(moves), 3), np.int64), SOLVER_EFFORT
        frames = np.zeros(len(self._search.positions), FRAME)
        for move, result in zip(moves, results[0], strict=True):
            effort = solve(self._search, frames, move, result, effort)
        return results if effort else None

    def sample(self, moves: Sequence[int], worlds: int) -> Results:
        results = np.zeros((worlds, len(moves), 3), np.int64)
        play_out(self._search, np.array(moves, np.int64), results, self._skip)
        self._skip = 0
        return results


def best_move(view: View, moves: list[int], budget: int, seed: int) -> int:
    analysis = Analysis(view, seed)
    if (exact := analysis.solve(moves)) is not None:
        return moves[int(exact[0, :, MERIT].argmax())]

    merits = np.zeros((0, len(moves)), np.int64)
    worlds = max(1, min(FIRST_HEAT, budget // (2 * len(moves))))
    while worlds and len(moves) > 1:
        merits = np.concatenate([merits, analysis.sample(moves, worlds)[:, :, MERIT]])
        budget -= worlds * len(moves)
        racing = _still_racing(merits)
        moves, merits = [moves[index] for index in racing], merits[:, racing]
        worlds = max(0, min((len(merits) + 1) // 2, budget // len(moves)))
    return moves[int(merits.sum(axis=0).argmax())]


def _still_racing(merits: NDArray[np.int64]) -> list[int]:
    """The leader, and the moves that could yet prove better by enough to matter."""
    worlds, leader = len(merits), int(merits.sum(axis=0).argmax())
    gaps = merits[:, leader, None] - merits
    sums, squares = gaps.sum(axis=0).tolist(), (gaps * gaps).sum(axis=0).tolist()
    racing = []
    for index, (total, square) in enumerate(zip(sums, squares, strict=True)):
        noise = sqrt((worlds * square - total * total) / worlds)
        if index == leader or total + worlds * INDIFFERENCE < CONFIDENCE * noise:
            racing.append(index)
    return racing
