"""Reading a leaderboard. Pages follow on from a row, not from an offset, so ties cannot shuffle them."""

from typing import Any, NamedTuple

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.builtin import BOTS
from tournaments.models import Contender
from tournaments.ratings.elo import month_of
from tournaments.ratings.models import ALL_TIME, Pool, Standing


class Place(NamedTuple):
    depth: int
    holder: str


class Page(NamedTuple):
    rows: list[dict[str, Any]]
    last: Place | None  # None on the last page


class Leaderboard:
    def __init__(self, pool: str, format: str, period: str = ALL_TIME) -> None:
        period = ALL_TIME if period == ALL_TIME else month_of(timezone.now())
        self.rows = Standing.objects.filter(pool=pool, format=format, period=period, listed=True)
        if pool == Pool.BOTS:
            shown = Q(account__isnull=False)
            for bot in BOTS.values():
                shown |= Q(**bot._asdict())
            self.rows = self.rows.filter(contender__in=Contender.objects.filter(shown))

    def page(self, size: int, after: Place | None = None) -> Page:
        return self._page(list(self._from(after)[: size + 1]), size)

    def around(self, player_id: str, size: int) -> Page:
        """The player in the middle of a page; nothing if they are not on the board."""
        mine = self.rows.filter(player=player_id).values_list("depth", "holder").first()
        if not mine:
            return Page([], None)
        depth, holder = mine
        above = self.rows.filter(depth__lte=depth).exclude(depth=depth, holder__gte=holder)
        nearest = list(above.order_by("-depth", "-holder").values_list("depth", "holder")[: size // 2 + 1])
        return self.page(size, Place(*nearest[-1]) if len(nearest) > size // 2 else None)

    def rank_of(self, row: Standing) -> int | None:
        """Equal ratings share a rank."""
        return None if row.provisional else self.rows.filter(depth__lt=row.depth).count() + 1

    def _from(self, place: Place | None) -> QuerySet[Standing]:
        rows = self.rows.prefetch_related("player", "contender__account").order_by("depth", "holder")
        if not place:
            return rows
        return rows.filter(depth__gte=place.depth).exclude(depth=place.depth, holder__lte=place.holder)

    def _page(self, rows: list[Standing], size: int) -> Page:
        last = Place(rows[size - 1].depth, rows[size - 1].holder) if len(rows) > size else None
        rows = rows[:size]
        ranks: dict[int, int] = {}
        if rows and (top := self.rank_of(rows[0])):
            # The first row's tie may have begun on an earlier page. Every other begins on this one.
            tied = self.rows.filter(depth=rows[0].depth).count()
            others = [row for row in rows if row.depth != rows[0].depth and not row.provisional]
            ranks = {rows[0].depth: top}
            for rank, row in enumerate(others, top + tied):
                ranks.setdefault(row.depth, rank)
        return Page([{"rank": ranks.get(row.depth), **_holder(row), **figures(row)} for row in rows], last)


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
