"""The public matches in which somebody moved lately, best first. Nothing is stored, so no move pays."""

from collections import defaultdict
from threading import Lock
from typing import NamedTuple

from cachetools import TTLCache
from django.db.models import F, OuterRef, QuerySet, Subquery
from django.utils import timezone

from games.accounts.models import Player
from games.models import Move, Seat
from games.social.presence import LATELY
from games.social.watching import open_matches
from tournaments.competitions.models import Competition, Table
from tournaments.ratings.models import ALL_TIME, Standing

# A ranking costs more the longer it is, so each process keeps a long one for a while.
LONG, KEPT_SECONDS = 200, 5
PEOPLE = (Player.Kind.GUEST, Player.Kind.REGISTERED)
ABOVE_ANY_RATING = 10_000


class Place(NamedTuple):
    depth: int  # the best is the least
    match: str


class Ranked(NamedTuple):
    place: Place
    format: str
    bots_only: bool


_kept: TTLCache[str, list[Ranked]] = TTLCache(1, KEPT_SECONDS)
_lock = Lock()


def ranking() -> list[Ranked]:
    """It may be seconds old, so check that a match may still be shown."""
    with _lock:
        if kept := _kept.get("ranking"):
            return kept
        if len(ranked := _rank()) > LONG:
            _kept["ranking"] = ranked
        return ranked


def finals() -> QuerySet[Table]:
    return Table.objects.filter(
        competition__system=Competition.System.KNOCKOUT, round=F("competition__rounds")
    )


def _rank() -> list[Ranked]:
    last_move = Move.objects.filter(match=OuterRef("id"), auto=False).order_by("-ply").values("made_at")[:1]
    matches = open_matches().unfinished().alias(moved_at=Subquery(last_move))
    rating = Standing.objects.filter(
        player=OuterRef("player"), format=OuterRef("match__format"), period=ALL_TIME
    )
    seats = Seat.objects.filter(match__in=matches.filter(moved_at__gte=timezone.now() - LATELY)).values_list(
        "match", "match__format", "match__competition", "player__kind", Subquery(rating.values("rating")[:1])
    )
    tables: dict[tuple[str, str, str], list[tuple[bool, int]]] = defaultdict(list)
    for match, format, competition, kind, rated in seats:
        tables[match, format, competition].append((kind in PEOPLE, rated or 0))
    competitions = {competition for _, _, competition in tables}
    final = set(finals().filter(competition__in=competitions).values_list("match", flat=True))

    ranked = []
    for (match, format, competition), seated in tables.items():
        people, ratings = zip(*seated, strict=True)
        tier = 3 if match in final else 2 if competition else 1 if all(people) else 0
        depth = -(tier * ABOVE_ANY_RATING + sum(ratings) // len(ratings))
        ranked.append(Ranked(Place(depth, match), format, bots_only=not any(people)))
    return sorted(ranked)
