"""Stores each finished competition's standings as 1.1.0 counted them, and corrects only false winners."""

from collections import Counter
from typing import Any

from django.db import migrations
from django.db.models import Q

FIGURES = ("points", "wins", "draws", "losses", "byes", "scored", "conceded")


def store_standings(apps: Any, schema_editor: Any) -> None:
    Competition, Entry = (apps.get_model("competitions", name) for name in ("Competition", "Entry"))
    for competition in list(Competition.objects.filter(status="finished")):
        entries = list(competition.entries.exclude(seed=None).order_by("group", "rank", "position"))
        rows = {
            entry.id: {"rank": entry.rank, "opponents": [], **dict.fromkeys(FIGURES, 0)} for entry in entries
        }
        have_won, last_won = _count(competition, rows)
        deserving = have_won
        if competition.system == "knockout":
            left = [each for each in entries if last_won[each.id] == competition.round]
            if competition.round < competition.rounds:
                left = [each for each in left if not each.withdrawn]
            deserving = have_won & {left[0].id} if len(left) == 1 else set()
            for id, row in rows.items():
                row["reached"] = (
                    min(last_won[id] + 1, competition.rounds)
                    if id not in deserving
                    else competition.rounds + 1
                )
        else:
            for group in {entry.group for entry in entries}:
                _name_tie_breaks([rows[entry.id] for entry in entries if entry.group == group])
        for entry in entries:
            entry.standing = rows[entry.id]
            if entry.rank == 1 and entry.id not in deserving:
                entry.standing["rank"] = 2
            entry.rank = entry.standing["rank"] if have_won else None
        Entry.objects.bulk_update(entries, ["rank", "standing"])


def _count(competition: Any, rows: dict[str, dict[str, Any]]) -> tuple[set[str], Counter[str]]:
    """Also says who won or drew at a table, and the last round that each got through."""
    have_won, last_won = set(), Counter[str]()
    for round in competition.past.order_by("number"):
        for entry in round.byes:
            rows[entry]["byes"] += 1
            rows[entry]["points"] += 0 if competition.duplicate else 1
            last_won[entry] = round.number
        for table in competition.tables.filter(round=round.number, done=True).values():
            for mine, other in ("home", "away"), ("away", "home"):
                entry, scored, conceded = table[f"{mine}_id"], table[f"{mine}_score"], table[f"{other}_score"]
                row, forfeited = rows[entry], table[f"{mine}_forfeited"]
                row["opponents"].append(table[f"{other}_id"])
                row["points"] += table[f"{mine}_points"]
                row["scored"] += scored
                row["conceded"] += conceded
                row[
                    "wins" if scored > conceded else "losses" if scored < conceded or forfeited else "draws"
                ] += 1
                if scored > conceded:
                    last_won[entry] = round.number
                if not forfeited and (competition.duplicate or scored >= conceded):
                    have_won.add(entry)
    _add_up(rows)
    return have_won, last_won


def _add_up(rows: dict[str, dict[str, Any]]) -> None:
    for row in rows.values():
        row["points"] = round(row["points"], 9)
    for row in rows.values():
        row["opponents_points"] = round(sum(rows[each]["points"] for each in row["opponents"]), 9)


def _name_tie_breaks(rows: list[dict[str, Any]]) -> None:
    merits = [(row["points"], row["opponents_points"], row["scored"] - row["conceded"]) for row in rows]
    for at, row in enumerate(rows):
        neighbours = merits[max(at - 1, 0) : at] + merits[at + 1 : at + 2]
        for figures, name in enumerate(("opponents_points", "difference", "level"), 1):
            if (row["opponents"] or row["byes"]) and any(
                each[:figures] == merits[at][:figures] for each in neighbours
            ):
                row["decided_by"] = name


def count_leaders(apps: Any, schema_editor: Any) -> None:
    """A knockout took as many from each group as its lowest qualifier's place."""
    Competition = apps.get_model("competitions", "Competition")
    for knockout in Competition.objects.exclude(source=None):
        qualified, places = set(knockout.entries.values_list("source", flat=True)), Counter[int]()
        for entry in knockout.source.entries.exclude(seed=None).order_by("rank", "position"):
            places[entry.group] += entry.id in qualified or not (entry.withdrawn or entry.left)
            if entry.id in qualified:
                knockout.leaders = max(knockout.leaders or 0, places[entry.group])
        knockout.save(update_fields=["leaders"])


def mark_no_shows(apps: Any, schema_editor: Any) -> None:
    """Online, only the table for which an entry is still withdrawn can be told from a resignation."""
    Table = apps.get_model("competitions", "Table")
    Table.objects.filter(home_forfeited=True, away_forfeited=True).update(no_show=True)
    for side in "home", "away":
        stayed_away = Q(**{f"{side}__withdrawn": "no_show"}, match__ending="timeout")
        Table.objects.filter(Q(by_hand=True) | stayed_away, **{f"{side}_forfeited": True}).update(
            no_show=True
        )


def complete_corrections(apps: Any, schema_editor: Any) -> None:
    Table = apps.get_model("competitions", "Table")
    for table in Table.objects.exclude(corrections=[]):
        for fix in table.corrections:
            fix.update(from_forfeited=[], to_forfeited=[], qualifying=None)
        forfeits = table.home_forfeited, table.away_forfeited
        table.corrections[-1]["to_forfeited"] = [side for side, did in enumerate(forfeits) if did]
        table.save(update_fields=["corrections"])


class Migration(migrations.Migration):
    dependencies = [("competitions", "0006_final_standings")]

    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (count_leaders, store_standings, mark_no_shows, complete_corrections)
    ]
