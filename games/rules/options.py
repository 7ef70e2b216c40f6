"""The formats and options that are frozen into a match when it is created."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Self

# The numbers of players that each format allows; the first is its default.
FORMATS: dict[str, tuple[int, ...]] = {"scopa": (2, 3, 4), "scopone": (4,), "scientifico": (4,)}
CAPTURE_RULES = ("any", "fewest", "fifteen")
SWITCHES = ("assi", "re_bello", "napola", "final_scopa")
TARGETS = range(1, 52)
USUAL_TARGETS = (11, 21)


class InvalidRules(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class Rules:
    format: str = "scopa"
    players: int = 2
    target: int = 11
    capture: str = "any"
    assi: bool = False
    re_bello: bool = False
    napola: bool = False
    final_scopa: bool = False

    def __post_init__(self) -> None:
        allowed = _players_for(self.format)
        if type(self.players) is not int:
            raise InvalidRules("players is a whole number, without quotes or a decimal point.")
        if self.players not in allowed:
            raise InvalidRules(f"{self.format} is for {' or '.join(map(str, allowed))} players.")
        if type(self.target) is not int or self.target not in TARGETS:
            raise InvalidRules(f"target is a whole number from {TARGETS[0]} to {TARGETS[-1]}.")
        if self.capture not in CAPTURE_RULES:
            raise InvalidRules(f"capture is one of: {', '.join(CAPTURE_RULES)}.")
        for switch in SWITCHES:
            if type(getattr(self, switch)) is not bool:
                raise InvalidRules(f"{switch} is true or false.")
        if self.assi and self.capture == "fifteen":
            raise InvalidRules("assi cannot be combined with the fifteen capture.")

    @classmethod
    def from_dict(cls, options: Mapping[str, Any]) -> Self:
        """Options that are left out take their defaults; an unknown one is refused."""
        for name in options:
            if name not in OPTIONS:
                raise InvalidRules(f"{name!r:.40} is not an option. The options are: {', '.join(OPTIONS)}.")
        return cls(**{"players": _players_for(options.get("format", "scopa"))[0], **options})

    def to_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in OPTIONS}

    @property
    def sides(self) -> int:
        return 3 if self.players == 3 else 2

    @property
    def is_standard(self) -> bool:
        """The format as it is rated: its default players and options, to 11 or 21."""
        plain = Rules(self.format, FORMATS[self.format][0], self.target)
        return self == plain and self.target in USUAL_TARGETS

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seat_after(self, seat: int) -> int:
        return (seat + 1) % self.players


OPTIONS = tuple(field.name for field in fields(Rules))


def _players_for(format: object) -> tuple[int, ...]:
    if not isinstance(format, str) or format not in FORMATS:
        raise InvalidRules(f"format is one of: {', '.join(FORMATS)}.")
    return FORMATS[format]
