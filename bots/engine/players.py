"""The built-in bots. Each is a pure function of a seat's view and a seed."""

from collections.abc import Callable, Sequence

import numpy as np

from bots.engine.kernel.dice import new_dice
from bots.engine.kernel.expert import simulate_deal
from bots.engine.kernel.heuristic import STANDARD, choose_easy, choose_standard
from bots.engine.networks import has_second_networks, network_for
from bots.engine.positions import legal_moves, read_position, rules_of
from bots.engine.profiles import VERSIONS, Profile, is_shipped
from bots.engine.race import Merits, Pace, race
from bots.engine.search import SECOND_MANNERS, Analysis, best_move
from bots.engine.stakes import win_chances
from games.rules.cards import DECK
from games.rules.hand import HandState
from games.rules.moves import Move
from games.rules.options import Rules
from games.rules.view import View, seat_view

EXPERT_PACE = Pace(first_heat=128, confidence=2.5, indifference=1)  # a point is 100


def choose(view: View, profile: Profile, seed: int) -> Move:
    """One of the view's legal moves: the same one on every machine, however its lists are ordered."""
    if not is_shipped(profile):
        raise ValueError(f"This release cannot play as {profile}.")
    legal = legal_moves(view)
    if not legal:
        raise ValueError("It is not this seat's turn: the view has no legal move.")
    moves, version = list(legal), VERSIONS[profile.level, profile.version]
    if len(moves) == 1:
        return legal[moves[0]]
    return legal[PLAYERS[version.player](view, moves, profile.budget, seed, version.weights)]


def warm() -> None:
    """Compile the kernel, or load it from its cache, so that no match has to wait for that."""
    state = HandState.deal(Rules(), 1, DECK)
    first = seat_view(state, 0, number=1, scores=(0, 0))
    for (level, number), version in VERSIONS.items():
        choose(first, Profile(level, number, version.budget), 0)
    win_chances(Rules(hands=1), (0, 0), 0)
    while state.stock:
        state = state.play(*state.legal_moves()[0])
    last_deal = seat_view(state, 0, number=1, scores=(0, 0))
    Analysis(last_deal, 0).solve(list(legal_moves(last_deal)))


def _easy(view: View, moves: list[int], budget: int, seed: int, weights: str) -> int:
    return choose_easy(read_position(view)[0], new_dice(seed))


def _standard(view: View, moves: list[int], budget: int, seed: int, weights: str) -> int:
    return choose_standard(read_position(view)[0], STANDARD)


def _expert(view: View, moves: list[int], budget: int, seed: int, weights: str) -> int:
    positions, dice = read_position(view, room=1), new_dice(seed)

    def sample(moves: Sequence[int], worlds: int) -> Merits:
        merits = np.zeros((worlds, len(moves)), np.int64)
        simulate_deal(positions, STANDARD, np.array(moves, np.int64), merits, dice)
        return merits

    # Standard's own choice goes first, and so wins a tie.
    head_starts = dict.fromkeys([choose_standard(positions[0], STANDARD), *moves], 0.0)
    return race(head_starts, sample, budget, EXPERT_PACE)


def _second_master(view: View, moves: list[int], budget: int, seed: int, weights: str) -> int:
    rules = rules_of(view)
    if not has_second_networks(rules):
        return best_move(view, moves, budget, seed)
    return best_move(view, moves, budget, seed, weights, SECOND_MANNERS[network_for(rules)])


PLAYERS: dict[str, Callable[[View, list[int], int, int, str], int]] = {
    "easy": _easy,
    "standard": _standard,
    "expert": _expert,
    "master": best_move,
    "second_master": _second_master,
}
