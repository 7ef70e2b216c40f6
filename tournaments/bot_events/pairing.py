"""Who plays whom, and on which deals."""

from collections.abc import Sequence
from hashlib import sha256
from itertools import combinations, product
from typing import TypeVar

from bots.engine.profiles import Profile
from tournaments.models import Plan, Tournament

T = TypeVar("T")


def pairings(system: str, field: Sequence[T], challengers: Sequence[T] | None = None) -> list[tuple[T, T]]:
    """In a gauntlet the challengers play the field and not each other; by default its first is the one."""
    if system == Plan.System.ROUND_ROBIN:
        return list(combinations([*field, *(challengers or ())], 2))
    if challengers is None:
        challengers, field = field[:1], field[1:]
    return list(product(challengers, field))


def match_number(tournament: Tournament, *, pairing: int, pair: int, leg: int) -> int:
    """From 1, round by round, whatever the order in which the matches are played."""
    pairings_in_all = tournament.planned // (2 * tournament.pairs)
    return 2 * (pair * pairings_in_all + pairing) + leg + 1


def deal_seed(seed: int, first: Profile, second: Profile, pair: int) -> int:
    """Each pairing has deals of its own, since the ratings' intervals take the pairs to be independent."""
    bots = sorted(f"{each.level}:{each.version}:{each.budget}" for each in (first, second))
    return int.from_bytes(sha256(f"{seed}:{bots[0]}:{bots[1]}:{pair}".encode()).digest()[:8]) >> 1
