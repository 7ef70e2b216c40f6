"""Bots' ratings: one fit over every result of a format, made again whenever a tournament ends."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Count, Max, Min, QuerySet

from games.accounts.builtin import Bot, usual_budget
from games.models import Match
from tournaments.models import Contender, Fixture, Tournament
from tournaments.ratings import totals
from tournaments.ratings.elo import ANNULLED, PROVISIONAL_MATCHES, START, month_of
from tournaments.ratings.fit import ANCHOR_LEVEL, Estimate, Fitted, Trial, fit
from tournaments.ratings.gauntlets import Gauntlets
from tournaments.ratings.models import ALL_TIME, BotRating, Exclusion, Ladder, Pool, Standing
from tournaments.ratings.storing import batches, reconcile, snapshot, standing, step

TOURNAMENTS_A_STEP = 25

_OUTCOME = ("home", "away", "winner", "split")


def fit_results(fixtures: QuerySet[Fixture]) -> dict[str, Fitted]:
    """By contender. The database does the counting, so memory does not grow with the matches."""
    return _fit(_outcomes(fixtures))


def _outcomes(fixtures: QuerySet[Fixture]) -> list[tuple[Any, ...]]:
    rows = _counted(fixtures).values_list(*_OUTCOME)
    return list(rows.annotate(played=Count("*"), deals=Count("seed", distinct=True)))


def _counted(fixtures: QuerySet[Fixture]) -> QuerySet[Fixture]:
    return fixtures.filter(exclusion=None).exclude(winner=None)


def _fit(rows: Iterable[tuple[Any, ...]]) -> dict[str, Fitted]:
    """Each row is an outcome, the matches that had it, and their different deals."""
    trials: dict[Trial, float] = defaultdict(float)
    matches: Counter[str] = Counter()
    wins: Counter[str] = Counter()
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
    evidence, fitted = _evidence(format), _fit_with(tournament, _ended(format))
    with transaction.atomic():
        Ladder.lock(Pool.BOTS, format)
        if _evidence(format) != evidence:
            fitted = _fit_with(tournament, _ended(format))
        yield lambda ended: (
            _store_history(ended, fitted),
            _store_standings(format, fitted, ended.ended_at, only=_sole_mover(ended)),
        )


def _sole_mover(ended: Tournament) -> str | None:
    """A gauntlet changes only its challenger's rows, unless it begins a new month's leaderboard."""
    latest = _ended(ended.format).exclude(id=ended.id).aggregate(at=Max("ended_at"))["at"]
    same_month = latest and ended.ended_at and month_of(latest) == month_of(ended.ended_at)
    return ended.challenger_id if same_month else None


def rebuild(format: str, *, write: bool) -> int:
    """Returns the number of rows that were not what the results say. It holds the ladder only to write."""
    while True:
        with snapshot():
            evidence, history = _evidence(format), list(_history(format))
            last = history[-1][0] if history else None
            fitted = _fit_with(last, _ended(format)) if last else {}
            at = last.ended_at if last else None
            counts = [_store_history(*each, write=False) for each in history]
            labels = _missing_labels(format)
            wrong = sum(counts) + len(labels) + _store_standings(format, fitted, at, write=False)
        if not write:
            return wrong
        for some in batches(labels, totals.MATCHES_A_STEP):
            with step():
                totals.relabel({match_id: labels[match_id] for match_id in some})
        outdated = [each for each, count in zip(history, counts, strict=True) if count]
        for chunk in batches(outdated, TOURNAMENTS_A_STEP):
            with step():
                ladder = Ladder.lock(Pool.BOTS, format)
                if _evidence(format) != evidence:
                    break
                ladder.outdate()  # so that a worker finishes the job if this process dies
                for each in chunk:
                    _store_history(*each)
        with step():
            ladder = Ladder.lock(Pool.BOTS, format)
            if _evidence(format) == evidence:
                _store_standings(format, fitted, at)
                ladder.redo(None)
                return wrong


def _history(format: str) -> Iterator[tuple[Tournament, dict[str, Fitted]]]:
    """The fit after each tournament, from running counts, so that no match is read again for a later one."""
    fixtures = _counted(Fixture.objects.filter(tournament__in=_ended(format).filter(challenger=None)))
    new_matches: dict[str, Counter[Any]] = defaultdict(Counter)
    for tournament_id, *outcome, count in fixtures.values_list("tournament", *_OUTCOME).annotate(Count("id")):
        new_matches[tournament_id][tuple(outcome)] = count
    new_deals: dict[datetime | None, Counter[Any]] = defaultdict(Counter)
    seeds = fixtures.exclude(seed=None).values_list("seed", *_OUTCOME).annotate(Min("tournament__ended_at"))
    for _, *outcome, first_played in seeds.iterator():
        new_deals[first_played][tuple(outcome)] += 1

    matches: Counter[Any] = Counter()
    deals: Counter[Any] = Counter()
    gauntlets, fitted = Gauntlets(_ended(format)), {}
    for tournament in _ended(format).order_by("ended_at", "created_at"):
        if tournament.challenger_id:
            gauntlets.add(tournament)
            accounts = [tournament.challenger_id]
        else:
            matches.update(new_matches[tournament.id])
            deals.update(new_deals.pop(tournament.ended_at, ()))
            fitted = _fit((*outcome, played, deals[outcome]) for outcome, played in matches.items())
            accounts = list(gauntlets.by_bot.keys() & tournament.entrants.values_list("contender", flat=True))
        yield tournament, fitted | gauntlets.rate(accounts, _estimates(fitted), matches)


def _evidence(format: str) -> tuple[int, int]:
    """Changes whenever a fit would."""
    annulled = Exclusion.objects.filter(reason=ANNULLED, fixture__tournament__format=format)
    return _ended(format).count(), annulled.count()


def _missing_labels(format: str) -> dict[str, str]:
    """The live matches that do not yet say why they are left out."""
    excluded = Exclusion.objects.filter(fixture__tournament__format=format, fixture__live=True)
    reasons = dict(excluded.values_list("fixture", "reason"))
    matches = Match.objects.filter(id__in=excluded.values("fixture")).values_list("id", "not_counted")
    return {match_id: reasons[match_id] for match_id, label in matches if label != reasons[match_id]}


def rating_of(bot: Bot, format: str) -> int:
    """What a person plays against. A rating that no results tie to the anchor is not on their scale.

    A new version has the rating of the latest one before it, until it has its own.
    """
    rated = Standing.objects.filter(pool=Pool.BOTS, format=format, period=ALL_TIME).exclude(low=None)
    for version in range(bot.version, 0, -1):
        budget = bot.budget if version == bot.version else usual_budget(bot.level, version)
        holder = Contender.objects.filter(account=None, level=bot.level, version=version, budget=budget)
        if row := rated.filter(holder__in=holder.values("id")).first():
            return row.rating
    return START


def _ended(format: str) -> QuerySet[Tournament]:
    return Tournament.objects.filter(format=format, rated=True, played__gt=0).exclude(ended_at=None)


def _fit_with(tournament: Tournament, earlier: QuerySet[Tournament]) -> dict[str, Fitted]:
    tournaments = earlier | Tournament.objects.filter(id=tournament.id)
    outcomes = _outcomes(Fixture.objects.filter(tournament__in=tournaments.filter(challenger=None)))
    fitted, gauntlets = _fit(outcomes), Gauntlets(tournaments)
    for gauntlet in gauntlets.all.only("challenger", "inherits"):
        gauntlets.add(gauntlet)
    matches = {tuple(outcome): played for *outcome, played, _ in outcomes}
    return fitted | gauntlets.rate(list(gauntlets.by_bot), _estimates(fitted), matches)


def _estimates(fitted: dict[str, Fitted]) -> dict[str, Estimate]:
    return {contender: each.estimate for contender, each in fitted.items()}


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
        if entrant in fitted and tournament.challenger_id in (None, entrant)
    ]
    return reconcile(BotRating.objects.filter(tournament=tournament), rows, key=["contender_id"], write=write)


def _store_standings(
    format: str, fitted: dict[str, Fitted], at: datetime | None, write: bool = True, only: str | None = None
) -> int:
    holders = [each for each in fitted if only in (None, each)]
    contenders = Contender.objects.select_related("account").in_bulk(holders).values()
    rows = [row for each in contenders if at for row in _standings(format, each, fitted[each.id], at)]
    stored = Standing.objects.filter(pool=Pool.BOTS, format=format)
    stored = stored.filter(holder=only) if only else stored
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
