"""A contest's result as JSON, and the same as a table."""

from typing import Any, TypeAlias

from rich.table import Table
from rich.text import Text

from bots.arena.pairs import LABELS, Contest, Forfeit
from bots.arena.statistics import SPRT_BOUND, Interval, Sprt, Totals

Summary: TypeAlias = dict[str, Any]


def build_report(contest: Contest, totals: Totals, sprt: Sprt | None, forfeit: Forfeit | None) -> Summary:
    report: Summary = {}
    for index, (label, contestant) in enumerate(zip(LABELS, contest.contestants, strict=True)):
        mean, p99 = map(_rounded, totals.move_milliseconds(index))
        times = {"mean": mean, "p99": p99, "clock": contestant.clock}
        report[label.lower()] = {"name": contestant.name, "ms_per_move": times}
    return report | {
        "rules": contest.rules.to_dict(),
        "seed": contest.seed,
        "unit": "matches" if contest.matches else "hands",
        "pairs": totals.pairs,
        "hands": int(totals.margin.units),
        "points_per_hand": _interval(totals.points_per_hand()),
        "luck_subtracted": contest.subtract_luck,
        "wins": totals.wins,
        "ties": totals.ties,
        "losses": totals.losses,
        "elo": _interval(totals.elo()) if contest.matches else None,
        "sprt": sprt and _sprt(sprt, totals),
        "forfeit": forfeit
        and {"by": forfeit.label.lower(), "pair": totals.pairs + 1, "reason": forfeit.reason},
    }


def as_table(report: Summary) -> Table:
    rules, sprt = report["rules"], report["sprt"]
    rows = [
        ("A", report["a"]["name"]),
        ("B", report["b"]["name"]),
        ("Game", f"{rules['format']}, {rules['players']} players, seed {report['seed']}"),
        ("Played", f"{report['pairs']} pairs, {report['hands']} hands"),
        (
            "A's points per hand",
            _spell(report["points_per_hand"], "+.3f") + ", less luck" * report["luck_subtracted"],
        ),
        ("A's wins/ties/losses", "{wins}/{ties}/{losses} {unit}".format_map(report)),
    ]
    if report["elo"]:
        rows.append(("A's Elo lead", _spell(report["elo"], "+.0f")))
    if sprt:
        verdict = f"accepts {sprt[sprt['verdict']]:+g}" if sprt["verdict"] else "undecided"
        rows.append((f"SPRT {sprt['low']:+g} or {sprt['high']:+g}", f"{verdict} (LLR {sprt['llr']:+.2f})"))
    for label in LABELS:
        times = report[label.lower()]["ms_per_move"]
        if times["mean"] is not None:
            rows.append(
                (f"{label}'s time per move", "{mean:.2f} ms, p99 {p99:.2f} ms ({clock})".format_map(times))
            )
    table = Table(show_header=False, box=None, pad_edge=False)
    table.add_column(style="bold", no_wrap=True)
    table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    return table


def _sprt(sprt: Sprt, totals: Totals) -> Summary:
    evidence = {"llr": _rounded(sprt.log_likelihood_ratio(totals)), "bound": _rounded(SPRT_BOUND)}
    return {"low": sprt.low, "high": sprt.high, **evidence, "verdict": sprt.verdict(totals)}


def _interval(interval: Interval) -> Summary:
    return {name: _rounded(number) for name, number in interval._asdict().items()}


def _rounded(number: float | None) -> float | None:
    return None if number is None else round(number, 4)


def _spell(interval: Summary, style: str) -> str:
    value, low, high = ("?" if number is None else format(number, style) for number in interval.values())
    return f"{value} (95%: {low} to {high})"
