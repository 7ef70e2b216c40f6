"""Drawing a round, taking it back or ending it, and ending the competition."""

from datetime import timedelta
from typing import Literal

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from games.core.problems import UNAVAILABLE
from games.live import publishing
from games.live.messages import RoundNotice
from games.play.deals import share_deals
from tournaments.competitions import problems
from tournaments.competitions.models import USUAL_ROUNDS, Competition, Entry, Round, Table
from tournaments.competitions.ranking import bracket_of, groups_of, past_rounds, standings_of, store_final
from tournaments.competitions.store import Field, find, locked, require_open
from tournaments.competitions.systems import duplicate, knockout, round_robin, swiss
from tournaments.competitions.systems.results import Draw

USUAL_PAUSE_SECONDS = 60
TRIES = 4


class _Outdated(Exception):
    pass


def start_next(competition_id: str, number: int | None = None) -> int:
    """Draws outside the lock, which on SQLite is the whole database's, and again if anything has changed."""
    for _ in range(TRIES):
        seen = find(competition_id)
        require_open(seen)
        if seen.round_in_play:
            raise problems.ROUND_IN_PLAY()
        if number not in (None, seen.round + 1):
            raise problems.WRONG_ROUND()
        number, field = seen.round + 1, Field(seen)
        newcomers = _seed(field)
        draw = _draw(field, number)
        try:
            with locked(competition_id) as competition:
                if competition.version != seen.version:
                    raise _Outdated
                competition.rounds, competition.groups = seen.rounds, seen.groups
                Entry.objects.bulk_create(
                    newcomers, update_conflicts=True, unique_fields=["id"], update_fields=["seed", "group"]
                )
                _begin(competition, field, draw)
                return number
        except _Outdated:
            continue
    raise UNAVAILABLE("The entries kept changing during the draw. Try again.", retry_after=1)


def _seed(field: Field) -> list[Entry]:
    """Gives seeds to those who are new, and at the start sets the groups and rounds. It saves nothing."""
    competition, ranked = field.competition, field.ranked()
    # A later round of a fixed schedule goes ahead even if it is all byes.
    if competition.entries_open and sum(map(field.is_ready, ranked)) < 2:
        raise problems.TOO_FEW_ENTRIES()
    newcomers = [entry for entry in ranked if not entry.seed]
    for seed, entry in enumerate(newcomers, len(ranked) - len(newcomers) + 1):
        entry.seed = seed
    if not competition.round and competition.is_knockout:
        competition.rounds = knockout.rounds_needed(len(ranked))
    elif not competition.round and competition.system == Competition.System.ROUND_ROBIN:
        groups = round_robin.split(ranked, competition.groups)
        competition.groups = len(groups)
        competition.rounds = round_robin.rounds_needed(max(map(len, groups)))
        for number, group in enumerate(groups if len(groups) > 1 else (), 1):
            for entry in group:
                entry.group = number
    return newcomers


def _draw(field: Field, number: int) -> Draw:
    competition = field.competition
    present = {entry.id for entry in field.seeded() if field.is_ready(entry)}
    if competition.is_knockout:
        return knockout.draw(bracket_of(field, past_rounds(field))[number - 1], present)
    if competition.system == Competition.System.ROUND_ROBIN:
        return round_robin.draw(groups_of(field), number, present)
    playing = [row for row in standings_of(field) if row.entry in present]
    return swiss.draw(playing, number - 1, competition.rounds - number)


def _begin(competition: Competition, field: Field, draw: Draw) -> None:
    competition.round += 1
    competition.status, competition.round_in_play = Competition.Status.RUNNING, True
    competition.started_at, competition.next_round_at = competition.started_at or timezone.now(), None
    competition.unsettled |= competition.is_online
    competition.missed_start = None
    Round.objects.create(
        competition=competition,
        number=competition.round,
        byes=draw.byes,
        shared_deals=share_deals(competition.rules) if competition.duplicate else None,
    )
    Table.objects.bulk_create(
        Table(
            competition=competition,
            round=competition.round,
            number=number,
            home_id=home,
            away_id=away,
            players=[each for two in zip(*map(field.player_ids, (home, away)), strict=True) for each in two],
        )
        for number, (home, away) in enumerate(draw.tables, 1)
    )
    _tell(competition, "running")
    end_if_played(competition)


