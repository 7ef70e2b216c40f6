"""The final scores of a duplicate round robin.

A hand's average margin is its cards' luck only if those who held them are as strong as their opponents, and
no movement keeps that so for every size of field. So strengths and luck are fitted together, by least
squares, to `margin = strength - opponent's strength + luck`.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from games.rules.options import Rules
from tournaments.competitions.systems.duplicate import Played, hand_scores, mean_margins

Pair = tuple[str, str]
Margins = list[tuple[Pair, float]]  # of one hand, at each table that has it


def fitted_points(
    rules: Rules, rounds: Sequence[Mapping[Pair, Played]], walkovers: Sequence[Pair]
) -> dict[str, float]:
    """Each hand is worth the difference in strength, which for those that were played adds up to their
    margins less their luck. Only a hand that a side gave up keeps its penalty."""
    hands = rules.hands or 0
    means = [mean_margins([table.hands for table in tables.values()], hands) for tables in rounds]
    strength = _strengths(
        [
            _margins(tables, mean, at)
            for tables, mean in zip(rounds, means, strict=True)
            for at in range(hands)
        ]
    )
    points: dict[str, float] = defaultdict(float)
    for entry, absent in walkovers:
        points[entry] += hands * (strength[entry] - strength[absent])
    for tables, mean in zip(rounds, means, strict=True):
        for pair, table in tables.items():
            given_up = hand_scores(rules, table, mean)[len(table.hands) :]
            for side, entry in enumerate(pair):
                penalties = [scores[side] for scores in given_up if side in table.forfeited]
                ahead = strength[entry] - strength[pair[1 - side]]
                points[entry] += (hands - len(penalties)) * ahead + sum(penalties)
    return points


def _margins(tables: Mapping[Pair, Played], means: Sequence[float], at: int) -> Margins:
    found: Margins = []
    for pair, table in tables.items():
        if table.entered:  # spread evenly over the hands
            found.append((pair, means[at] + (table.entered[0] - table.entered[1] - sum(means)) / len(means)))
        elif at < len(table.hands):
            found.append((pair, table.hands[at][0] - table.hands[at][1]))
    return found


def _strengths(hands: Sequence[Margins]) -> dict[str, float]:
    """By the hand. What the results cannot tell from luck, as with a single table, is left at 0."""
    import numpy  # late, since a web process otherwise does without it

    entries = sorted({entry for margins in hands for pair, _ in margins for entry in pair})
    column = {entry: at for at, entry in enumerate(entries)}
    left, right = numpy.zeros((len(entries), len(entries))), numpy.zeros(len(entries))
    for margins in filter(None, hands):
        seats = numpy.zeros((len(margins), len(entries)))
        for row, ((home, away), _) in zip(seats, margins, strict=True):
            row[column[home]], row[column[away]] = 1, -1
        seats -= seats.mean(axis=0)  # which takes the hand's luck out
        left += seats.T @ seats
        right += seats.T @ [margin for _, margin in margins]
    fitted = numpy.linalg.lstsq(left, right, rcond=1e-9)[0].tolist() if entries else []
    return defaultdict(float, zip(entries, fitted, strict=True))
