"""Applying results to people's ratings, in one stored order for each format.

Rating a new result, annulling an old one and rebuilding are one operation: replay from some place onward.
"""

from collections.abc import Iterator, Sequence

from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from games.http.problems import ProblemType
from games.players.models import Player
from tournaments.ratings import elo, standings
from tournaments.ratings.models import Change, Ladder, Pool, Result, Standing
from tournaments.ratings.storing import reconcile

CHUNK = 200

NOTHING_TO_ANNUL = ProblemType("nothing_to_annul", 409, "Only a finished, rated match can be annulled.")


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
        _rate_from(format, start)
    return len(waiting)


@transaction.atomic
def annul(match_id: str, *, by: Player, note: str = "") -> None:
    """Every rating becomes what it would be had the match not been played."""
    result = Result.objects.filter(match=match_id).first()
    if not result:
        raise NOTHING_TO_ANNUL("Only a person's finished, rated match can be annulled.")
    Ladder.lock(Pool.PEOPLE, result.format)
    result.refresh_from_db()
    if not result.annulled_at:
        result.annulled_at, result.annulled_by, result.note = timezone.now(), by, note
        result.save()
        if result.sequence:
            _rate_from(result.format, result.sequence)


def rebuild(format: str, *, write: bool) -> int:
    """Holding the ladder. Returns the number of rows that were not what the results say."""
    careers: dict[str, elo.Career] = {}
    wrong = _replay(format, 1, careers, write=write)
    for holder in Standing.objects.filter(pool=Pool.PEOPLE, format=format).values_list("holder", flat=True):
        careers.setdefault(holder, elo.Career())  # so that a row without a result goes
    return wrong + standings.store(format, careers, write=write) + standings.recount(format, write=write)


def _rate_from(format: str, start: int) -> None:
    careers: dict[str, elo.Career] = {}
    _replay(format, start, careers, write=True)
    standings.store(format, careers, write=True)


def _replay(format: str, start: int, careers: dict[str, elo.Career], *, write: bool) -> int:
    """Brings the ledger, and the careers of all who appear in it, up to date from `start` on."""
    results = Result.objects.filter(format=format).order_by("sequence")
    wrong, place = 0, start
    while chunk := list(results.filter(sequence__gte=place)[:CHUNK]):
        _recall(format, chunk, careers, before=start)
        changes = [change for result in chunk for change in _changes(result, careers)]
        stored = Change.objects.filter(result__in=chunk)
        wrong += reconcile(stored, changes, key=("result_id", "player_id"), write=write)
        place = changes[-1].sequence + 1
    return wrong


def _recall(format: str, results: Sequence[Result], careers: dict[str, elo.Career], *, before: int) -> None:
    """Adds the careers of the players who are new to this replay, as they stood when it began."""
    players = {seat["player"] for result in results for seat in result.seats if "player" in seat}
    new = {player for player in players if player not in careers}
    careers.update({player: elo.Career() for player in new})
    lines = Change.objects.filter(player__in=new, format=format, sequence__lt=before).order_by("sequence")
    for player, *line in lines.values_list("player", *elo.Line._fields):
        careers[player].add(elo.Line(*line))


def _changes(result: Result, careers: dict[str, elo.Career]) -> Iterator[Change]:
    assert result.sequence
    lines = elo.rate(
        result.seats, careers, winner=result.winner, at=result.ended_at, annulled=bool(result.annulled_at)
    )
    for player, line in lines.items():
        careers[player].add(line)
        yield Change(
            result=result, player_id=player, format=result.format, sequence=result.sequence, **line._asdict()
        )
