"""What the API says of a club. Only its staff get codes, and learn whose account a name is."""

from collections.abc import Sequence
from hashlib import sha256

import orjson
from django.db.models import Count

from games.accounts.models import Player
from games.core.http.pieces import Part, Piece, amended, json_object, json_piece
from games.play.view import timestamp
from tournaments.clubs import evenings, linking, seasons, store
from tournaments.clubs.evenings import Evening
from tournaments.clubs.models import Club, Member, Season
from tournaments.clubs.tally import Tally, Total, tally_of
from tournaments.competitions.api.lineup import Reply, person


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


def club_of(club: Club, viewer: Player | None) -> tuple[list[Part], bool]:
    """The reply, and whether it holds a code. The roster is kept as an outsider sees it."""
    staff = [each.player for each in club.staff.select_related("player")]
    is_staff, is_owner = viewer in staff, viewer in staff[:1]
    mine = club.members.filter(player=viewer).select_related("player").first() if viewer else None
    members: Part
    if is_staff:
        members = orjson.dumps(_roster(club, is_staff=True))
    else:
        members = json_piece((club.id, "roster"), club.edition, lambda: _roster(club, is_staff=False))
        if mine:
            members = amended(
                members, [(_member(mine, None, is_staff=False), _member(mine, viewer, is_staff=False))]
            )
    fields = summaries_of([club])[0] | {
        "staff": list(map(person, staff)),
        "seasons": list(map(_season, club.seasons.all())),
        "me": viewer and {"staff": is_staff, "owner": is_owner, "member": mine and mine.id},
        "key": club.key if is_staff else None,
        "staff_code": club.staff_code if is_owner else None,
    }
    return json_object(fields, members=[members]), is_staff


def _roster(club: Club, *, is_staff: bool) -> list[Reply]:
    members = club.members.filter(erased=False).select_related("player")
    return [
        _member(each, None, is_staff=is_staff) for each in sorted(members, key=lambda it: it.name.casefold())
    ]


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


def record_of(club: Club, member: Member, viewer: Player | None) -> list[Part]:
    listed = evenings.listed(club.competitions)
    version = _digest(club.edition, listed)
    rows = json_piece((member.id, "record"), version, lambda: _record(club, member, listed))
    return json_object(member_of(member, viewer), seasons=[rows])


def _record(club: Club, member: Member, listed: Sequence[Evening]) -> list[Reply]:
    played_in = set(linking.entries_of(member).order_by().values_list("competition__season", flat=True))
    rows = []
    for season in (*club.seasons.all(), None):
        if (season_id := season.id if season else None) in played_in:
            tally = tally_of(club, season, [each for each in listed if each.season == season_id])
            rows += [_in_season(season, tally, each) for each in tally.totals if each.member == member.id]
    return rows


def _digest(*versions: object) -> bytes:
    return sha256(ascii(versions).encode()).digest()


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


def season_version(season: Season, listed: Sequence[Evening]) -> bytes:
    """Changes with anything that is said of it."""
    return _digest(season.club.edition, _season(season), listed)


def season_of(season: Season) -> Piece:
    listed = evenings.listed(season.competitions)
    return json_piece(
        (season.id, "season"), season_version(season, listed), lambda: _whole_season(season, listed)
    )


def _whole_season(season: Season, listed: Sequence[Evening]) -> Reply:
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
