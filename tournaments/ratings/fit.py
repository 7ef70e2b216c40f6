"""Elo ratings that best explain a set of results, with intervals. docs/players/ratings.md has the method."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

ANCHOR = 1500
ANCHOR_LEVEL = "standard"
ELO_PER_LOGIT = 400 / math.log(10)
Z_95 = 1.959964


class Trial(NamedTuple):
    """One piece of evidence, independent of every other: a mirrored pair, or a lone match."""

    first: str
    second: str
    matches: int
    wins: int  # of the first


class Estimate(NamedTuple):
    rating: int
    low: int | None  # None where no chain of opponents leads to an anchor
    high: int | None


class Fitted(NamedTuple):
    estimate: Estimate
    matches: int
    wins: int


def fit(trials: Mapping[Trial, float], anchors: Sequence[str]) -> dict[str, Estimate]:
    """`trials` says how often each came about. Among bots that results connect, the first anchor is 1500."""
    estimates: dict[str, Estimate] = {}
    for group in _connected(trials):
        anchor = next((name for name in anchors if name in group), None)
        names = sorted(group, key=lambda name: (name != anchor, name))
        strengths, errors = _solve(names, {trial: n for trial, n in trials.items() if trial.first in group})
        ratings = ANCHOR + ELO_PER_LOGIT * (strengths - (0 if anchor else strengths.mean()))
        for name, rating, margin in zip(names, ratings, Z_95 * ELO_PER_LOGIT * errors, strict=True):
            low, high = (round(rating - margin), round(rating + margin)) if anchor else (None, None)
            estimates[name] = Estimate(round(rating), low, high)
    return estimates


def place(records: Sequence[tuple[Estimate, int, int]]) -> Estimate:
    """One bot's rating from its wins and losses against each of some opponents, whose ratings stay put."""
    theirs = np.array([opponent.rating for opponent, _, _ in records]) / ELO_PER_LOGIT
    wins, losses = np.array([record[1:] for record in records]).T + 0.5  # as every pairing starts
    strength = float(theirs.mean())
    for _ in range(200):  # Newton's method
        chance = 1 / (1 + np.exp(theirs - strength))
        information = (wins + losses) * chance * (1 - chance)
        step = float((wins - (wins + losses) * chance).sum() / information.sum())
        strength += step / max(1, abs(step))
        if abs(step) < 1e-9:
            break
    rating = ELO_PER_LOGIT * strength
    margins = [(high - low) / 2 for (_, low, high), _, _ in records if low is not None and high is not None]
    if len(margins) < len(records):
        return Estimate(round(rating), None, None)
    # The opponents' errors are taken to point the same way, since all are measured from one anchor.
    doubt = float(np.average(margins, weights=information))
    margin = math.hypot(Z_95 * ELO_PER_LOGIT / math.sqrt(information.sum()), doubt)
    return Estimate(round(rating), round(rating - margin), round(rating + margin))


def _connected(trials: Mapping[Trial, float]) -> Iterator[set[str]]:
    met: dict[str, set[str]] = {}
    for trial in trials:
        met.setdefault(trial.first, set()).add(trial.second)
        met.setdefault(trial.second, set()).add(trial.first)
    while met:
        group, frontier = set(), {min(met)}
        while frontier:
            group |= frontier
            frontier = {other for name in frontier for other in met.pop(name)} - group
        yield group


def _solve(
    names: list[str], trials: Mapping[Trial, float]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Strengths in logits, the first held at 0, and their standard errors."""
    place = {name: number for number, name in enumerate(names)}
    rows = [(place[one], place[other], matches, wins, n) for (one, other, matches, wins), n in trials.items()]
    # Each pairing starts with half a win apiece, which keeps an unbeaten bot's rating and interval finite.
    met = {(min(row[:2]), max(row[:2])) for row in rows}
    rows += [(one, other, 2, wins, 0.25) for one, other in met for wins in (0, 2)]
    table = np.array(sorted(rows))  # sorted, so that not even the rounding depends on the results' order
    first, second = table[:, :2].T.astype(int)
    matches, wins, weight = table[:, 2:].T

    def spread(values: NDArray[np.float64]) -> NDArray[np.float64]:
        """The sum of value * x x' over the rows, where x is +1 for the first bot and -1 for the second."""
        between = np.zeros((len(names), len(names)))
        np.add.at(between, (first, second), values)
        between += between.T
        return np.asarray(np.diag(between.sum(axis=1)) - between)[1:, 1:]

    strengths = np.zeros(len(names))
    for _ in range(200):  # Newton's method
        chance = 1 / (1 + np.exp(strengths[second] - strengths[first]))
        surprise = wins - matches * chance
        slope = np.bincount(first, weight * surprise, len(names)) - np.bincount(
            second, weight * surprise, len(names)
        )
        information = spread(weight * matches * chance * (1 - chance))
        step = np.linalg.solve(information, slope[1:])
        strengths[1:] += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-9:
            break
    # The sandwich estimate: it takes the variance from whole trials, so luck that a pair cancels is left out.
    inverse = np.linalg.inv(information)
    variance = np.diag(inverse @ spread(weight * surprise**2) @ inverse)
    return strengths, np.sqrt(np.concatenate([[0], variance]))
