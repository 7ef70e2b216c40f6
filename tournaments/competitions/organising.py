"""Setting a competition up, and changing its terms."""

from collections.abc import Collection
from functools import partial
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from rest_framework.exceptions import ValidationError

from games.accounts.models import Player
from games.core.field_errors import CONFLICTS, NEEDS_HANDS, NOT_IN_FUTURE, NOT_TWO_SIDES
from games.core.http.idempotency import make_once
from games.core.problems import FORBIDDEN
from games.lobby.tables import CANNOT_BE_RATED
from games.rules.options import Rules
from tournaments.competitions import hosting, problems, rounds
from tournaments.competitions.models import Competition, Organiser, usual_points
from tournaments.competitions.organisers import owner_id
from tournaments.competitions.store import locked, new_code, require_open

CHANGE_AT_ANY_TIME = {"name", "public", "description", "date", "club", "season"}
CHANGE_WHILE_RUNNING = {*CHANGE_AT_ANY_TIME, "rounds", "turn_seconds", "pause_seconds", "reporting"}


def require_registered(player: Player) -> None:
    if player.kind != Player.Kind.REGISTERED:
        raise FORBIDDEN("Only a registered person can organise. Register first, with POST /api/v1/players.")


@transaction.atomic
def create(owner: Player, *, key: str = "", **terms: Any) -> Competition:
    """With a `key`, asking again answers with the same competition."""
    require_registered(owner)
    Player.objects.select_for_update(no_key=True).get(id=owner.id)  # so that two at once are counted as two
    asked = [sorted(terms.items())]
    return make_once(organised_by(owner), owner.id, key, asked, partial(_create, owner, terms))


def _create(owner: Player, terms: dict[str, Any], **fields: str) -> Competition:
    competition = Competition(**{"options": Rules().to_dict(), **terms}, invite=new_code(), **fields)
    _check(competition, terms)
    unended = organised_by(owner).filter(ended_at=None, club=None).prefetch_related("organisers")
    if competition.club:
        hosting.clubs.check(competition, terms)
    elif settings.THROTTLE and sum(owner_id(each) == owner.id for each in unended) >= problems.MAX_OPEN:
        raise problems.TOO_MANY_COMPETITIONS()
    competition.next_round_at = competition.starts_at
    competition.save(force_insert=True)
    Organiser.objects.create(competition=competition, player=owner)
    if competition.club:
        hosting.clubs.adopt(competition)
    return competition


def organised_by(player: Player) -> QuerySet[Competition]:
    return Competition.objects.filter(organisers__player=player)


def change(competition: Competition, terms: dict[str, Any]) -> None:
    """The caller then settles its matches."""
    changed = {name: value for name, value in terms.items() if getattr(competition, name) != value}
    if changed.get("public") and competition.hidden_by_staff:
        raise problems.HIDDEN_BY_STAFF()
    if "club" in changed and competition.club:
        raise problems.SETTING_FIXED("A competition stays in its club.")
    if (moves := changed.keys() & {"club", "season"}) and competition.source_id:
        raise problems.SETTING_FIXED("A knockout counts with the competition before it. Move that one.")
    sort_of_entry = competition.play, competition.entry_size
    for name, value in changed.items():
        setattr(competition, name, value)
    _stay_in_club(competition, changed)
    competition.unsettled |= "public" in changed and competition.is_online and competition.round > 0
    if changed.get("public") is False:
        _hide_knockout(competition)
    if moves:
        _move_knockout(competition)
    if changed.keys() <= CHANGE_AT_ANY_TIME:
        return
    require_open(competition)
    if competition.round:
        _check_late_change(competition, set(changed))
    _check(competition, changed)
    if sort_of_entry != (competition.play, competition.entry_size) and competition.entries.exists():
        raise problems.SETTING_FIXED("The entries were made for this way of playing and size of side.")
    if changed.get("rated") and competition.members.exists():
        raise problems.SETTING_FIXED("People have entered on the understanding that it is not rated.")
    if not competition.round:
        competition.next_round_at = competition.starts_at
        if competition.starts_at:
            competition.missed_start = None
    elif not competition.round_in_play and changed.keys() & {"rounds", "pause_seconds"}:
        rounds.await_next(competition)


