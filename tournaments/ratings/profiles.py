"""A player's public figures. They are totals: no match's id comes from here."""

from typing import Any

from django.db.models import Count, F, Max, Q, QuerySet, Sum

from bots.engine.profiles import name_of, profile_named
from games.builtin import seat_fields
from games.models import Seat
from games.play.view import timestamp
from games.players.models import Player
from games.rules.options import FORMATS
from tournaments.ratings.leaderboards import Leaderboard, figures
from tournaments.ratings.models import ALL_TIME, Appearance, BotRating, Change, Pool, Standing
from tournaments.ratings.results import CATEGORIES

RIVALS = 10

_OPPONENT = ("player", "player__name", "player__kind", "bot_level")
_TOTALS = {f"all_{name}": Sum(name) for name in ("hands", "points", "scope", *CATEGORIES)}
_WON = {"matches": Count("*"), "wins": Count("won", filter=Q(won=True))}
# Distinct, since a built-in bot can hold both of a side's seats.
_MET = {
    "matches": Count("match", distinct=True),
    "wins": Count("match", distinct=True, filter=Q(match__appearances__won=True)),
}


def profile_of(player: Player, viewer: Player | None) -> dict[str, Any]:
    played = _appearances(player).values("format").annotate(**_WON, **_TOTALS)
    by_format = {row["format"]: row for row in played}
    ratings = {row.format: row for row in Standing.objects.filter(player=player, period=ALL_TIME)}
    rivals = _meetings(player, private=viewer == player).values_list(*_OPPONENT).annotate(**_MET)
    return {
        **_identity(player),
        "owner": _identity(player.owner) if player.owner else None,
        "created_at": timestamp(player.created_at),
        "formats": [
            {
                "format": format,
                "rating": _rating(ratings[format]) if format in ratings else None,
                **_statistics(by_format[format]),
            }
            for format in FORMATS
            if format in by_format
        ],
        "head_to_head": [
            {"id": id, "name": name or level, "kind": kind or "bot", **_record(matches, wins)}
            for id, name, kind, level, matches, wins in rivals.order_by("-matches", *_OPPONENT)[:RIVALS]
        ],
    }


def versus(player: Player, other: Player | str, viewer: Player | None) -> dict[str, Any]:
    """`other` is a player, or a built-in bot's name."""
    meetings = _meetings(player, private=viewer in (player, other))
    if isinstance(other, Player):
        meetings, opponent = meetings.filter(player=other), _identity(other)
    else:
        meetings = meetings.filter(**seat_fields(other) or {})
        opponent = {"id": None, "name": name_of(profile_named(other)), "kind": "bot"}
    rows = list(meetings.values_list("match__format").annotate(**_MET).order_by("match__format"))
    return {
        "player": _identity(player),
        "opponent": opponent,
        **_record(sum(row[1] for row in rows), sum(row[2] for row in rows)),
        "formats": [{"format": format, **_record(matches, wins)} for format, matches, wins in rows],
    }


def _appearances(player: Player) -> QuerySet[Appearance]:
    return Appearance.objects.filter(player=player, match__rated_result__annulled_at=None)


def _meetings(player: Player, *, private: bool) -> QuerySet[Seat]:
    """The seats that the player has faced. Who met in a private, unrated match is their own business."""
    seats = Seat.objects.filter(match__appearances__player=player, match__rated_result__annulled_at=None)
    seats = seats.alias(apart=F("number") % F("match__appearances__sides") - F("match__appearances__side"))
    seats = seats.exclude(apart=0)
    return seats if private else seats.filter(Q(match__public=True) | Q(match__rated=True))


def _identity(player: Player) -> dict[str, Any]:
    return {"id": player.id, "name": player.name, "kind": player.kind}


def _record(matches: int, wins: int) -> dict[str, int]:
    return {"matches": matches, "wins": wins, "losses": matches - wins}


def _rating(row: Standing) -> dict[str, Any]:
    if row.pool == Pool.BOTS:
        points = BotRating.objects.filter(contender=row.holder, format=row.format)
        peak = points.aggregate(peak=Max("rating"))["peak"]
    else:
        changes = Change.objects.filter(player=row.holder, format=row.format, reason="")
        peak = changes.aggregate(peak=Max("after"))["peak"]
    rank = Leaderboard(row.pool, row.format).ranks([row]).get(row.depth)
    return {"rank": rank, "peak": max(peak, row.rating), **figures(row)}


def _statistics(row: dict[str, Any]) -> dict[str, Any]:
    def per_hand(name: str) -> float | None:
        return round(row[f"all_{name}"] / row["all_hands"], 3) if row["all_hands"] else None

    return {
        **_record(row["matches"], row["wins"]),
        "hands": row["all_hands"],
        "points_per_hand": per_hand("points"),
        "scope_per_hand": per_hand("scope"),
        "categories": {name: per_hand(name) for name in CATEGORIES},
    }
