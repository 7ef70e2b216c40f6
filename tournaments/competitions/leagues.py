"""A league: a round robin whose rounds are all drawn at once, and played in any order."""

from django.db.models import Q
from django.utils import timezone

from tournaments.competitions import problems
from tournaments.competitions.models import Competition
from tournaments.competitions.ranking import groups_of
from tournaments.competitions.scores import clear_result, set_result
from tournaments.competitions.store import Field
from tournaments.competitions.systems import round_robin
from tournaments.competitions.systems.results import Draw


def draw(field: Field) -> list[Draw]:
    groups = groups_of(field)
    if (fixtures := sum(len(group) * (len(group) - 1) // 2 for group in groups)) > problems.MAX_FIXTURES:
        raise problems.LEAGUE_TOO_LARGE(fixtures=fixtures, max=problems.MAX_FIXTURES)
    rounds = range(1, field.competition.rounds + 1)
    return [round_robin.draw(groups, number, field.entries) for number in rounds]


def award_walkovers(competition: Competition) -> None:
    """After an entry has left or come back. It forfeits what it has not begun, for as long as it is away."""
    if not (competition.league and competition.round_in_play):
        return
    gone = set(competition.entries.exclude(withdrawn="").values_list("id", flat=True))
    missed = Q(done=False, match=None) & (Q(home__in=gone) | Q(away__in=gone))
    for table in competition.tables.filter(missed | Q(walkover=True)):
        away = [side for side, entry in enumerate(table.entries) if entry in gone]
        if away == table.forfeited:
            continue
        if away:
            set_result(competition, table, (0, 0), away, no_show=True)
        else:
            clear_result(table)
        table.walkover = bool(away)
        table.revision += 1
        table.save()
    mark_rounds(competition)


def mark_rounds(competition: Competition) -> None:
    """Each is finished while all of its tables are."""
    unplayed = competition.tables.filter(done=False).values("round")
    competition.past.filter(ended_at=None).exclude(number__in=unplayed).update(ended_at=timezone.now())
    competition.past.filter(ended_at__isnull=False, number__in=unplayed).update(ended_at=None)
