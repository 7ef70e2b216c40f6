"""Checking a table's scores and writing them down, whoever they come from."""

from collections.abc import Collection, Sequence

from games.rules.match import winner_at_target
from games.rules.options import Rules
from tournaments.competitions.models import Competition, Table
from tournaments.competitions.ranking import worth_in
from tournaments.competitions.systems.duplicate import most_points

POINTS_IN_A_HAND = 4  # without scope


def is_likely(rules: Rules, scores: Sequence[int]) -> bool:
    """Hardly any hand gives half of all that it could, and every hand has a settebello."""
    good_hand = most_points(rules) // 2
    if rules.hands:
        return rules.hands <= sum(scores) <= rules.hands * good_hand
    return winner_at_target(rules, scores) is not None and max(scores) < rules.target + good_hand


def set_result(
    competition: Competition,
    table: Table,
    scores: Sequence[int],
    forfeited: Collection[int] = (),
    *,
    no_show: bool = False,
) -> None:
    """A forfeit is a loss by a whole match to nothing, so that giving up early saves no tie-break."""
    if forfeited:
        rules = competition.rules
        whole_match = POINTS_IN_A_HAND * rules.hands if rules.hands else rules.target
        scores = [0 if side in forfeited else max(score, whole_match) for side, score in enumerate(scores)]
    table.done, table.no_show, (table.home_score, table.away_score) = True, no_show, scores
    table.home_forfeited, table.away_forfeited = 0 in forfeited, 1 in forfeited
    table.home_points, table.away_points = worth_in(competition).points_for(table.winner, table.forfeited)
    table.ready = {}


def clear_result(table: Table) -> None:
    table.done = table.no_show = table.home_forfeited = table.away_forfeited = False
    table.home_score = table.away_score = table.home_points = table.away_points = 0
