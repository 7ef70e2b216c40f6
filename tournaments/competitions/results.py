"""A table's result, from its match or from an organiser."""

from collections.abc import Collection, Sequence

from django.utils import timezone

from games.accounts.models import Player
from games.core.problems import NOT_FOUND
from games.models import Match
from games.play.endings import nobody_showed_up
from games.play.game import Game
from games.play.timeouts import turns_missed
from games.play.view import timestamp
from tournaments.competitions import problems, rounds
from tournaments.competitions.models import Competition, Entry, Table
from tournaments.competitions.store import locked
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
        forfeited = _forfeited(game)
        if competition.duplicate:
            table.hands = [hand.points for hand in game.hands if hand.points]
        if competition.is_knockout and not forfeited and match.winner is None:
            # Its match could not play on, so another does.
            table.earlier_matches.append(match.id)
            table.match, (table.home_score, table.away_score) = None, scores
            table.save()
            competition.unsettled = True
            return
        _set(competition, table, scores, forfeited)
        table.save()
        absent = [table.entries[side] for side in forfeited if _never_came(game, side)]
        competition.entries.filter(id__in=absent, withdrawn="").update(withdrawn=Entry.Withdrawal.NO_SHOW)
        rounds.end_if_played(competition)


def _forfeited(game: Game) -> set[int]:
    match = game.match
    if match.ending == Match.Ending.TARGET:
        return set()
    seat = match.called_off_by if match.ended_by is None else match.ended_by
    return {0, 1} if seat is None or nobody_showed_up(game) else {match.rules.side_of(seat)}


def _never_came(game: Game, side: int) -> bool:
    """Such an entry is left out of later draws, where it would keep a whole round waiting."""
    seats = [seat.number for seat in game.seats if game.match.rules.side_of(seat.number) == side]
    return game.match.ending == Match.Ending.TIMEOUT and any(all(turns_missed(game, seat)) for seat in seats)


def enter(
    competition: Competition,
    round: int,
    number: int,
    by: Player,
    *,
    scores: Sequence[int] = (0, 0),
    forfeited: Collection[int] = (),
    note: str = "",
) -> None:
    """Rounds that have been drawn since stand, and the standings follow the correction."""
    if competition.status == Competition.Status.CANCELLED:
        raise problems.COMPETITION_OVER()
    if not (table := competition.tables.filter(round=round, number=number).first()):
        raise NOT_FOUND("The competition has no such round or table.")
    was_done, old_scores, old_forfeited, old_winner = table.done, table.scores, table.forfeited, table.winner
    # Otherwise an organiser could guess at a sealed table's score until it showed no correction.
    is_known = not (competition.duplicate and competition.round_in_play and round == competition.round)
    _set(competition, table, scores, forfeited)
    is_same = (table.scores, table.forfeited) == (old_scores, old_forfeited)
    if was_done and is_same and (is_known or table.by_hand):
        return
    if competition.is_knockout:
        if table.winner is None and not forfeited:
            raise problems.NEEDS_WINNER()
        if round < competition.round and table.winner != old_winner:
            raise problems.BRACKET_MOVED_ON()
    if was_done:
        if len(table.corrections) >= problems.MAX_CORRECTIONS:
            raise problems.TOO_MANY_CORRECTIONS()
        when = timestamp(timezone.now())
        table.corrections.append(
            {"from": old_scores, "to": table.scores, "by": by.id, "at": when, "note": note}
        )
    table.by_hand = True
    table.save()
    competition.unsettled |= table.match_id is not None
    if competition.duplicate and is_known:
        rounds.score_duplicate(competition, round)
    if competition.is_over:
        rounds.store_ranks(competition)
    rounds.end_if_played(competition)


def _set(competition: Competition, table: Table, scores: Sequence[int], forfeited: Collection[int]) -> None:
    """A forfeit is a loss by a whole match to nothing, so that giving up early saves no tie-break."""
    if forfeited:
        rules = competition.rules
        whole_match = POINTS_IN_A_HAND * rules.hands if rules.hands else rules.target
        scores = [0 if side in forfeited else max(score, whole_match) for side, score in enumerate(scores)]
    table.done, (table.home_score, table.away_score) = True, scores
    table.home_forfeited, table.away_forfeited = 0 in forfeited, 1 in forfeited
    table.home_points, table.away_points = points_for(table.winner, both_forfeited=len(table.forfeited) == 2)
