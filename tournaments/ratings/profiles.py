"""A player's public figures. They are totals, and the only match named is a public one in play."""

from typing import Any

from django.db.models import Case, Count, F, Max, Q, QuerySet, When

from games.accounts.builtin import parse_bot, seat_fields
from games.accounts.models import Player
from games.models import Seat
from games.play.view import timestamp
from games.rules.options import FORMATS
from games.social.watching import match_of
from tournaments.ratings import counting
from tournaments.ratings.elo import ANNULLED
from tournaments.ratings.leaderboards import Leaderboard, figures
from tournaments.ratings.models import ALL_TIME, BotRating, Pool, Rivalry, Standing, Totals
from tournaments.ratings.standings import careers_of
from tournaments.ratings.totals import BOT_MARK, CATEGORIES

RIVALS = 10

# Distinct, since a built-in bot can hold both of a side's seats.
_MET = {
    "matches": Count("match", distinct=True),
    "wins": Count("match", distinct=True, filter=Q(match__appearances__won=True)),
    "undecided": Count(
        "match",
        distinct=True,
        filter=Q(match__winner=None, conceded=False),
    ),
}


def profile_of(player: Player, viewer: Player | None) -> dict[str, Any]:
    by_format = Totals.objects.filter(player=player).values_list("formats", flat=True).first() or {}
    ratings = {row.format: row for row in Standing.objects.filter(player=player, period=ALL_TIME)}
    return {
        **identity(player),
        "owner": identity(player.owner) if player.owner else None,
        "created_at": timestamp(player.created_at),
        "match": match_of(player, viewer),
        "formats": [
            {
                "format": format,
                "rating": _rating(ratings[format]) if format in ratings else None,
                **_statistics(by_format[format]),
            }
            for format in FORMATS
            if format in by_format
        ],
        "head_to_head": _rivals(player, private=viewer == player),
    }


def _rivals(player: Player, *, private: bool) -> list[dict[str, Any]]:
    matches, *rest = (name if private else f"open_{name}" for name in _MET)
    met = Rivalry.objects.filter(player=player, **{f"{matches}__gt": 0}).order_by(f"-{matches}", "opponent")
    rows = {key.decode(): record for key, *record in met.values_list("opponent", matches, *rest)[:RIVALS]}
    people = Player.objects.in_bulk(list(rows))
    return [
        (identity(people[key]) if key in people else _built_in(key.removeprefix(BOT_MARK))) | _record(*record)
        for key, record in rows.items()
    ]


def versus(player: Player, other: Player | str, viewer: Player | None) -> dict[str, Any]:
    """`other` is a player, or a built-in bot's name."""
    meetings = _meetings(player, private=viewer in (player, other))
    rival = other if isinstance(other, Player) else parse_bot(other)
    if isinstance(other, Player):
        meetings, opponent = meetings.filter(player=other), identity(other)
    else:
        meetings = meetings.filter(**seat_fields(other) or {})
        opponent = _built_in(parse_bot(other).name)
    rows = list(meetings.values_list("match__format").annotate(**_MET).order_by("match__format"))
    return {
        "player": identity(player),
        "opponent": opponent,
        **_record(*(sum(row[column] for row in rows) for column in (1, 2, 3))),
        "formats": [{"format": format, **_record(*record)} for format, *record in rows],
        "at_daily_limit": counting.formats_at_limit(player, rival) if viewer == player else [],
    }


def _meetings(player: Player, *, private: bool) -> QuerySet[Seat]:
    """The seats that the player has faced. Who met in a private, unrated match is their own business."""
    seats = Seat.objects.filter(match__appearances__player=player).exclude(match__not_counted=ANNULLED)
    seats = seats.alias(apart=F("number") % F("match__appearances__sides") - F("match__appearances__side"))
    mine = When(match__ended_by=F("match__appearances__side"), then=True)
    seats = seats.exclude(apart=0).alias(conceded=Case(mine, default=False))
    return seats if private else seats.filter(Q(match__public=True) | Q(match__rated=True))


def identity(player: Player) -> dict[str, Any]:
    return {"id": player.id, "name": player.name, "kind": player.kind, "deleted": bool(player.deleted_at)}


def _built_in(name: str) -> dict[str, Any]:
    return {"id": None, "name": name, "kind": "bot", "deleted": False}


def _record(matches: int, wins: int, undecided: int) -> dict[str, int]:
    return {"matches": matches, "wins": wins, "losses": matches - wins - undecided, "undecided": undecided}


def _rating(row: Standing) -> dict[str, Any]:
    if row.pool == Pool.BOTS:
        points = BotRating.objects.filter(contender=row.holder, format=row.format)
        peak = points.aggregate(peak=Max("rating"))["peak"]
    else:
        peak = careers_of(row.format, [row.holder])[row.holder].peak
    rank = Leaderboard(row.pool, row.format).ranks([row]).get(row.depth)
    return {"rank": rank, "peak": max(peak or 0, row.rating), **figures(row)}


def _statistics(row: dict[str, Any]) -> dict[str, Any]:
    def per_hand(name: str) -> float | None:
        return round(row[name] / row["hands"], 3) if row["hands"] else None

    return {
        **_record(row["matches"], row["wins"], row["undecided"]),
        "hands": row["hands"],
        "points_per_hand": per_hand("points"),
        "scope_per_hand": per_hand("scope"),
        "categories": {name: per_hand(name) for name in CATEGORIES},
    }
