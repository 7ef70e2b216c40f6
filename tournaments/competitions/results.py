"""A table's result, from its match or from an organiser."""

from collections.abc import Collection, Sequence
from copy import copy

from django.utils import timezone

from games.accounts.models import Player
from games.core.problems import NOT_FOUND
from games.models import Match
from games.play.endings import absent_sides
from games.play.game import Game
from games.play.view import timestamp
from games.rules.match import winner_at_target
from games.rules.options import Rules
from tournaments.competitions import problems, qualifying, rounds
from tournaments.competitions.models import Competition, Entry, Table
from tournaments.competitions.store import locked
from tournaments.competitions.systems.duplicate import most_points
from tournaments.competitions.systems.results import points_for

POINTS_IN_A_HAND = 4  # without scope


def take_from_match(game: Game) -> None:
    """In the transaction that ends it, so that no result is ever lost."""
    match = game.match
    with locked(match.competition) as competition:
        table = competition.tables.filter(match=match, done=False).first()
        if not table or competition.is_over:
            return
        scores = [before + now for before, now in zip(table.scores, match.scores, strict=True)]
        absent = absent_sides(game)
        forfeited = _gave_up(match) | absent
        if competition.duplicate:
            table.hands = [hand.points for hand in game.hands if hand.points]
        if competition.is_knockout and not forfeited and match.winner is None:
            # Its match could not play on, so another does.
            table.earlier_matches.append(match.id)
            table.match, (table.home_score, table.away_score) = None, scores
            table.save()
            competition.unsettled = True
            return
        _set(competition, table, scores, forfeited, no_show=bool(absent))
        table.save()
        # They are left out of later draws, where they would keep a whole round waiting.
        missing = competition.entries.filter(id__in=[table.entries[side] for side in absent], withdrawn="")
        missing.update(withdrawn=Entry.Withdrawal.NO_SHOW)
        rounds.end_if_played(competition)


def _gave_up(match: Match) -> set[int]:
    if match.ending == Match.Ending.TARGET:
        return set()
    seat = match.called_off_by if match.ended_by is None else match.ended_by
    return {0, 1} if seat is None else {match.rules.side_of(seat)}


def enter(
    competition: Competition,
    round: int,
    number: int,
    by: Player,
    *,
    scores: Sequence[int] = (0, 0),
    forfeited: Collection[int] = (),
    note: str = "",
    stamp: str | None = None,
    check: bool = False,
    chosen: Collection[str] = (),
) -> None:
    """Rounds that have been drawn since stand, and the standings follow the correction."""
    if competition.status == Competition.Status.CANCELLED:
        raise problems.COMPETITION_OVER()
    if not (table := competition.tables.filter(round=round, number=number).first()):
        raise NOT_FOUND("The competition has no such round or table.")
    old = copy(table)
    # Otherwise an organiser could guess at a sealed table's score until it showed no correction.
    is_known = not (competition.duplicate and competition.round_in_play and round == competition.round)
    _set(competition, table, scores, forfeited, no_show=bool(forfeited))
    is_same = (table.scores, table.forfeited) == (old.scores, old.forfeited)
    if old.done and is_same and (is_known or table.by_hand):
        return
    if stamp not in (None, old.stamp):
        raise problems.RESULT_CHANGED()
    if competition.is_knockout:
        if table.winner is None and not forfeited:
            raise problems.NEEDS_WINNER()
        if round < competition.round and table.winner != old.winner:
            raise problems.BRACKET_MOVED_ON()
    if len(table.corrections) >= problems.MAX_CORRECTIONS:
        raise problems.TOO_MANY_CORRECTIONS()
    if check and not forfeited and not _is_likely(competition.rules, scores):
        raise problems.UNLIKELY_SCORE()
    table.by_hand = True
    table.save()
    competition.unsettled |= table.match_id is not None
    if competition.duplicate and is_known:
        rounds.score_duplicate(competition, round)
    if old.done:
        correction = {
            "from": old.scores,
            "to": table.scores,
            "by": by.id,
            "at": timestamp(timezone.now()),
            "note": note,
            "from_forfeited": old.forfeited,
            "to_forfeited": table.forfeited,
            "qualifying": qualifying.rank_again(competition, chosen) if competition.is_over else None,
        }
        table.corrections.append(correction)
        table.save(update_fields=["corrections"])
    rounds.end_if_played(competition)


def _is_likely(rules: Rules, scores: Sequence[int]) -> bool:
    """Hardly any hand gives half of all that it could, and every hand has a settebello."""
    good_hand = most_points(rules) // 2
    if rules.hands:
        return rules.hands <= sum(scores) <= rules.hands * good_hand
    return winner_at_target(rules, scores) is not None and max(scores) < rules.target + good_hand


def _set(
    competition: Competition,
    table: Table,
    scores: Sequence[int],
    forfeited: Collection[int],
    *,
    no_show: bool,
) -> None:
    """A forfeit is a loss by a whole match to nothing, so that giving up early saves no tie-break."""
    if forfeited:
        rules = competition.rules
        whole_match = POINTS_IN_A_HAND * rules.hands if rules.hands else rules.target
        scores = [0 if side in forfeited else max(score, whole_match) for side, score in enumerate(scores)]
    table.done, table.no_show, (table.home_score, table.away_score) = True, no_show, scores
    table.home_forfeited, table.away_forfeited = 0 in forfeited, 1 in forfeited
    table.home_points, table.away_points = points_for(table.winner, both_forfeited=len(table.forfeited) == 2)
