"""Fills the new derived columns and tables from the rows that were stored without them."""

from collections import Counter, defaultdict
from datetime import timedelta
from typing import Any

from django.db import migrations

PLAYERS_AT_ONCE = 200
SUMMED = ("hands", "points", "scope", "cards", "coins", "settebello", "primiera")


def label_matches(apps: Any, schema_editor: Any) -> None:
    matches, changes = (apps.get_model(name).objects for name in ("games.Match", "ratings.Change"))
    past_limit = changes.filter(reason="daily_limit").values("result__match")
    matches.filter(id__in=past_limit).update(not_counted="daily_limit")
    matches.filter(rated_result__annulled_at__isnull=False).update(not_counted="annulled")


def remember_sparings(apps: Any, schema_editor: Any) -> None:
    sparing = apps.get_model("ratings.Sparing")
    for seats in apps.get_model("ratings.Result").objects.values_list("seats", flat=True).iterator():
        for side in {seat["side"] for seat in seats if seat.get("spared")}:
            partners = sorted(seat["player"] for seat in seats if seat["side"] == side and "player" in seat)
            sparing.objects.get_or_create(partners=" ".join(partners))


def sum_up(apps: Any, schema_editor: Any) -> None:
    players = list(apps.get_model("players.Player").objects.values_list("id", flat=True))
    for at in range(0, len(players), PLAYERS_AT_ONCE):
        sum_careers(apps, players[at : at + PLAYERS_AT_ONCE])
        sum_appearances(apps, players[at : at + PLAYERS_AT_ONCE])


def sum_careers(apps: Any, players: list[str]) -> None:
    changes = apps.get_model("ratings.Change").objects
    start: Any = {"rating": 1500, "matches": 0, "wins": 0, "month": None, "meetings": {}, "peak": 1500}
    careers: dict[Any, Any] = defaultdict(lambda: start | {"early_wins": 0, "latest_early_wins": []})
    lines = list(changes.filter(player__in=players).order_by("sequence"))
    for line in lines:
        key = line.player_id, line.format
        line.career = careers[key] = careers[key] if line.reason else after(careers[key], line)
    changes.bulk_update(lines, ["career"], batch_size=200)


def after(career: dict[str, Any], line: Any) -> Any:
    name, month = f"{line.at:%Y-%m}", career["month"]
    if not month or month[0] < name:
        month = [name, 0, 0, 0]
    if month[0] == name:
        month = [name, month[1] + 1, month[2] + line.won, month[3] + line.after - line.before]
    today, yesterday = (str(line.at.date() - timedelta(days=days)) for days in (0, 1))
    meetings = {day: met for day, met in career["meetings"].items() if day >= yesterday}
    meetings[today] = dict(Counter(meetings.get(today, {})) + Counter(line.opponents))
    return career | {
        "rating": line.after,
        "matches": career["matches"] + 1,
        "wins": career["wins"] + line.won,
        "month": month,
        "meetings": meetings,
        "peak": max(career["peak"], line.after),
    }


def sum_appearances(apps: Any, players: list[str]) -> None:
    appearances = apps.get_model("ratings.Appearance").objects.filter(player__in=players)
    appearances = appearances.exclude(match__not_counted="annulled")
    tables = defaultdict(list)
    for seat in apps.get_model("games.Seat").objects.filter(match__in=appearances.values("match")):
        tables[seat.match_id].append((seat.number, (seat.player_id or f"!{seat.bot_level}").encode()))
    formats: dict[str, Any] = defaultdict(lambda: defaultdict(Counter))
    rivals: dict[Any, Counter[str]] = defaultdict(Counter)
    for row in appearances.select_related("match"):
        undecided = row.match.winner is None and row.match.ended_by != row.side
        record = {"matches": 1, "wins": int(row.won), "undecided": int(undecided)}
        formats[row.player_id][row.format].update(record | {name: getattr(row, name) for name in SUMMED})
        if row.match.public or row.match.rated:
            record |= {f"open_{name}": value for name, value in record.items()}
        for key in {key for number, key in tables[row.match_id] if number % row.sides != row.side}:
            rivals[row.player_id, key].update(record)
    totals, rivalry = apps.get_model("ratings.Totals"), apps.get_model("ratings.Rivalry")
    totals.objects.bulk_create(totals(player_id=player, formats=sums) for player, sums in formats.items())
    rivalry.objects.bulk_create(
        (rivalry(player_id=player, opponent=key, **record) for (player, key), record in rivals.items()),
        batch_size=500,
    )


class Migration(migrations.Migration):
    dependencies = [("ratings", "0002_counting_and_totals"), ("games", "0003_copy_times_to_seats")]
    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (label_matches, remember_sparings, sum_up)
    ]
