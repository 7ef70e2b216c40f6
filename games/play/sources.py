"""Finds a match's record wherever it is kept. `tournaments` adds its bot matches to the live ones."""

from collections.abc import Callable
from typing import Any, NamedTuple

from games.core.problems import NOT_FOUND, Problem, ProblemType
from games.models import Match
from games.play.game import NO_SUCH_MATCH, load
from games.play.record import Sealed, record_of

MATCH_NOT_FINISHED = ProblemType(
    "match_not_finished", 409, "The match is not finished. Ask again once it is."
)
MATCH_ABORTED = ProblemType("match_aborted", 409, "The match was aborted, so it has no record.")
ROUND_SEALED = ProblemType(
    "round_sealed", 409, "Other tables are still playing these cards. Ask again once the round is over."
)


class Recorded(NamedTuple):
    """Safe to show to anyone: unless the match is finished, `record` holds only the hands played out."""

    status: str
    record: dict[str, Any]


Source = Callable[[str], Recorded | None]


def _live(match_id: str) -> Recorded | None:
    try:
        game = load(match_id)
        return Recorded(game.match.status, record_of(game))
    except Problem:
        return None
    except Sealed:
        raise ROUND_SEALED() from None


SOURCES: list[Source] = [_live]


def find(match_id: str) -> Recorded:
    for source in SOURCES:
        if recorded := source(match_id):
            return recorded
    raise NOT_FOUND(NO_SUCH_MATCH)


def finished_record(match_id: str) -> dict[str, Any]:
    status, record = find(match_id)
    if status == Match.Status.ABORTED:
        raise MATCH_ABORTED()
    if status != Match.Status.FINISHED:
        raise MATCH_NOT_FINISHED()
    return record