def take_back(competition: Competition, number: int) -> None:
    """All is as it was before the draw, and the next waits for an organiser. The caller then settles."""
    require_open(competition)
    if not 0 < number <= competition.round:
        return  # as for a second tap
    tables = competition.tables.filter(round__gte=number)
    if number < competition.round or has_result(competition, number):
        raise problems.DRAW_STANDS()
    # Otherwise an organiser could have their own cards dealt again.
    if competition.rated and tables.exclude(match=None).exists():
        raise problems.DRAW_RATED()
    competition.recalled += tables.exclude(match=None).values_list("match", flat=True)
    competition.unsettled |= bool(competition.recalled)
    tables.delete()
    competition.past.filter(number=number).delete()
    competition.round, competition.round_in_play, competition.next_round_at = number - 1, False, None
    drawn = {entry for pair in competition.tables.values_list("home", "away") for entry in pair}
    drawn |= {entry for byes in competition.past.values_list("byes", flat=True) for entry in byes}
    competition.entries.exclude(id__in=drawn).update(seed=None, group=None)
    if not competition.round:
        competition.status = Competition.Status.WAITING
        competition.starts_at = competition.started_at = None
        if competition.system != Competition.System.SWISS:
            competition.rounds = USUAL_ROUNDS


def has_result(competition: Competition, since: int) -> bool:
    """In that round or a later one. A scored hand is one too, or whoever is behind could start afresh."""
    played = Q(done=True) | ~Q(earlier_matches=[]) | Q(match__ply__gte=competition.rules.plays)
    return competition.tables.filter(played, round__gte=since).exists()


def end_if_played(competition: Competition) -> None:
    if (
        competition.round_in_play
        and not competition.tables.filter(round=competition.round, done=False).exists()
    ):
        _end_round(competition)
        await_next(competition)


def _end_round(competition: Competition) -> None:
    competition.past.filter(number=competition.round).update(ended_at=timezone.now())
    competition.round_in_play = False
    if competition.duplicate:
        score_duplicate(competition, competition.round)
        competition.unsettled = True
    _tell(competition, "finished")


def await_next(competition: Competition) -> None:
    """Between rounds: finishes if that was the last, or sets the time of the next."""
    pause = competition.pause_seconds
    competition.next_round_at = None if pause is None else timezone.now() + timedelta(seconds=pause)
    if competition.round >= competition.rounds:
        finish(competition)
    finish_if_deserted(competition)


def score_duplicate(competition: Competition, number: int) -> None:
    rules, tables = competition.rules, list(competition.tables.filter(round=number, done=True))
    means = duplicate.mean_margins([table.as_played.hands for table in tables], rules.hands or 0)
    for table in tables:
        table.home_points, table.away_points = duplicate.points(rules, table.as_played, means)
    Table.objects.bulk_create(
        tables, update_conflicts=True, unique_fields=["id"], update_fields=["home_points", "away_points"]
    )


def finish_if_deserted(competition: Competition) -> None:
    between_rounds = competition.status == Competition.Status.RUNNING and not competition.round_in_play
    if between_rounds and competition.entries.filter(withdrawn="").count() < 2:
        finish(competition)


def finish(competition: Competition) -> None:
    require_open(competition)
    if not competition.round:
        raise problems.NOT_STARTED()
    if competition.round_in_play:
        raise problems.ROUND_IN_PLAY()
    _end(competition, Competition.Status.FINISHED)
    store_final(competition)


def cancel(competition: Competition) -> None:
    if competition.status != Competition.Status.CANCELLED:
        require_open(competition)
        if competition.round_in_play:
            _end_round(competition)
        competition.unsettled = True
        _end(competition, Competition.Status.CANCELLED)


def _end(competition: Competition, status: Competition.Status) -> None:
    competition.status, competition.ended_at, competition.next_round_at = status, timezone.now(), None


def _tell(competition: Competition, status: Literal["running", "finished"]) -> None:
    people = {
        *competition.members.values_list("player", flat=True),
        *competition.organisers.values_list("player", flat=True),
    }
    notice = RoundNotice(competition.id, competition.round, status, sorted(people))
    transaction.on_commit(lambda: publishing.send(notice), robust=True)
