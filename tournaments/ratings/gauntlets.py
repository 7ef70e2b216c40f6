"""What gauntlets add to the bots' ratings. They place their own bot accounts, and move nobody else."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from operator import attrgetter
from typing import Any, TypeAlias

from django.db.models import Count, QuerySet

from games.accounts.builtin import usual_budget
from tournaments.models import Contender, Fixture, Tournament
from tournaments.ratings.fit import ANCHOR, ANCHOR_LEVEL, Estimate, Fitted, place
from tournaments.ratings.models import ALL_TIME, Pool, Standing

Results: TypeAlias = Counter[tuple[str, bool]]  # matches, by the opponent and whether it was beaten


class Gauntlets:
    """Those among `tournaments`. Each counts once it has been added."""

    def __init__(self, tournaments: QuerySet[Tournament]) -> None:
        self.all = tournaments.exclude(challenger=None)
        self.by_bot: dict[str, Results] = defaultdict(Counter)
        self._inherited: dict[str, Results] = defaultdict(Counter)
        self._by_gauntlet: dict[str, Results] = defaultdict(Counter)
        self._built_in = Contender.objects.filter(account=None).order_by("version").in_bulk()
        counted = Fixture.objects.filter(tournament__in=self.all, exclusion=None).exclude(winner=None)
        rows = counted.values_list("tournament", "tournament__challenger", "home", "away", "winner")
        for gauntlet, bot, home, away, side, matches in rows.annotate(Count("id")):
            self._by_gauntlet[gauntlet][_result(bot, home, away, side)] += matches

    def add(self, gauntlet: Tournament, *, inherited: bool = True) -> None:
        assert gauntlet.challenger_id
        self.by_bot[gauntlet.challenger_id] += self._by_gauntlet[gauntlet.id]
        for each in gauntlet.inherits if inherited else ():
            self._inherited[gauntlet.challenger_id] += self._by_gauntlet[each]

    def rate(
        self, bots: list[str], ratings: Mapping[str, Estimate], outcomes: Mapping[Any, int]
    ) -> dict[str, Fitted]:
        """`outcomes` counts the other matches by home, away and winner, and `ratings` is their fit."""
        results = {bot: self.by_bot[bot].copy() for bot in bots if self.by_bot.get(bot)}
        for (home, away, side, *_), matches in outcomes.items():
            for bot in results.keys() & {home, away}:
                results[bot][_result(bot, home, away, side)] += matches
        return {bot: self._place_heir(bot, own, ratings) for bot, own in results.items()}

    def _place_heir(self, bot: str, own: Results, ratings: Mapping[str, Estimate]) -> Fitted:
        """What is inherited never raises a rating, or an owner could gather the lucky results in one bot."""
        alone = self._place(own, ratings)
        if not self._inherited[bot]:
            return alone
        together = self._place(own + self._inherited[bot], ratings)
        return together._replace(estimate=min(together.estimate, alone.estimate, key=attrgetter("rating")))

    def _place(self, results: Results, ratings: Mapping[str, Estimate]) -> Fitted:
        records = [
            (self._rating(each, ratings), results[each, True], results[each, False])
            for each in sorted({opponent for opponent, _ in results})
        ]
        return Fitted(place(records), results.total(), sum(wins for _, wins, _ in records))

    def _rating(self, opponent: str, ratings: Mapping[str, Estimate]) -> Estimate:
        """A built-in bot that has no rating of its own yet plays at an earlier version's."""
        if not (bot := self._built_in.get(opponent)):
            return ratings[opponent]
        kin = [
            each.id
            for each in self._built_in.values()
            if each.level == bot.level and each.budget == usual_budget(each.level, each.version)
        ]
        known = (ratings[each] for each in (opponent, *reversed(kin)) if each in ratings)
        bound = ANCHOR if bot.level == ANCHOR_LEVEL else None
        return next((each for each in known if each.low is not None), Estimate(ANCHOR, bound, bound))


def performance(gauntlet: Tournament) -> dict[str, Fitted]:
    """From this gauntlet alone, against the built-in bots' present ratings."""
    rows = Standing.objects.filter(pool=Pool.BOTS, format=gauntlet.format, period=ALL_TIME, player=None)
    gauntlets = Gauntlets(Tournament.objects.filter(id=gauntlet.id))
    gauntlets.add(gauntlet, inherited=False)
    ratings = {row.holder: Estimate(row.rating, row.low, row.high) for row in rows}
    return gauntlets.rate(list(gauntlets.by_bot), ratings, {})


def _result(bot: str, home: str, away: str, side: int | None) -> tuple[str, bool]:
    return (away, side == 0) if bot == home else (home, side == 1)
