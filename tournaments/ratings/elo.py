"""People's Elo, free of the database. Ratings are whole numbers, so a rebuild gives exactly the same ones."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from statistics import fmean
from typing import Any, NamedTuple

# A rebuild applies these to every result since the first, so changing one rewrites history.
START = 1500
PROVISIONAL_MATCHES = 10
PROVISIONAL_K = 40
K = 20
DAILY_MATCHES = 5  # against one person, in one format
DAILY_BOT_MATCHES = 20  # against one built-in bot, which cannot be asked to lose

BOT = "bot:"
ANNULLED, DAILY_LIMIT, PARTNER_LEFT = "annulled", "daily_limit", "partner_left"


class Line(NamedTuple):
    """What a match did to one player."""

    at: datetime
    won: bool
    before: int
    after: int
    provisional: bool
    opponents: list[str]
    reason: str


@dataclass(slots=True)
class Month:
    name: str
    matches: int = 0
    wins: int = 0
    change: int = 0


@dataclass(slots=True)
class Career:
    """The sum of a player's lines in one format."""

    rating: int = START
    matches: int = 0
    wins: int = 0
    month: Month | None = None  # the latest
    meetings: dict[date, Counter[str]] = field(default_factory=dict)  # of the last days

    @property
    def provisional(self) -> bool:
        return self.matches < PROVISIONAL_MATCHES

    def add(self, line: Line) -> None:
        if line.reason:
            return
        self.rating, self.matches, self.wins = line.after, self.matches + 1, self.wins + line.won
        if not self.month or self.month.name < month_of(line.at):
            self.month = Month(month_of(line.at))
        if self.month.name == month_of(line.at):
            self.month.matches += 1
            self.month.wins += line.won
            self.month.change += line.after - line.before
        today = line.at.date()
        self.meetings = {day: met for day, met in self.meetings.items() if day >= today - timedelta(days=1)}
        self.meetings.setdefault(today, Counter()).update(line.opponents)

    def has_had_enough_of(self, opponent: str, day: date) -> bool:
        limit = DAILY_BOT_MATCHES if opponent.startswith(BOT) else DAILY_MATCHES
        return self.meetings.get(day, Counter())[opponent] >= limit


def month_of(moment: datetime) -> str:
    return f"{moment:%Y-%m}"


def rate(
    seats: Sequence[Mapping[str, Any]],
    careers: Mapping[str, Career],
    *,
    winner: int,
    at: datetime,
    annulled: bool = False,
) -> dict[str, Line]:
    """Each person's line for a match. `seats` are a Result's."""
    sides = [[seat for seat in seats if seat["side"] == side] for side in (0, 1)]
    means = [
        fmean(careers[seat["player"]].rating if "player" in seat else seat["rating"] for seat in side)
        for side in sides
    ]
    names = [sorted({seat.get("player") or BOT + seat["bot"] for seat in side}) for side in sides]
    people = [(seat, careers[seat["player"]], names[1 - seat["side"]]) for seat in seats if "player" in seat]
    # Then it counts for nobody: those at their limit could otherwise throw it to the others at no cost.
    too_often = any(career.has_had_enough_of(each, at.date()) for _, career, met in people for each in met)

    lines = {}
    for seat, career, opponents in people:
        side = seat["side"]
        reason = (
            ANNULLED if annulled else DAILY_LIMIT if too_often else PARTNER_LEFT if seat["spared"] else ""
        )
        expected = 1 / (1 + 10 ** ((means[1 - side] - means[side]) / 400))
        change = round((PROVISIONAL_K if career.provisional else K) * ((side == winner) - expected))
        lines[seat["player"]] = Line(
            at=at,
            won=side == winner,
            before=career.rating,
            after=career.rating + (0 if reason else change),
            provisional=career.matches + (not reason) < PROVISIONAL_MATCHES,
            opponents=opponents,
            reason=reason,
        )
    return lines
