"""Making, finishing and deleting a season, and its spreadsheet. A change holds the club's lock."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Q

from games.core.versions import touch, update
from tournaments.clubs import evenings, problems, running
from tournaments.clubs.models import Club, Season
from tournaments.clubs.tally import Tally, tally_of
from tournaments.competitions.hosting import CLUB_FULL
from tournaments.competitions.models import Competition, in_dispute
from tournaments.competitions.spreadsheets import LANGUAGES, Language, write

_HEADINGS = {
    LANGUAGES["en"]: ("Rank", "Name", "Points", "Played", "Dropped"),
    LANGUAGES["it"]: ("Posizione", "Nome", "Punti", "Serate", "Scartati"),
}


def create(club: Club, **terms: Any) -> Season:
    if club.seasons.count() >= problems.MAX_SEASONS:
        raise CLUB_FULL(f"A club has {problems.MAX_SEASONS} seasons at most.")
    return club.seasons.create(**terms)


def change(season: Season, terms: dict[str, Any]) -> None:
    under_way = Q(status=Competition.Status.RUNNING) | Q(ended_at=None, source__isnull=False)
    unsettled = season.competitions.filter(under_way | Q(id__in=in_dispute()))
    if terms.get("finished") and not season.finished and unsettled.exists():
        raise problems.SEASON_UNFINISHED()
    update(season, **terms)


def delete(season: Season) -> None:
    """Its evenings stay with the club, but for the empty ones of its calendar."""
    running.delete_evenings(season.competitions.filter(round=0, entries=None, recalled=[]))
    touch(season.competitions)
    season.competitions.update(season=None)
    season.delete()


def winners(season: Season, tally: Tally) -> list[str]:
    if not season.finished or season.competitions.filter(id__in=in_dispute()).exists():
        return []
    return [each.member for each in tally.totals if each.rank == 1]


def standings_csv(season: Season, listed: Sequence[evenings.Evening], language: Language) -> bytes:
    """With a column for each evening, whose points less those dropped make the total."""
    tally = tally_of(season.club, season, listed)
    rows = []
    for total in tally.totals:
        points = {each.evening.id: each.points for each in total.results}
        summary = total.rank, total.name, total.points, len(points), sum(points.values()) - total.points
        rows.append((*summary, *(points.get(each.id) for each in tally.evenings)))
    headings = *_HEADINGS[language], *(f"{each.name} {each.date}" for each in tally.evenings)
    return write([headings, *rows], language)
