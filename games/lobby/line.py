"""Reading who waits in a queue. Only its front is read, so a crowd of any size costs what a few dozen do."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from games.accounts.models import Player
from games.core import signals
from games.lobby.matchmaking import Party
from games.models import Match, Seat
from games.models.match import Matches
from games.social.blocks import blocks_among
from games.social.models import Block

FRONT = 48  # in people
# Of any number who are all kept from each other, at most 15 can have made fewer blocks than this. So three
# such crowds do not fill the front, and four would fill a table.
MANY_BLOCKS = 8


@dataclass(frozen=True)
class QueueRequest:
    """Who wants a place, and on what terms."""

    player: Player
    people_only: bool
    lease_seconds: int | None
    close_ratings: bool = False
    pair: bool = False


def front(queue: Matches, *, by_lot: bool = False) -> list[str]:
    """The tables worth trying. Those who are away, and then those who block many, give way to the others.

    The rest is by the longest wait, or by lot, so that none who cannot be dealt in holds a place for ever.
    """
    seats = Seat.objects.filter(match__in=_ready(queue), player__isnull=False).alias(
        gone=Q(away=True) | Q(match__expires_at__isnull=False, match__expires_at__lte=timezone.now()),
        blocks_many=Exists(Block.objects.filter(player=OuterRef("player"))[MANY_BLOCKS - 1 :]),
    )
    first = seats.order_by("gone", "blocks_many", "?" if by_lot else "match__created_at")[:FRONT]
    return list(set(first.values_list("match", flat=True)))


def parties(tables: Sequence[str], format: str, asked: QueueRequest | None = None) -> list[Party]:
    """Those at these tables that are ready to play, oldest first, after the one who is just arriving."""
    matches = _ready(Match.objects.filter(id__in=tables)).order_by("created_at")
    seats = Seat.objects.filter(match__in=tables, player__isnull=False).select_related("player")
    by_table: dict[str | None, list[Seat]] = defaultdict(list)
    if asked:
        by_table[None].append(Seat(player=asked.player, people_only=asked.people_only))
    for seat in seats.only("match", "people_only", "away", "player__kind", "player__owner"):
        by_table[seat.match_id].append(seat)
    everyone = [seat for table in by_table.values() for seat in table if seat.player]
    ratings: Any
    [(_, ratings)] = signals.ratings_asked.send(
        None, player_ids={seat.player_id for seat in everyone}, format=format
    )
    blocked, now = defaultdict(set), timezone.now()
    # A deal frees the seats of those who are away, so their blocks must not hold up the others.
    for player, other in blocks_among({seat.player for seat in everyone if seat.player and not seat.away}):
        blocked[player].add(other)

    def party(match: Match | None, seats: list[Seat]) -> Party:
        players = frozenset(seat.player_id or "" for seat in seats)
        return Party(
            table=match.id if match else None,
            players=players,
            rating=fmean(ratings[player] for player in players),
            waited=(now - (match.queued_at or now)).total_seconds() if match else 0,
            close_ratings=match.close_ratings if match else bool(asked and asked.close_ratings),
            is_pair=bool(match and match.pairs),
            people_only=any(seat.people_only for seat in seats),
            has_program=any(map(is_program, seats)),
            blocked=frozenset(other for player in players for other in blocked[player]),
            away=sum(seat.away for seat in seats),
        )

    waiting = [None, *matches.only("created_at", "pairs", "paired_at", "close_ratings")]
    return [party(match, table) for match in waiting if (table := by_table[match.id if match else None])]


def is_program(seat: Seat) -> bool:
    return seat.player is not None and seat.player.kind == Player.Kind.ENGINE


def _ready(tables: Matches) -> Matches:
    return tables.filter(status=Match.Status.WAITING).exclude(pairs=True, paired_at=None)
