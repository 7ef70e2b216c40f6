"""The formats, options and named games, as tables. Whatever lists, checks or describes them reads these."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

# A deal is a list of rounds: so many cards to each seat, then so many to the table.
Rounds = tuple[tuple[int, int], ...]

LATER_DEAL: Rounds = ((3, 0),)
SIDES = {2: 2, 3: 3, 4: 2}  # by the number of players
CAPTURE_RULES = ("any", "fewest", "fifteen")
TARGETS = range(1, 52)
USUAL_TARGETS = (11, 21)


class Format(NamedTuple):
    players: tuple[int, ...]  # the first is its default
    opening: Rounds
    description: str


@dataclass(frozen=True)
class Option:
    """Its default is that of its field in `Rules`."""

    description: str
    values: range | tuple[str, ...] | None = None  # None for a switch
    suggested: tuple[int, ...] = ()
    excludes: Mapping[str, Any] = field(default_factory=dict)
    requires: Mapping[str, Any] = field(default_factory=dict)
    # An earlier release would misjudge a record that uses a later option, and refuse a view that names one.
    record_version: int = 1

    def json_schema(self) -> dict[str, Any]:
        if isinstance(self.values, range):
            return {"type": "integer", "minimum": self.values[0], "maximum": self.values[-1]}
        return {"type": "string", "enum": list(self.values)} if self.values else {"type": "boolean"}


class Preset(NamedTuple):
    name: str
    options: Mapping[str, Any]


ALL_FORMATS = {
    "scopa": Format(
        (2, 3, 4),
        ((3, 4),),
        "Three cards each and four on the table, then three more each until the stock is gone.",
    ),
    "scopone": Format(
        (4,), ((3, 2), (3, 2), (3, 0)), "Two partnerships, nine cards each and four on the table."
    ),
    "scientifico": Format((4,), ((10, 0),), "Two partnerships, ten cards each and an empty table."),
}

ALL_OPTIONS = {
    "target": Option("The score that wins the match.", TARGETS, suggested=USUAL_TARGETS),
    "capture": Option(
        "`any` sum may be taken; only one with the `fewest` cards; or cards that make `fifteen`.",
        CAPTURE_RULES,
    ),
    "assi": Option(
        "An ace takes an ace, or else the whole table, and never scores a scopa.",
        excludes={"capture": "fifteen"},
    ),
    "re_bello": Option("A point for the king of coins."),
    "napola": Option("Ace, two and three of coins score the length of that run."),
    "final_scopa": Option("Clearing the table with the very last play is a scopa."),
    "hands": Option(
        "The match is this many hands, whatever the target, and can be drawn.",
        range(1, 21),
        suggested=(2, 4),
        record_version=2,
    ),
    "ace_scopa": Option(
        "An ace that clears the table scores a scopa like any other card.",
        requires={"assi": True},
        record_version=2,
    ),
    "primiera": Option(
        "A `complete` one needs all four suits; in a `partial` one a missing suit counts 0; or the point "
        "goes to the most `sevens`.",
        ("complete", "partial", "sevens"),
        record_version=2,
    ),
    "opening_fifteen": Option(
        "The dealer's side takes an opening table of one or two fifteens, for a scopa each.",
        excludes={"format": "scientifico"},
        requires={"capture": "fifteen"},
        record_version=2,
    ),
    "low_table_redeal": Option(
        "An opening table that totals 10 or less is dealt again.",
        excludes={"format": "scientifico"},
        record_version=2,
    ),
}

PRESETS = {
    "assi": Preset("Scopa d'Assi", {"assi": True}),
    "pigliatutto": Preset("Asso pigliatutto", {"assi": True, "ace_scopa": True}),
    "quindici": Preset("Scopa di Quindici", {"capture": "fifteen"}),
    "escoba": Preset(
        "Escoba", {"capture": "fifteen", "opening_fifteen": True, "primiera": "sevens", "target": 21}
    ),
    "scientifico_napola": Preset(
        "Scientifico with napola", {"format": "scientifico", "napola": True, "target": 21}
    ),
}
