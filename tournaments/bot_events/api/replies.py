from typing import Any

from games.play.view import timestamp
from tournaments.bot_events import schedules
from tournaments.bot_events.standings import standings_of
from tournaments.models import Contender, Fixture, Plan, Schedule, Tournament


def summary_of(tournament: Tournament, contenders: list[Contender]) -> dict[str, Any]:
    challenger = next((each for each in contenders if each.id == tournament.challenger_id), None)
    return _plan(tournament) | {
        "format": tournament.format,
        "status": tournament.status,
        "rated": tournament.rated,
        "seed": tournament.seed,
        "schedule": tournament.schedule_id,
        "challenger": challenger and challenger.account_id,
        "inherits": tournament.inherits,
        "entrants": [contender.describe() for contender in contenders],
        "progress": {"played": tournament.played, "total": tournament.planned, "failed": tournament.failed},
        "starts_at": timestamp(tournament.starts_at),
        "started_at": timestamp(tournament.started_at),
        "ended_at": timestamp(tournament.ended_at),
    }


def detail_of(tournament: Tournament) -> dict[str, Any]:
    return summary_of(tournament, tournament.contenders()) | standings_of(tournament)


def match_of(fixture: Fixture) -> dict[str, Any]:
    return {
        "id": fixture.id,
        "number": fixture.number,
        "status": "finished" if fixture.ended_at else "playing",
        "live": fixture.live,
        "sides": [fixture.home.describe(), fixture.away.describe()],
        "scores": [fixture.home_points, fixture.away_points] if fixture.ended_at else None,
        "winner": fixture.winner,
        "ending": fixture.ending or None,
        "not_counted": getattr(fixture, "not_counted", None),
        "hands": fixture.hands,
        "ended_at": timestamp(fixture.ended_at),
    }


def schedule_of(schedule: Schedule) -> dict[str, Any]:
    return _plan(schedule) | {
        "bots": schedule.bots,
        "cron": schedule.cron,
        "enabled": schedule.enabled,
        "entry_minutes": schedule.entry_minutes,
        "next_at": timestamp(schedules.next_time(schedule)),
    }


def _plan(plan: Plan) -> dict[str, Any]:
    return {
        "id": plan.id,
        "name": plan.name,
        "rules": plan.rules.to_dict(),
        "system": plan.system,
        "pairs": plan.pairs,
        "open": plan.open,
        "turn_seconds": plan.turn_seconds,
        "tables": plan.tables,
        "created_at": timestamp(plan.created_at),
    }
