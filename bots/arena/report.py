"""A contest's result as JSON, and the same as a table."""

from typing import Any, TypeAlias

from rich.table import Table
from rich.text import Text

from bots.arena.pairs import LABELS, Contest, Forfeit
from bots.arena.statistics import SPRT_BOUND, Estimate, Sprt, Tally

Report: TypeAlias = dict[str, Any]


def build_report(contest: Contest, tally: Tally, sprt: Sprt | None, forfeit: Forfeit | None) -> Report:
    report: Report = {}
    for index, (label, contestant) in enumerate(zip(LABELS, contest.contestants, strict=True)):
        mean, p99 = map(_rounded, tally.move_milliseconds(index))
        times = {"mean": mean, "p99": p99, "clock": contestant.clock}
        report[label.lower()] = {"name": contestant.name, "ms_per_move": times}
    return report | {
        "rules": contest.rules.to_dict(),
        "seed": contest.seed,
        "unit": "matches" if contest.matches else "hands",
        "pairs": tally.pairs,
        "hands": int(tally.margin.units),
        "points_per_hand": _estimate(tally.points_per_hand()),
        "luck_subtracted": contest.subtract_luck,
        "wins": tally.wins,
        "ties": tally.ties,
        "losses": tally.losses,
        "elo": _estimate(tally.elo()) if contest.matches else None,
        "sprt": sprt and _sprt(sprt, tally),
        "forfeit": forfeit
        and {"by": forfeit.label.lower(), "pair": tally.pairs + 1, "reason": forfeit.reason},
    }


def as_table(report: Report) -> Table:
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


def _sprt(sprt: Sprt, tally: Tally) -> Report:
    evidence = {"llr": _rounded(sprt.log_likelihood_ratio(tally)), "bound": _rounded(SPRT_BOUND)}
    return {"low": sprt.low, "high": sprt.high, **evidence, "verdict": sprt.verdict(tally)}


def _estimate(estimate: Estimate) -> Report:
    return {name: _rounded(number) for name, number in estimate._asdict().items()}


def _rounded(number: float | None) -> float | None:
    return None if number is None else round(number, 4)


def _spell(estimate: Report, style: str) -> str:
    value, low, high = ("?" if number is None else format(number, style) for number in estimate.values())
    return f"{value} (95%: {low} to {high})"
