"""A player's public figures. They are totals, and the only match named is a public one in play."""

from typing import Any

from django.db.models import Max

from games.accounts.builtin import parse_bot
from games.accounts.models import Player
from games.play.view import timestamp
from games.rules.options import FORMATS
from games.social.watching import match_of
from tournaments.ratings import counting
from tournaments.ratings.leaderboards import Leaderboard, figures
from tournaments.ratings.models import ALL_TIME, BotRating, Pool, Rivalry, Standing, Totals
from tournaments.ratings.standings import careers_of
from tournaments.ratings.totals import BOT_MARK, CATEGORIES, against

RIVALS = 10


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
    matches, *rest = _figures(private=private)
    met = Rivalry.objects.filter(player=player, **{f"{matches}__gt": 0}).order_by(f"-{matches}", "opponent")
    rows = {key.decode(): record for key, *record in met.values_list("opponent", matches, *rest)[:RIVALS]}
    people = Player.objects.in_bulk(list(rows))
    return [
        (identity(people[key]) if key in people else _built_in(key.removeprefix(BOT_MARK))) | _record(*record)
        for key, record in rows.items()
    ]


def versus(player: Player, other: Player | str, viewer: Player | None) -> dict[str, Any]:
    """`other` is a player, or a built-in bot's name."""
    names = _figures(private=viewer in (player, other))
    rival = other if isinstance(other, Player) else parse_bot(other)
    opponent = identity(rival) if isinstance(rival, Player) else _built_in(rival.name)
    rows = {format: record for format, record in against(player, other, names).items() if any(record)}
    return {
        "player": identity(player),
        "opponent": opponent,
        **_record(*(sum(row[column] for row in rows.values()) for column in range(3))),
        "formats": [{"format": format, **_record(*record)} for format, record in rows.items()],
        "at_daily_limit": counting.formats_at_limit(player, rival) if viewer == player else [],
    }


def _figures(*, private: bool) -> list[str]:
    """Who met in a private, unrated match is their own business."""
    return [name if private else f"open_{name}" for name in ("matches", "wins", "undecided")]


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
