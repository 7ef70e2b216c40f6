"""The answers to what a competition asks of its club. The competitions' `hosting` describes each."""

from collections.abc import Collection, Sequence
from typing import Any

from rest_framework.exceptions import ValidationError

from games.accounts.models import Player
from games.core.field_errors import CONFLICTS, REPEATED, TOO_FEW, TOO_MANY
from games.core.problems import FORBIDDEN, NOT_FOUND
from games.lobby.tables import CANNOT_BE_RATED
from games.social.blocks import require_no_block
from tournaments.clubs import linking, problems, running, store
from tournaments.clubs.linking import link
from tournaments.clubs.models import Club, Member, Season
from tournaments.clubs.store import is_staff, member_of
from tournaments.competitions import entering
from tournaments.competitions.hosting import (
    CLUB_FULL,
    CLUB_PRIVATE,
    MEMBER_ENTERED,
    NOT_CLAIMED,
    SEASON_FINISHED,
)
from tournaments.competitions.models import Competition, Entry

__all__ = [
    "admits",
    "adopt",
    "check",
    "enter",
    "hold",
    "is_staff",
    "link",
    "member_of",
    "require_season_open",
]


def admits(club_id: str, viewer: Player | None, keys: Collection[str]) -> bool:
    club = Club.objects.filter(id=club_id).first()
    return club is not None and store.admits(club, viewer, keys)


def hold(by: Player, competition: Competition | None, terms: dict[str, Any]) -> None:
    now = {"club": competition.club, "season": competition.season} if competition else {}
    moves = {
        name: terms[name] for name in ("club", "season") if name in terms and terms[name] != now.get(name)
    }
    if moves.get("season"):
        of_season = store.find_season(terms["season"], by).club_id
        if terms.get("club") not in (None, of_season):
            raise ValidationError({"season": "It is another club's."}, CONFLICTS(**{"with": "club"}))
        terms["club"] = of_season
    elif moves.get("club"):
        store.find(terms["club"], by)
    if held := now.get("club") or terms.get("club"):
        club = store.hold(held)
        if moves:
            store.require_staff(club, by)


def check(competition: Competition, changed: Collection[str]) -> None:
    club = store.hold(competition.club or "")
    if competition.public and not club.public and {"club", "public"}.intersection(changed):
        raise CLUB_PRIVATE()
    if "club" in changed and club.competitions.count() >= problems.MAX_COMPETITIONS:
        raise CLUB_FULL(f"A club has {problems.MAX_COMPETITIONS} competitions at most.")
    if "season" not in changed or competition.source_id:
        return
    if stored := Competition.objects.filter(id=competition.id, status=Competition.Status.FINISHED).first():
        require_season_open(stored)
    if competition.season:
        season = store.season_in(club, competition.season)
        if season.finished:
            raise SEASON_FINISHED()
        if season.competitions.filter(source=None).count() >= problems.MAX_EVENINGS:
            raise CLUB_FULL(f"A season has {problems.MAX_EVENINGS} evenings at most.")


def require_season_open(competition: Competition) -> None:
    if competition.season and Season.objects.filter(id=competition.season, finished=True).exists():
        raise SEASON_FINISHED()


def adopt(competition: Competition) -> None:
    club_id, this = competition.club or "", Competition.objects.filter(id=competition.id)
    running.appoint_organisers(club_id, this)
    if competition.entries.exists():
        linking.link_the_rest(club_id, this)


def enter(competition: Competition, by: Player, member_ids: Sequence[str], name: str) -> Entry:
    """Asking again answers with the same entry."""
    members = _chosen(competition, member_ids)
    if not competition.is_online:
        if same := [each for each in competition.entries.all() if set(each.roster) == set(member_ids)]:
            return same[0]
        [entry] = entering.copy(competition, [(name or " & ".join(each.name for each in members), [])])
        entry.roster = list(member_ids)
        linking.store_members(competition, [entry])
        return entry
    if competition.rated:
        raise CANNOT_BE_RATED("Where ratings are at stake, people enter for themselves.")
    if competition.source_id:
        raise FORBIDDEN("This knockout is for the leaders of another competition.")
    players = [each.player for each in members if each.player and each.player.is_active]
    if len(players) < len(members):
        raise NOT_CLAIMED()
    entries = {entering.entry_of(competition, player) for player in players}
    if entries == {None}:
        require_no_block(by.id, [each.id for each in players])
        require_no_block(players[0].id, [each.id for each in players[1:]])
        return entering.copy(competition, [(name, [each.id for each in players])])[0]
    if len(entries) == 1 and (together := entries.pop()):
        return together
    raise MEMBER_ENTERED()


def _chosen(competition: Competition, ids: Sequence[str]) -> list[Member]:
    club = store.club_of(competition, "members")
    if len(set(ids)) < len(ids):
        raise ValidationError({"members": "Name two different members."}, REPEATED(value=ids[0]))
    if len(ids) != (size := competition.entry_size):
        code = TOO_FEW(min=size) if len(ids) < size else TOO_MANY(max=size)
        raise ValidationError(
            {"members": f"An entry here is {'a pair' if size > 1 else 'one person'}."}, code
        )
    members = club.members.filter(erased=False).select_related("player").in_bulk(ids)
    if len(members) < len(ids):
        raise NOT_FOUND("The club has no such member.")
    return [members[each] for each in ids]
