"""Bots' ratings: one fit over every result of a format, made again whenever a tournament ends."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import NamedTuple

from django.db import transaction
from django.db.models import Count, QuerySet

from games.builtin import Bot
from tournaments.models import Contender, Fixture, Tournament
from tournaments.ratings.elo import PROVISIONAL_MATCHES, START, month_of
from tournaments.ratings.fit import Estimate, Trial, fit
from tournaments.ratings.models import ALL_TIME, BotRating, Ladder, Pool, Standing
from tournaments.ratings.storing import reconcile, standing

ANCHOR_LEVEL = "standard"


class Fitted(NamedTuple):
    estimate: Estimate
    matches: int
    wins: int


def fit_results(fixtures: QuerySet[Fixture]) -> dict[str, Fitted]:
    """By contender. The database does the counting, so memory does not grow with the matches."""
    trials: dict[Trial, float] = defaultdict(float)
    matches: Counter[str] = Counter()
    wins: Counter[str] = Counter()
    rows = (
        fixtures.exclude(winner=None)
        .values_list("home", "away", "winner", "split")
        .annotate(played=Count("*"), deals=Count("seed", distinct=True))
    )
    for home, away, side, split, played, deals in rows:
        winner, loser = (away, home) if side else (home, away)
        matches.update({winner: played, loser: played})
        wins[winner] += played
        if split is None:
            trials[Trial(winner, loser, 1, 1)] += played
        else:
            # A match is half of its pair, and one that was played again from the same seed says nothing new.
            trials[Trial(winner, loser, 2, 1 if split else 2)] += deals / 2
    anchors = Contender.objects.filter(level=ANCHOR_LEVEL).order_by("-version").values_list("id", flat=True)
    return {
        each: Fitted(found, matches[each], wins[each]) for each, found in fit(trials, list(anchors)).items()
    }


@contextmanager
def rating(tournament: Tournament) -> Iterator[Callable[[Tournament], object]]:
    """The transaction in which to end a tournament, and the function that then stores its ratings."""
    if not (tournament.rated and tournament.played):
        yield lambda _: None
        return
    format = tournament.format
    # Fitted before the lock is taken, since on SQLite that lock holds up every move.
    count, fitted = _ended(format).count(), _fit_with(tournament, _ended(format))
    with transaction.atomic():
        Ladder.lock(Pool.BOTS, format)
        if _ended(format).count() != count:
            fitted = _fit_with(tournament, _ended(format))
        yield lambda ended: (_store_history(ended, fitted), _store_standings(format, fitted, ended.ended_at))


def rebuild(format: str, *, write: bool) -> int:
    """Holding the ladder. Returns the number of rows that were not what the results say."""
    wrong, fitted, at = 0, {}, None
    for tournament in _ended(format).order_by("ended_at"):
        at = tournament.ended_at
        fitted = _fit_with(tournament, _ended(format).filter(ended_at__lt=at))
        wrong += _store_history(tournament, fitted, write)
    return wrong + _store_standings(format, fitted, at, write)


def rating_of(bot: Bot, format: str) -> int:
    """What a person plays against. A rating that no results tie to the anchor is not on their scale."""
    holder = Contender.objects.filter(account=None, **bot._asdict()).values("id")
    row = Standing.objects.filter(holder__in=holder, format=format, period=ALL_TIME).exclude(low=None).first()
    return row.rating if row else START


def _ended(format: str) -> QuerySet[Tournament]:
    return Tournament.objects.filter(format=format, rated=True, played__gt=0).exclude(ended_at=None)


def _fit_with(tournament: Tournament, earlier: QuerySet[Tournament]) -> dict[str, Fitted]:
    tournaments = earlier | Tournament.objects.filter(id=tournament.id)
    return fit_results(Fixture.objects.filter(tournament__in=tournaments))


def _store_history(tournament: Tournament, fitted: dict[str, Fitted], write: bool = True) -> int:
    assert tournament.ended_at
    rows = [
        BotRating(
            tournament=tournament,
            contender_id=entrant,
            format=tournament.format,
            at=tournament.ended_at,
            matches=fitted[entrant].matches,
            wins=fitted[entrant].wins,
            **fitted[entrant].estimate._asdict(),
        )
        for entrant in tournament.entrants.values_list("contender", flat=True)
        if entrant in fitted
    ]
    return reconcile(BotRating.objects.filter(tournament=tournament), rows, key=["contender_id"], write=write)


def _store_standings(format: str, fitted: dict[str, Fitted], at: datetime | None, write: bool = True) -> int:
    contenders = Contender.objects.select_related("account").in_bulk(list(fitted)).values()
    rows = [row for each in contenders if at for row in _standings(format, each, fitted[each.id], at)]
    stored = Standing.objects.filter(pool=Pool.BOTS, format=format)
    return reconcile(stored, rows, key=("holder", "period"), write=write)


def _standings(format: str, contender: Contender, now: Fitted, at: datetime) -> Sequence[Standing]:
    periods: list[tuple[str, int, int, int | None]] = [(ALL_TIME, now.matches, now.wins, None)]
    first_day = at.replace(day=1, hour=0, minute=0, second=0, microsecond=0)
    then = (
        BotRating.objects.filter(contender=contender, format=format, at__lt=first_day).order_by("at").last()
    )
    if not then:
        periods.append((month_of(at), now.matches, now.wins, None))
    elif now.matches > then.matches:
        change = now.estimate.rating - then.rating
        periods.append((month_of(at), now.matches - then.matches, now.wins - then.wins, change))
    account = contender.account
    return [
        standing(
            pool=Pool.BOTS,
            format=format,
            period=period,
            holder=contender.id,
            contender=contender,
            player=account,
            provisional=now.estimate.low is None or (bool(account) and now.matches < PROVISIONAL_MATCHES),
            matches=matches,
            wins=wins,
            change=change,
            listed=account.is_active if account else True,
            **now.estimate._asdict(),
        )
        for period, matches, wins, change in periods
    ]
