"""Reading a leaderboard. Pages follow on from a row, not from an offset, so ties cannot shuffle them."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db.models import Q
from django.utils import timezone

from games.accounts.builtin import BOTS
from tournaments.models import Contender
from tournaments.ratings.elo import month_of
from tournaments.ratings.models import ALL_TIME, Pool, Rung, Standing


class Place(NamedTuple):
    depth: int
    holder: str


class Page(NamedTuple):
    rows: list[dict[str, Any]]
    last: Place | None  # None on the last page


class Leaderboard:
    def __init__(self, pool: str, format: str, period: str = ALL_TIME) -> None:
        self.pool = pool
        self.where = Q(format=format, period=ALL_TIME if period == ALL_TIME else month_of(timezone.now()))
        self.rows = Standing.objects.filter(self.where, pool=pool, listed=True).order_by("depth", "holder")
        if pool == Pool.BOTS:
            shown = Q(account__isnull=False)
            for bot in BOTS.values():
                shown |= Q(**bot._asdict())
            self.rows = self.rows.filter(contender__in=Contender.objects.filter(shown))

    def page(self, size: int, after: Place | None = None) -> Page:
        following = self.rows.select_related("contender__account" if self.pool == Pool.BOTS else "player")
        if after:
            following = following.filter(depth__gte=after.depth)
            following = following.exclude(depth=after.depth, holder__lte=after.holder)
        found = list(following[: size + 1])
        rows, ranks = found[:size], self.ranks(found[:size])
        return Page(
            [{"rank": ranks.get(row.depth), **_holder(row), **figures(row)} for row in rows],
            Place(rows[-1].depth, rows[-1].holder) if len(found) > size else None,
        )

    def around(self, player_id: str, size: int) -> Page:
        """The player in the middle of a page; nothing if they are not on the board."""
        mine = self.rows.filter(player=player_id).order_by().values_list("depth", "holder")[:1]
        if not mine:
            return Page([], None)
        depth, holder = mine[0]
        above = self.rows.filter(depth__lte=depth).exclude(depth=depth, holder__gte=holder).reverse()
        nearest = list(above.values_list("depth", "holder")[: size // 2 + 1])
        return self.page(size, Place(*nearest[-1]) if len(nearest) > size // 2 else None)

    def ranks(self, rows: Sequence[Standing]) -> dict[int, int]:
        """By depth, for those of these rows that are ranked. Equal ratings share a rank."""
        depths = [row.depth for row in rows if row.listed and not row.provisional]
        if not depths:
            return {}
        if self.pool == Pool.BOTS:
            crowd = Counter(self.rows.values_list("depth", flat=True))
        else:
            rungs = Rung.objects.filter(self.where, depth__lt=max(depths))
            crowd = Counter(dict(rungs.values_list("depth", "people")))
        return {depth: 1 + sum(n for above, n in crowd.items() if above < depth) for depth in set(depths)}


def figures(row: Standing) -> dict[str, Any]:
    return row.interval() | {
        "provisional": row.provisional,
        "matches": row.matches,
        "wins": row.wins,
        "change": row.change,
    }


def _holder(row: Standing) -> dict[str, Any]:
    if row.contender:
        return row.contender.describe()
    assert row.player
    return {"id": row.player.id, "name": row.player.name, "kind": row.player.kind}
