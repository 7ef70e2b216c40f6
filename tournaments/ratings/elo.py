"""People's Elo, free of the database. Ratings are whole numbers, so a rebuild gives exactly the same ones."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, field
from datetime import date, datetime, timedelta
from statistics import fmean
from typing import Any, NamedTuple, Self

# Each result stores the edition that decides it, so that a change of rules leaves history alone.
# 1 applies the daily limit as results are rated. 2 applies it at the deal, and limits early wins.
FIRST_RULES, RULES = 1, 2

# A rebuild applies these to every result since the first, so changing one takes a new edition.
START = 1500
PROVISIONAL_MATCHES = 10
PROVISIONAL_K = 40
K = 20
DAILY_MATCHES = 5  # against one person, in one format
DAILY_BOT_MATCHES = 20  # against one built-in bot, which cannot be asked to lose
EARLY_WINS = 5  # conceded before a hand was played out, in one format
EARLY_WINS_PERIOD = timedelta(days=7)

BOT = "bot:"
ANNULLED, DAILY_LIMIT, PARTNER_LEFT = "annulled", "daily_limit", "partner_left"
EARLY_WINS_LIMIT, SAME_OWNER = "early_wins_limit", "same_owner"


class Effect(NamedTuple):
    """What a match did to one player."""

    at: datetime
    won: bool
    before: int
    after: int
    provisional: bool
    opponents: list[str]
    reason: str
    early_win: bool = False


@dataclass(slots=True)
class Month:
    name: str
    matches: int = 0
    wins: int = 0
    change: int = 0


@dataclass(slots=True)
class Career:
    """The sum of a player's matches in one format."""

    rating: int = START
    matches: int = 0
    wins: int = 0
    month: Month | None = None  # the latest
    meetings: dict[date, Counter[str]] = field(
        default_factory=dict
    )  # of the last days, under the first rules
    peak: int = START
    early_wins: int = 0  # among `matches`, but no step toward a rank
    latest_early_wins: list[datetime] = field(default_factory=list)

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any] | None) -> Self:
        if not stored:
            return cls()
        parsed = {
            "month": stored["month"] and Month(*stored["month"]),
            "meetings": {date.fromisoformat(day): Counter(met) for day, met in stored["meetings"].items()},
            "latest_early_wins": [datetime.fromisoformat(at) for at in stored["latest_early_wins"]],
        }
        return cls(**{**stored, **parsed})

    def to_dict(self) -> dict[str, Any]:
        return {
            "rating": self.rating,
            "matches": self.matches,
            "wins": self.wins,
            "month": self.month and list(astuple(self.month)),
            "meetings": {day.isoformat(): dict(met) for day, met in self.meetings.items()},
            "peak": self.peak,
            "early_wins": self.early_wins,
            "latest_early_wins": [at.isoformat() for at in self.latest_early_wins],
        }

    @property
    def provisional(self) -> bool:
        return self.matches - self.early_wins < PROVISIONAL_MATCHES

    def add(self, effect: Effect, rules: int) -> None:
        if effect.reason:
            return
        self.rating, self.matches, self.wins = effect.after, self.matches + 1, self.wins + effect.won
        self.peak = max(self.peak, effect.after)
        if effect.early_win:
            self.early_wins += 1
            at = effect.at.replace(microsecond=0)  # a JSON dump of the results would not keep them
            self.latest_early_wins = sorted([*self.latest_early_wins, at])[-EARLY_WINS:]
        if not self.month or self.month.name < month_of(effect.at):
            self.month = Month(month_of(effect.at))
        if self.month.name == month_of(effect.at):
            self.month.matches += 1
            self.month.wins += effect.won
            self.month.change += effect.after - effect.before
        today = effect.at.date()
        self.meetings = {day: met for day, met in self.meetings.items() if day >= today - timedelta(days=1)}
        if rules == FIRST_RULES:
            self.meetings.setdefault(today, Counter()).update(effect.opponents)

    def has_had_enough_of(self, opponent: str, day: date) -> bool:
        return self.meetings.get(day, Counter())[opponent] >= daily_limit(opponent)

    def has_had_enough_early_wins(self, now: datetime) -> bool:
        return sum(at > now - EARLY_WINS_PERIOD for at in self.latest_early_wins) >= EARLY_WINS


def daily_limit(opponent: str) -> int:
    return DAILY_BOT_MATCHES if opponent.startswith(BOT) else DAILY_MATCHES


def month_of(moment: datetime) -> str:
    return f"{moment:%Y-%m}"


def rate(
    seats: Sequence[Mapping[str, Any]],
    careers: Mapping[str, Career],
    *,
    winner: int,
    at: datetime,
    rules: int,
    annulled: bool = False,
    not_counted: str = "",
    early: bool = False,
) -> dict[str, Effect]:
    """What a match does to each person. `seats` are a Result's."""
    sides = [[seat for seat in seats if seat["side"] == side] for side in (0, 1)]
    means = [
        fmean(careers[seat["player"]].rating if "player" in seat else seat["rating"] for seat in side)
        for side in sides
    ]
    names = [sorted({seat.get("player") or BOT + seat["bot"] for seat in side}) for side in sides]
    people = [(seat, careers[seat["player"]], names[1 - seat["side"]]) for seat in seats if "player" in seat]
    # Then it counts for nobody: those at their limit could otherwise throw it to the others at no cost.
    if rules == FIRST_RULES and any(
        career.has_had_enough_of(each, at.date()) for _, career, met in people for each in met
    ):
        not_counted = DAILY_LIMIT

    effects = {}
    for seat, career, opponents in people:
        side = seat["side"]
        early_win = early and side == winner
        reason = ANNULLED if annulled else not_counted or (PARTNER_LEFT if seat["spared"] else "")
        if not reason and early_win and career.has_had_enough_early_wins(at):
            reason = EARLY_WINS_LIMIT
        steps = career.matches - career.early_wins + (not reason and not early_win)
        expected = 1 / (1 + 10 ** ((means[1 - side] - means[side]) / 400))
        change = round((PROVISIONAL_K if career.provisional else K) * ((side == winner) - expected))
        effects[seat["player"]] = Effect(
            at=at,
            won=side == winner,
            before=career.rating,
            after=career.rating + (0 if reason else change),
            provisional=steps < PROVISIONAL_MATCHES,
            opponents=opponents,
            reason=reason,
            early_win=early_win,
        )
    return effects
