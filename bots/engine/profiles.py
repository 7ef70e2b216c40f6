"""Which bots there are. This module loads no compiler, so a web process can import it."""

from dataclasses import asdict, dataclass
from typing import Any

# A level's version rises whenever the same view, budget and seed could give another move.
_VERSION_AND_BUDGET = {"easy": (1, 0), "standard": (1, 0), "expert": (1, 10_000), "master": (1, 6000)}

LEVELS: tuple[str, ...] = tuple(_VERSION_AND_BUDGET)  # weakest first
MAX_BUDGET = 200_000

DESCRIPTIONS: dict[str, str] = {
    "easy": "Takes the most cards it can.",
    "standard": "Weighs the scoring cards and scope, and avoids leaving an easy sweep.",
    "expert": "Samples the unseen cards and simulates the rest of the deal.",
    "master": "Reads the others' plays, plays out the hand with a learned policy, and plays for the match.",
}


@dataclass(frozen=True, slots=True)
class Profile:
    level: str
    version: int
    budget: int  # simulations for a move, never time; 0 for a level that does not simulate

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def current(level: str) -> Profile:
    if level not in LEVELS:
        raise ValueError(f"{level!r:.40} is not a bot. The bots are: {', '.join(LEVELS)}.")
    return Profile(level, *_VERSION_AND_BUDGET[level])


def is_shipped(profile: Profile) -> bool:
    """Whether this release plays exactly as that profile did."""
    if profile.level not in LEVELS or type(profile.budget) is not int:
        return False
    usual = current(profile.level)
    budgets = range(1, MAX_BUDGET + 1) if usual.budget else range(1)
    return profile.version == usual.version and profile.budget in budgets
