"""The rules of one match, frozen when it is created. Ask them, instead of comparing their fields."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Self

from games.rules.cards import DECK
from games.rules.variants import ALL_FORMATS, ALL_OPTIONS, LATER_DEAL, SIDES, Option, Rounds
from games.rules.variants import CAPTURE_RULES as CAPTURE_RULES
from games.rules.variants import TARGETS as TARGETS
from games.rules.variants import USUAL_TARGETS as USUAL_TARGETS

# The numbers of players that each format allows; the first is its default.
FORMATS: dict[str, tuple[int, ...]] = {name: format.players for name, format in ALL_FORMATS.items()}
SWITCHES = tuple(name for name, option in ALL_OPTIONS.items() if option.values is None)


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
    hands: int | None = None
    ace_scopa: bool = False
    primiera: str = "complete"
    opening_fifteen: bool = False
    low_table_redeal: bool = False

    def __post_init__(self) -> None:
        allowed = _players_for(self.format)
        if type(self.players) is not int:
            raise InvalidRules("players is a whole number, without quotes or a decimal point.")
        if self.players not in allowed:
            raise InvalidRules(f"{self.format} is for {' or '.join(map(str, allowed))} players.")
        for name, option in ALL_OPTIONS.items():
            if getattr(self, name) is not DEFAULTS[name]:
                _check_value(name, option, getattr(self, name))
        for name in filter(self.uses, ALL_OPTIONS):
            for other, value in ALL_OPTIONS[name].excludes.items():
                if getattr(self, other) == value:
                    raise InvalidRules(f"{name} cannot be combined with the {value} {other}.")
            for other, value in ALL_OPTIONS[name].requires.items():
                if getattr(self, other) != value:
                    raise InvalidRules(f"{name} needs {other if value is True else f'the {value} {other}'}.")

    @classmethod
    def from_dict(cls, options: Mapping[str, Any]) -> Self:
        """Options that are left out take their defaults; an unknown one is refused."""
        for name in options:
            if name not in OPTIONS:
                raise InvalidRules(f"{name!r:.40} is not an option. The options are: {', '.join(OPTIONS)}.")
        return cls(**{"players": _players_for(options.get("format", "scopa"))[0], **options})

    def to_dict(self) -> dict[str, Any]:
        """Options that came after the first release are left out while they have their defaults."""
        return {
            name: getattr(self, name)
            for name in OPTIONS
            if name not in ALL_OPTIONS or ALL_OPTIONS[name].record_version == 1 or self.uses(name)
        }

    def uses(self, option: str) -> bool:
        return bool(getattr(self, option) != DEFAULTS[option])

    @property
    def record_version(self) -> int:
        return max([1, *(option.record_version for name, option in ALL_OPTIONS.items() if self.uses(name))])

    @property
    def sides(self) -> int:
        return SIDES[self.players]

    @property
    def opening(self) -> Rounds:
        return ALL_FORMATS[self.format].opening

    @property
    def first_packet(self) -> int:
        """The cards that each seat begins a hand with."""
        return sum(each for each, _ in self.opening)

    @property
    def first_table(self) -> int:
        return sum(to_table for _, to_table in self.opening)

    @property
    def first_stock(self) -> int:
        return len(DECK) - self.players * self.first_packet - self.first_table

    @property
    def packet(self) -> int:
        """The cards that each seat is dealt at a time."""
        return sum(each for each, _ in LATER_DEAL) if self.first_stock else self.first_packet

    @property
    def plays(self) -> int:
        """In a hand that is played out."""
        return len(DECK) - self.first_table

    @property
    def is_standard(self) -> bool:
        """The format as it is rated: its default players and options, to 11 or 21."""
        plain = Rules(self.format, FORMATS[self.format][0], self.target)
        return self == plain and self.target in USUAL_TARGETS

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seat_after(self, seat: int) -> int:
        return (seat + 1) % self.players


DEFAULTS = {field.name: field.default for field in fields(Rules)}
OPTIONS = tuple(DEFAULTS)


def _check_value(name: str, option: Option, value: object) -> None:
    if option.values is None:
        if type(value) is not bool:
            raise InvalidRules(f"{name} is true or false.")
    elif isinstance(option.values, range):
        if type(value) is not int or value not in option.values:
            raise InvalidRules(f"{name} is a whole number from {option.values[0]} to {option.values[-1]}.")
    elif value not in option.values:
        raise InvalidRules(f"{name} is one of: {', '.join(option.values)}.")


def _players_for(format: object) -> tuple[int, ...]:
    if not isinstance(format, str) or format not in FORMATS:
        raise InvalidRules(f"format is one of: {', '.join(FORMATS)}.")
    return FORMATS[format]
