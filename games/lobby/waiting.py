"""The one rule for waiting: a live table is listed and dealt only while everyone at it is there.

Every change to a waiting table ends in `settle`, under the table's lock.
"""

import random
import secrets
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime, timedelta

from django.utils import timezone

from games.accounts.models import Player
from games.lobby import attendance
from games.models import Match, Seat
from games.models.match import Matches
from games.play.endings import abort
from games.play.game import Game, locked
from games.play.kinds import is_listed, kind_of
from games.play.turns import start
from games.social.privacy import lock_players

KEPT_FOR = timedelta(minutes=5)  # the seat of someone who is away
LEASE_SECONDS = range(3, KEPT_FOR.seconds + 1)
TABLE_WAIT = timedelta(hours=24)
LOBBY_WAIT = timedelta(hours=1)
TABLES_A_SWEEP = 40  # by lot, since it shares its threads with the clocks


def settle(game: Game, *, changed: bool = True) -> None:
    """Note who is away and free the seats that have lapsed. Then deal, close the table, or go on waiting."""
    match = game.match
    if match.status != Match.Status.WAITING:
        return
    if _closes_at(match) <= timezone.now():
        abort(game, Match.CalledOff.EXPIRED)
        return
    if not game.open_seats:  # or two tables could deal the same person in at once
        lock_players([seat.player_id for seat in game.seats if seat.player_id])
    changed |= _call_roll(game)
    if lapsed := _lapsed(game):
        get_up(game, lapsed, Match.CalledOff.EXPIRED)
    elif not game.open_seats and not any(seat.away for seat in game.people):
        if kind_of(match).draws_partners and match.rules.players > match.rules.sides:
            _draw_seats(game)
        start(game)
    else:
        ends = min([_closes_at(match), *(end for seat in game.people for end in _ends(seat))])
        if changed or ends != match.expires_at:
            if match.pairs:
                match.paired_at = None if game.seats_to_invite else match.paired_at or timezone.now()
            match.due_at = match.expires_at = ends
            game.save()


def get_up(game: Game, seats: Collection[Seat], why: Match.CalledOff) -> None:
    """`why` is for a table that this leaves empty."""
    free(game, seats)
    if not game.people:
        abort(game, why)
        return
    if game.match.host in [seat.number for seat in seats]:
        game.match.host = game.people[0].number
    settle(game)


def free(game: Game, seats: Collection[Seat]) -> None:
    game.unseated += tuple(seat.player_id for seat in seats if seat.player_id)
    for seat in seats:
        seat.give_to(None)
        seat.save()


def look_at(game: Game, viewer: Player | None) -> Game:
    """The table as it is now, for a request about it. That shows its player to be there."""
    if game.match.status != Match.Status.WAITING:
        return game
    if (seat := game.seat_of(viewer)) is not None:
        attendance.note_request(game.seats[seat])
    is_overdue = game.match.expires_at and game.match.expires_at <= timezone.now()
    if is_overdue or _departed(game) or (game.match.is_live and _misreported(game.people)):
        return refresh(game.match.id)
    return game


def refresh(match_id: str) -> Game:
    with locked(match_id) as game:
        settle(game, changed=False)
    return game


def note_comings_and_goings() -> None:
    """Streams open and close without a request, so a sweep looks for them."""
    changed = list({seat.match_id for seat in _misreported(_people_at(Match.objects.all()))})
    for match_id in random.sample(changed, min(len(changed), TABLES_A_SWEEP)):
        refresh(match_id)


def step_away(player: Player) -> None:
    """Their last requests no longer count. A stream that is still open does."""
    seats = Seat.objects.filter(player=player, ended_at=None, match__status=Match.Status.WAITING)
    seats.update(seen_at=None)
    _refresh_live(seats.values("match"))


def note_deal(game: Game) -> None:
    """Its players are no longer there at the other tables where they waited."""
    if game.match.has_short_clock:
        people = [seat.player_id for seat in game.people]
        _refresh_live(Seat.objects.filter(player__in=people, ended_at=None).values("match"))


def attended(tables: Sequence[Match]) -> list[Match]:
    """Without the live ones from which someone is away. Their seats should have been prefetched."""
    people = [seat for match in tables if match.is_live for seat in match.seats.all() if seat.player_id]
    left = {seat.match_id for seat in attendance.away(people)}
    return [match for match in tables if match.id not in left]


def _refresh_live(match_ids: Iterable[object]) -> None:
    for match_id in list(Match.objects.waiting_live().filter(id__in=match_ids).values_list("id", flat=True)):
        refresh(match_id)


def _people_at(tables: Matches) -> list[Seat]:
    seats = Seat.objects.filter(match__in=tables.waiting_live(), player__isnull=False)
    return list(seats.only("match", "player", "seen_at", "away"))


def _misreported(seats: Collection[Seat]) -> list[Seat]:
    away = attendance.away(seats)
    return [seat for seat in seats if seat.away != (seat in away)]


def _call_roll(game: Game) -> bool:
    """Says whether anything has changed."""
    away, changed = attendance.away(game.people) if game.match.is_live else set(), False
    # Whoever has sent an invite may go away for as long as it takes for the others to come.
    is_patient = _is_invite(game.match) and game.seats_to_invite
    for seat in game.people:
        is_away = seat in away
        kept_until = (seat.kept_until or timezone.now() + KEPT_FOR) if is_away and not is_patient else None
        if (seat.away, seat.kept_until) != (is_away, kept_until):
            seat.away, seat.kept_until, changed = is_away, kept_until, True
            seat.save(update_fields=["away", "kept_until"])
    return changed


def _lapsed(game: Game) -> set[Seat]:
    now, away = timezone.now(), [seat for seat in game.people if seat.away]
    return {
        *(seat for seat in game.people if any(end <= now for end in _ends(seat))),
        *_departed(game),
        # Whoever looked for just any match has found one.
        *(() if _is_invite(game.match) else attendance.busy(away)),
    }


def _is_invite(match: Match) -> bool:
    return kind_of(match).by_invite and not is_listed(match)


def _departed(game: Game) -> list[Seat]:
    """Of banned or deleted accounts."""
    return [seat for seat in game.seats if seat.player and not seat.player.is_active]


def _ends(seat: Seat) -> Iterable[datetime]:
    if seat.kept_until:
        yield seat.kept_until
    if seat.taken_at and seat.lease_seconds:
        yield seat.taken_at + timedelta(seconds=seat.lease_seconds)


def _closes_at(match: Match) -> datetime:
    return match.created_at + (LOBBY_WAIT if is_listed(match) else TABLE_WAIT)


def _draw_seats(game: Game) -> None:
    """Only at the deal, so that friends who queue again and again cannot make sure of being partners."""
    drawn = secrets.SystemRandom().sample(
        [(seat.occupant, seat.taken_at) for seat in game.seats], len(game.seats)
    )
    game.match.seats.update(player=None)  # nobody may hold two seats, even for a moment
    for seat, (occupant, taken_at) in zip(game.seats, drawn, strict=True):
        seat.give_to(occupant)
        seat.taken_at = taken_at
        seat.save()
