"""What the API says of a club. Only its staff get codes, and learn whose account a name is."""

from collections.abc import Sequence

from django.db.models import Count

from games.accounts.models import Player
from games.play.view import timestamp
from tournaments.clubs import evenings, linking, seasons, store
from tournaments.clubs.evenings import Evening
from tournaments.clubs.models import Club, Member, Season
from tournaments.clubs.tally import Tally, Total, tally_of
from tournaments.competitions.api.replies import Reply, person


def summaries_of(clubs: Sequence[Club]) -> list[Reply]:
    members = Member.objects.filter(club__in=clubs, erased=False)
    counts = dict(members.values_list("club").annotate(Count("id")))
    return [
        {
            **{name: getattr(club, name) for name in ("id", "name", "description", "public")},
            "member_count": counts.get(club.id, 0),
            "created_at": timestamp(club.created_at),
        }
        for club in clubs
    ]


def club_of(club: Club, viewer: Player | None) -> Reply:
    staff = [each.player for each in club.staff.select_related("player")]
    is_staff, is_owner = viewer in staff, viewer in staff[:1]
    members = sorted(
        club.members.filter(erased=False).select_related("player"), key=lambda m: m.name.casefold()
    )
    mine = next((each.id for each in members if viewer and each.player == viewer), None)
    return summaries_of([club])[0] | {
        "staff": list(map(person, staff)),
        "seasons": list(map(_season, club.seasons.all())),
        "members": [_member(each, viewer, is_staff=is_staff) for each in members],
        "me": viewer and {"staff": is_staff, "owner": is_owner, "member": mine},
        "key": club.key if is_staff else None,
        "staff_code": club.staff_code if is_owner else None,
    }


def member_of(member: Member, viewer: Player | None) -> Reply:
    return _member(member, viewer, is_staff=store.is_staff(member.club_id, viewer))


def _member(member: Member, viewer: Player | None, *, is_staff: bool) -> Reply:
    player = member.player
    return {
        "id": member.id,
        "name": member.name,
        "erased": member.erased,
        "player": person(player) if player and (is_staff or player == viewer) else None,
        "code": member.code if is_staff and not (player or member.erased) else None,
    }


def record_of(member: Member, viewer: Player | None) -> Reply:
    club, rows = member.club, []
    played_in = set(linking.entries_of(member).order_by().values_list("competition__season", flat=True))
    for season in (*club.seasons.all(), None):
        if (season_id := season.id if season else None) in played_in:
            tally = tally_of(club, season, evenings.listed(club.competitions.filter(season=season_id)))
            rows += [_in_season(season, tally, each) for each in tally.totals if each.member == member.id]
    return member_of(member, viewer) | {"seasons": rows}


def _in_season(season: Season | None, tally: Tally, total: Total) -> Reply:
    return {
        "season": season and season.id,
        "name": season and season.name,
        "rank": season and total.rank,
        "points": season and total.points,
        "won": season is not None and total.member in seasons.winners(season, tally),
        "results": [
            {
                "competition": each.evening.id,
                "name": each.evening.name,
                "date": each.evening.date.isoformat(),
                **{name: getattr(each, name) for name in ("entry_name", "rank", "of", "below")},
                "points": season and each.points,
                "counted": season is not None and each.evening.id in total.counted,
            }
            for each in total.results
        ],
    }


def _season(season: Season) -> Reply:
    return {
        **{name: getattr(season, name) for name in ("id", "name", "best", "scale", "finished")},
        "club": season.club_id,
        "created_at": timestamp(season.created_at),
    }


def season_of(season: Season) -> Reply:
    listed = evenings.listed(season.competitions)
    tally = tally_of(season.club, season, listed)
    return _season(season) | {
        "club_name": season.club.name,
        "competitions": [evening_of(each) | {"unlisted": tally.unlisted.get(each.id, [])} for each in listed],
        "standings": [
            {
                "rank": each.rank,
                "member": each.member,
                "name": each.name,
                "points": each.points,
                "played": len(each.results),
                "counted": len(each.counted),
            }
            for each in tally.totals
        ],
        "winners": seasons.winners(season, tally),
    }


def evening_of(evening: Evening) -> Reply:
    return {
        "id": evening.id,
        "name": evening.name,
        "date": evening.date.isoformat(),
        "status": evening.status,
        "season": evening.season,
        "knockout": evening.source is not None,
    }
