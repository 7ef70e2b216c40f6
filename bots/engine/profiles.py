"""Which bots there are. This module loads no compiler, so a web process can import it."""

import re
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from games.rules.options import OPTIONS, Rules

FIRST_WEIGHTS = "{}.npz"
SECOND_WEIGHTS = "{}-v2.npz"


class Version(NamedTuple):
    player: str  # its function's name in `players.PLAYERS`
    budget: int = 0  # the usual one
    weights: str = FIRST_WEIGHTS  # the files in weights/ that hold its networks, if it has any
    options: tuple[str, ...] = (
        *("target", "capture", "assi", "re_bello", "napola", "final_scopa"),
        *("hands", "ace_scopa", "primiera", "opening_fifteen", "low_table_redeal"),
    )


# Records name these, so a released row plays the same moves for good. A change of play is a new row.
VERSIONS: dict[tuple[str, int], Version] = {
    ("easy", 1): Version("easy"),
    ("standard", 1): Version("standard"),
    ("expert", 1): Version("expert", budget=10_000),
    ("master", 1): Version("master", budget=6000),
    ("master", 2): Version("second_master", budget=6000, weights=SECOND_WEIGHTS),
}

LEVELS: tuple[str, ...] = tuple(dict.fromkeys(level for level, _ in VERSIONS))  # weakest first
MAX_BUDGET = 200_000

_NAME = re.compile(r"([a-z]+)(?:[:@](\d{1,9}))?(?:[:@]v(\d{1,4}))?", re.ASCII)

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
    """The level's newest version, at its usual budget."""
    if level not in LEVELS:
        raise ValueError(f"{level!r:.40} is not a bot. The bots are: {', '.join(LEVELS)}.")
    version = max(_versions(level))
    return Profile(level, version, VERSIONS[level, version].budget)


def usual_budget(level: str, version: int) -> int:
    return VERSIONS[level, version].budget if (level, version) in VERSIONS else current(level).budget


def is_shipped(profile: Profile) -> bool:
    """Whether this release plays exactly as that profile did."""
    if profile.version not in _versions(profile.level) or type(profile.budget) is not int:
        return False
    simulates = usual_budget(profile.level, profile.version)
    return profile.budget in (range(1, MAX_BUDGET + 1) if simulates else range(1))


def require_playable(profile: Profile, rules: Rules | None = None) -> Profile:
    """Raises a ValueError that says what stands in the way."""
    level, version = profile.level, profile.version
    if version not in _versions(level):
        raise ValueError(f"This release plays only versions up to {current(level).version} of {level}.")
    if not is_shipped(profile):
        raise ValueError(
            f"A budget is a whole number from 1 to {MAX_BUDGET}, as in {level}@500."
            if usual_budget(level, version)
            else f"{level} does not simulate, so it takes no budget."
        )
    for option in OPTIONS:
        if rules and rules.uses(option) and option not in VERSIONS[level, version].options:
            raise ValueError(f"Version {version} of {level} does not know the option {option}.")
    return profile


def profile_named(name: object) -> Profile:
    """`expert`, with a budget (`expert@500` or `expert:500`), a version (`expert:v1`) or both, in that order.

    Raises ValueError. The profile may be one that this release cannot play.
    """
    parts = _NAME.fullmatch(name.strip().lower()) if isinstance(name, str) else None
    if not parts:
        raise ValueError(
            f"{name!r:.40} is not a bot. Name one of {', '.join(LEVELS)}, or as in expert@500 or master:v1."
        )
    level, budget, number = parts.groups()
    version = int(number or current(level).version)
    usual = usual_budget(level, version)
    return Profile(level, version, int(budget or usual))


def name_of(profile: Profile) -> str:
    """The shortest name that `profile_named` reads as this profile."""
    level, version = profile.level, profile.version
    usual = (level, version) in VERSIONS and profile.budget == usual_budget(level, version)
    newest = level in LEVELS and version == current(level).version
    return level + ("" if usual else f"@{profile.budget}") + ("" if newest else f":v{version}")


def _versions(level: str) -> list[int]:
    return [version for each, version in VERSIONS if each == level]
