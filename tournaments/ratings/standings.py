"""Keeping the people's leaderboards in step with their careers. Writers hold the format's ladder."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from django.db import transaction
from django.db.models import Count, OuterRef, Q, Subquery

from games.accounts.models import Player
from games.rules.options import FORMATS
from tournaments.ratings.elo import Career
from tournaments.ratings.models import ALL_TIME, Change, Ladder, Pool, Rung, Standing
from tournaments.ratings.storing import reconcile, standing

CHUNK = 500


def careers_of(format: str, players: Collection[str], *, before: int | None = None) -> dict[str, Career]:
    """As the ledger has them now, or before a place in it. Each takes one row, however long it is."""
    lines = Change.objects.filter(player=OuterRef("id"), format=format).order_by("-sequence")
    latest = (lines if before is None else lines.filter(sequence__lt=before)).values("career")[:1]
    stored = dict(Player.objects.filter(id__in=players).values_list("id", Subquery(latest)))
    return {player: Career.from_dict(stored.get(player)) for player in players}


def refresh(format: str, players: Collection[str]) -> None:
    store(format, careers_of(format, players), write=True)


def store(format: str, careers: Mapping[str, Career], *, write: bool) -> int:
    """Returns the number of rows that were not as these careers say."""
    wrong, players = 0, list(careers)
    touched: set[tuple[str, int]] = set()
    for at in range(0, len(players), CHUNK):
        chunk = players[at : at + CHUNK]
        gone = set(Player.objects.filter(id__in=chunk, is_active=False).values_list("id", flat=True))
        wanted = [row for each in chunk for row in _rows(format, each, careers[each], each not in gone)]
        stored = Standing.objects.filter(format=format, holder__in=chunk)
        touched.update((row.period, row.depth) for row in (*stored, *wanted))
        wrong += reconcile(stored, wanted, key=("holder", "period"), write=write)
    if write:
        recount(format, list(touched))
    return wrong


def recount(format: str, rungs: Sequence[tuple[str, int]] | None = None, *, write: bool = True) -> int:
    """Counts the people at these periods and depths again, or at all of them."""
    where = Q(format=format)
    if rungs is not None:
        where &= Q(period__in={period for period, _ in rungs}, depth__in={depth for _, depth in rungs})
    listed = Standing.objects.filter(where, pool=Pool.PEOPLE, listed=True)
    counted = listed.values("format", "period", "depth").annotate(people=Count("*"))
    wanted = [Rung(**row) for row in counted]
    return reconcile(Rung.objects.filter(where), wanted, key=("period", "depth"), write=write)


def relist(player: Player) -> None:
    """Takes a banned or deleted player off every board, and puts a pardoned one back."""
    outdated = Standing.objects.filter(player=player, listed=not player.is_active)
    if player.is_active and not outdated.exists():
        return
    # Every format, since a first result may be being rated at this moment.
    for format in FORMATS:
        with transaction.atomic():
            Ladder.lock(Pool.BOTS if player.kind == Player.Kind.ENGINE else Pool.PEOPLE, format)
            rungs = list(outdated.filter(format=format, pool=Pool.PEOPLE).values_list("period", "depth"))
            outdated.filter(format=format).update(listed=player.is_active)
            recount(format, rungs)


def _rows(format: str, player: str, career: Career, listed: bool) -> Iterator[Standing]:
    if not (month := career.month):
        return
    for period, matches, wins, change in (
        (ALL_TIME, career.matches, career.wins, None),
        (month.name, month.matches, month.wins, month.change),
    ):
        yield standing(
            pool=Pool.PEOPLE,
            format=format,
            period=period,
            holder=player,
            player_id=player,
            rating=career.rating,
            provisional=career.provisional,
            matches=matches,
            wins=wins,
            change=change,
            listed=listed,
        )
