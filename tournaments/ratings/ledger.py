"""Applying results to people's ratings, in one stored order for each format.

Rating a new result, annulling an old one and rebuilding are one operation: replay from some place onward.
Each ledger row holds its player's career so far, so a replay can stop and resume anywhere. A long one goes
in short steps, and the ladder remembers how far it has come.
"""

import math
import time
from collections.abc import Iterator, Sequence

from django.db import transaction
from django.db.models import F, Max

from tournaments.ratings import elo, standings, totals
from tournaments.ratings.models import Change, Ladder, Pool, Result, Standing
from tournaments.ratings.storing import batches, reconcile, snapshot, step

CHUNK = 50


@transaction.atomic
def apply_waiting(format: str) -> int:
    """Rates the oldest waiting results, and says how many."""
    Ladder.lock(Pool.PEOPLE, format)
    results = Result.objects.filter(format=format)
    waiting = list(results.filter(sequence=None).order_by("id")[:CHUNK])
    if waiting:
        start = (results.aggregate(last=Max("sequence"))["last"] or 0) + 1
        for sequence, result in enumerate(waiting, start):
            result.sequence = sequence
        Result.objects.bulk_update(waiting, ["sequence"])
        _rate_chunk(format, start)
    return len(waiting)


def catch_up(format: str, *, seconds: float = math.inf) -> None:
    """Replays the outdated part of the ledger, for about that long at most.

    A result that arrives meanwhile is rated from outdated careers, and again when the replay reaches it.
    """
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with step():
            ladder = Ladder.lock(Pool.PEOPLE, format)
            if ladder.redo_from:
                ladder.redo(_rate_chunk(format, ladder.redo_from))
            if not ladder.redo_from:
                return


def rebuild(format: str, *, write: bool) -> int:
    """Returns the number of rows that were not what the results say. It holds the ladder only to write."""
    careers: dict[str, elo.Career] = {}
    wrong_from: dict[int, int] = {}
    with snapshot():
        place = 1
        while chunk := _chunk(format, place):
            careers |= {player: elo.Career() for player in _players(chunk) if player not in careers}
            if count := _replay(chunk, careers, write=False):
                wrong_from[place] = count
            place = _after(chunk)
        for holder in Standing.objects.filter(pool=Pool.PEOPLE, format=format).values_list(
            "holder", flat=True
        ):
            careers.setdefault(holder, elo.Career())  # so that a row without a result goes
        misplaced = [
            (players, count)
            for players in batches(careers, CHUNK)
            if (count := standings.store(format, {each: careers[each] for each in players}, write=False))
        ]
        miscounted = standings.recount(format, write=False)
    if write:
        if wrong_from:
            with step():
                Ladder.lock(Pool.PEOPLE, format).outdate(min(wrong_from))
        catch_up(format)
        for players, _ in misplaced:
            with step():
                Ladder.lock(Pool.PEOPLE, format)
                standings.refresh(format, players)
        if miscounted:
            with step():
                Ladder.lock(Pool.PEOPLE, format)
                standings.recount(format)
    return sum(wrong_from.values()) + sum(count for _, count in misplaced) + miscounted


def _rate_chunk(format: str, start: int) -> int | None:
    """Holding the ladder. Returns the place from which to go on, if there may be more."""
    if not (chunk := _chunk(format, start)):
        return None
    players = _players(chunk)
    _replay(chunk, standings.careers_of(format, players, before=start), write=True)
    standings.refresh(format, players)
    return _after(chunk) if len(chunk) == CHUNK else None


def _chunk(format: str, start: int) -> list[Result]:
    results = Result.objects.filter(format=format, sequence__gte=start).order_by("sequence")
    return list(results.annotate(label=F("match__not_counted"))[:CHUNK])


def _after(chunk: Sequence[Result]) -> int:
    return (chunk[-1].sequence or 0) + 1


def _players(results: Sequence[Result]) -> set[str]:
    return {seat["player"] for result in results for seat in result.seats if "player" in seat}


def _replay(chunk: Sequence[Result], careers: dict[str, elo.Career], *, write: bool) -> int:
    """Adds these results to the careers, and returns the number of rows that were not as they say."""
    changes = [change for result in chunk for change in _changes(result, careers)]
    void = {each.result: each.reason for each in changes if each.reason in (elo.ANNULLED, elo.DAILY_LIMIT)}
    labels = {
        each.match_id: void.get(each, "") for each in chunk if vars(each)["label"] != void.get(each, "")
    }
    if write and labels:
        totals.relabel(labels)
    stored = Change.objects.filter(result__in=chunk)
    return len(labels) + reconcile(stored, changes, key=("result_id", "player_id"), write=write)


def _changes(result: Result, careers: dict[str, elo.Career]) -> Iterator[Change]:
    assert result.sequence
    effects = elo.rate(
        result.seats,
        careers,
        winner=result.winner,
        at=result.ended_at,
        annulled=bool(result.annulled_at),
        rules=result.rules,
        not_counted=result.not_counted,
        early=result.early,
    )
    for player, effect in effects.items():
        careers[player].add(effect, result.rules)
        yield Change(
            result=result,
            player_id=player,
            format=result.format,
            sequence=result.sequence,
            career=careers[player].to_dict(),
            **effect._asdict(),
        )