def _stay_in_club(competition: Competition, changed: Collection[str]) -> None:
    if competition.club:
        hosting.clubs.check(competition, changed)
        if "club" in changed:
            competition.save()
            hosting.clubs.adopt(competition)


def _move_knockout(source: Competition) -> None:
    if made := Competition.objects.filter(source=source).first():
        with locked(made.id) as knockout:
            changed = {"club"} if knockout.club != source.club else set()
            knockout.club, knockout.season = source.club, source.season
            _stay_in_club(knockout, changed)


def _hide_knockout(source: Competition) -> None:
    """It shows the same names. The sweep then hides its matches."""
    if made := Competition.objects.filter(source=source).first():
        with locked(made.id) as knockout:
            knockout.hidden_by_staff |= source.hidden_by_staff
            change(knockout, {"public": False})


def _check_late_change(competition: Competition, changed: set[str]) -> None:
    free = CHANGE_WHILE_RUNNING - (set() if competition.system == Competition.System.SWISS else {"rounds"})
    if changed - free:
        raise problems.SETTING_FIXED(f"Once it has begun, only these change: {', '.join(sorted(free))}.")
    if competition.rounds < competition.round:
        raise problems.SETTING_FIXED(f"Round {competition.round} has begun already.")


def _check(competition: Competition, given: dict[str, Any]) -> None:
    rules = competition.rules
    if rules.sides != 2:
        raise ValidationError({"rules": "A competition needs rules with two sides."}, NOT_TWO_SIDES())
    if given.get("starts_at") and given["starts_at"] <= timezone.now():
        raise ValidationError({"starts_at": "Give a time that is still to come."}, NOT_IN_FUTURE())
    if competition.groups > 1 and competition.system != Competition.System.ROUND_ROBIN:
        raise _conflict("groups", "system", "Only a round robin has groups.")
    if competition.league and competition.system != Competition.System.ROUND_ROBIN:
        raise _conflict("league", "system", "A league is a round robin.")
    if competition.rotates:
        if rules.players != 4:
            raise _conflict("partners", "rules", "Partners rotate in a game of four players.")
        if competition.is_knockout:
            raise _conflict("partners", "system", "A knockout is played by fixed pairs.")
        if competition.league:
            raise _conflict("partners", "league", "A league is played by fixed pairs.")
        if competition.groups > 1:
            raise _conflict("partners", "groups", "Rotating partners are all in one group.")
        if competition.duplicate:
            raise _conflict("partners", "duplicate", "Duplicate is played by fixed pairs.")
    if competition.duplicate:
        if competition.league:
            raise _conflict("duplicate", "league", "A duplicate round is played all at once.")
        if competition.points != usual_points():
            raise _conflict("points", "duplicate", "Duplicate counts each hand's margin, and not wins.")
        if not rules.hands:
            raise ValidationError({"duplicate": "Duplicate needs `hands` in the rules."}, NEEDS_HANDS())
        if not competition.is_online:
            raise _conflict("duplicate", "play", "Duplicate is played online, where the service deals.")
        if competition.is_knockout:
            raise _conflict("duplicate", "system", "A knockout has no field to compare a side with.")
    if competition.rated:
        if not competition.is_online:
            raise CANNOT_BE_RATED("Results that are entered by hand never count. Play online, or unrated.")
        if not rules.is_standard:
            raise CANNOT_BE_RATED(
                "A rated match has the format's default players and options, no `hands`, and a target of "
                "11 or 21."
            )
        if not competition.turn_seconds:
            raise CANNOT_BE_RATED("A rated match needs a clock. Set turn_seconds.")


def _conflict(field: str, other: str, why: str) -> ValidationError:
    return ValidationError({field: why}, CONFLICTS(**{"with": other}))
