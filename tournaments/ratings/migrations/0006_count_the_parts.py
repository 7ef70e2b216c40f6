"""Fills each rivalry's parts from the appearances, a few players at a time, while matches go on ending."""

import json
from collections import Counter, defaultdict
from typing import Any

from django.db import migrations, transaction

PLAYERS_AT_ONCE = 100
ROWS_AT_ONCE = 500


def count_parts(apps: Any, schema_editor: Any) -> None:
    rivalries = apps.get_model("ratings.Rivalry").objects
    players = list(rivalries.values_list("player", flat=True).distinct())
    for at in range(0, len(players), PLAYERS_AT_ONCE):
        some = players[at : at + PLAYERS_AT_ONCE]
        # The ids come first: a match that ends meanwhile replaces its rows, and these then miss them.
        rows = list(rivalries.filter(player__in=some).values_list("id", "player", "opponent"))
        parts, alike = parts_of(apps, some), defaultdict(list)
        for id, player, opponent in rows:
            alike[json.dumps(+parts[player, bytes(opponent)], sort_keys=True)].append(id)
        with transaction.atomic():
            for text, ids in alike.items():
                for first in range(0, len(ids), ROWS_AT_ONCE):
                    batch = rivalries.filter(id__in=ids[first : first + ROWS_AT_ONCE])
                    free = batch.select_for_update(skip_locked=True).values("id")
                    rivalries.filter(id__in=free).update(parts=json.loads(text))


def parts_of(apps: Any, players: list[str]) -> dict[tuple[str, bytes], Counter[str]]:
    appearances = apps.get_model("ratings.Appearance").objects.filter(player__in=players)
    appearances = appearances.exclude(match__not_counted="annulled")
    tables = defaultdict(list)
    seats = apps.get_model("games.Seat").objects.filter(match__in=appearances.values("match"))
    for match, number, player, level, version, budget in seats.values_list(
        "match", "number", "player", "bot_level", "bot_version", "bot_budget"
    ):
        for bot in [""] if player else ["", f" {version} {budget}"]:
            tables[match].append((number, (player or f"!{level}").encode(), bot))
    parts: dict[tuple[str, bytes], Counter[str]] = defaultdict(Counter)
    of_match = (f"match__{name}" for name in ("public", "rated", "winner", "ended_by"))
    for row in appearances.values("player", "match", "format", "side", "sides", "won", *of_match):
        undecided = row["match__winner"] is None and row["match__ended_by"] != row["side"]
        record = {"matches": 1, "wins": int(row["won"]), "undecided": int(undecided)}
        if row["match__public"] or row["match__rated"]:
            record |= {f"open_{name}": value for name, value in record.items()}
        met = {(key, bot) for seat, key, bot in tables[row["match"]] if seat % row["sides"] != row["side"]}
        for key, bot in met:
            parts[row["player"], key].update(
                {f"{row['format']} {name}{bot}": n for name, n in record.items()}
            )
    return parts


class Migration(migrations.Migration):
    atomic = False
    # The second changes which matches are public.
    dependencies = [("ratings", "0005_rivalries_in_parts"), ("competitions", "0003_mend_privacy")]
    operations = [migrations.RunPython(count_parts, migrations.RunPython.noop)]
