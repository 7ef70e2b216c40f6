"""Opening a table, and sitting down at it or getting up before the deal."""

import secrets
from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from rest_framework.exceptions import ValidationError

from games.accounts.builtin import BOTS, Bot, require_seatable
from games.accounts.models import Player
from games.core.field_errors import UNPLAYABLE_BOT
from games.core.problems import ProblemType
from games.lobby.codes import new_code
from games.lobby.leases import lapses_at, may_have_gone
from games.models import Match, Seat
from games.play.endings import abort, may_call_off, walk_away
from games.play.game import Game, load, locked
from games.play.kinds import kind_of
from games.play.turns import ABANDONED_AFTER, start
from games.play.view import bot_offered_at, view_of
from games.rules.options import Rules
from games.social.blocks import BLOCKED, blocked_between, require_no_block

MAX_OPEN_MATCHES = 100
INVITE_WAIT = timedelta(hours=24)
LOBBY_WAIT = timedelta(hours=1)  # strangers should not sit down with a host who is long gone
GIVEN_UP_AFTER = timedelta(days=1)  # on one turn without a clock; the others may then call the match off

CANNOT_BE_RATED = ProblemType("cannot_be_rated", 422, "This match could never count; `detail` says why.")
TOO_MANY_MATCHES = ProblemType(
    "too_many_matches", 409, f"You have {MAX_OPEN_MATCHES} unfinished matches. Finish or leave one first."
)
SEAT_TAKEN = ProblemType("seat_taken", 409, "That seat is not open. Choose another seat or another table.")
NOT_WAITING = ProblemType("not_waiting", 409, "The match is no longer waiting for players.")
NOT_HOST = ProblemType("not_host", 403, "Only the table's host may do that.")
WOULD_RESIGN = ProblemType(
    "would_resign", 409, "The match is under way, and leaving it now would lose it. Play on, or resign."
)

Occupant = Player | Bot | None


@transaction.atomic
def open_table(
    rules: Rules, occupants: Sequence[Occupant], reserved: Mapping[int, Player] | None = None, **details: Any
) -> Game:
    """A new match, which starts at once if no seat is open. `details` are Match fields."""
    game = lay_table(rules, occupants, **details)
    for number, player in (reserved or {}).items():
        game.seats[number].reserved_for = player
        game.seats[number].save()
    _start_or_wait(game)
    return game


def lay_table(rules: Rules, occupants: Sequence[Occupant], **details: Any) -> Game:
    """The rows of a new match, not yet started: for a caller's transaction that goes on to start it."""
    match = Match(format=rules.format, options=rules.to_dict(), scores=[0] * rules.sides, **details)
    seats = [Seat(match=match, number=number) for number in range(rules.players)]
    for seat, occupant in zip(seats, occupants, strict=True):
        if isinstance(occupant, Player):
            _admit(occupant, match)
        elif occupant:
            _admit_bot(occupant, match)
        seat.give_to(occupant)
    if None in occupants and not kind_of(match).draws_partners:
        match.invite = new_code()
    match.save(force_insert=True)
    return Game(match, Seat.objects.bulk_create(seats))


def sit(game: Game, player: Player, number: int | None = None) -> None:
    """Take a seat, or the first open one. A player who is already seated keeps their seat or moves."""
    mine = game.seat_of(player)
    if mine is not None and number in (None, mine):
        return
    expire(game)
    if game.match.is_over:
        raise SEAT_TAKEN("That table is closed. Choose another.")
    mine = game.seat_of(player)
    seat = next((seat for seat in _seats_for(player, game) if number in (None, seat.number)), None)
    if seat is None:
        raise SEAT_TAKEN()
    lease_seconds = None if mine is None else game.seats[mine].lease_seconds
    if mine is None:
        _keep_apart(game, player)
        _admit(player, game.match)
    else:
        _give(game.seats[mine], None)
        if game.match.host == mine:
            game.match.host = seat.number
    for answered in game.seats:
        if answered.reserved_for_id == player.id:
            answered.reserved_for, answered.declined = None, False
            answered.save()
    _give(seat, player, lease_seconds)
    _start_or_wait(game)


def make_up(game: Game, moved: Sequence[Seat], newcomer: Player | None) -> None:
    """Fill a queue's table with those who waited at others, and perhaps one who has just come, and deal."""
    for seat, old in zip(game.open_seats, moved, strict=False):
        seat.player, seat.taken_at = old.player, old.taken_at
        seat.save()
    if newcomer:
        _admit(newcomer, game.match)
        _give(game.open_seats[0], newcomer)
    _start_or_wait(game)


def stay(game: Game, seat: int, lease_seconds: int | None = None) -> None:
    """Renew the hold on a seat, for so long or for the usual time. After the wait it does nothing."""
    if game.match.status == Match.Status.WAITING:
        held = game.seats[seat]
        held.taken_at, held.lease_seconds = timezone.now(), lease_seconds
        held.save()
        _start_or_wait(game)


def leave(game: Game, seat: int) -> None:
    """Before the deal this frees the seat. After it, it concedes or aborts the match."""
    if game.match.status == Match.Status.WAITING:
        _get_up(game, [game.seats[seat]], Match.CalledOff.LEFT)
    elif game.match.status == Match.Status.PLAYING:
        walk_away(game, seat, Match.Ending.RESIGNATION)


def withdraw(game: Game, seat: int) -> None:
    """Leave, but only if that loses nothing."""
    match = game.match
    if match.status != Match.Status.PLAYING or may_call_off(game):
        leave(game, seat)
    elif _is_deserted(game, seat):
        abort(game, Match.CalledOff.ABANDONED, match.turn)
    else:
        raise WOULD_RESIGN(view=view_of(game, seat))


def cancel(game: Game, seat: int) -> None:
    _require_host_of_waiting(game, seat)
    abort(game, Match.CalledOff.CANCELLED, seat)


def fill(game: Game, seat: int, bot: Bot) -> None:
    expire(game)
    offered_at = bot_offered_at(game.match, game.seats)
    if not offered_at or offered_at > timezone.now() or not game.seats[seat].player_id:
        _require_host_of_waiting(game, seat)
    _admit_bot(bot, game.match)
    for empty in game.open_seats:
        _give(empty, bot)
    stay(game, seat, game.seats[seat].lease_seconds)


def expire(game: Game) -> None:
    """Free the seats of those who are gone, or give up on a waiting or clockless match that is overdue."""
    match = game.match
    overdue = match.expires_at is not None and match.expires_at <= timezone.now()
    if match.status != Match.Status.WAITING:
        if overdue:
            abort(game, Match.CalledOff.ABANDONED, match.turn)
    elif (absent := _absent(game)) or (overdue and kind_of(match).is_queue):
        _get_up(game, absent, Match.CalledOff.EXPIRED)
    elif overdue:
        abort(game, Match.CalledOff.EXPIRED)


def look_at(match_id: str) -> Game:
    """A table as a newcomer would find it on sitting down."""
    game = load(match_id)
    if game.match.status == Match.Status.WAITING and _absent(game):
        with locked(match_id) as game:
            expire(game)
    return game


def _seats_for(player: Player, game: Game) -> list[Seat]:
    """Their own first. At a rematch, a code that has been passed on also opens a seat that awaits another."""
    kept = kind_of(game.match).keeps_seats
    seats = [seat for seat in game.open_seats if not kept or seat.awaited_id in (None, player.id)]
    if game.match.pairs:  # the other side is for the pair that the queue finds
        seats = [seat for seat in seats if game.match.rules.side_of(seat.number) == 0]
    return sorted(seats, key=lambda seat: (seat.reserved_for_id != player.id, seat.awaited_id is not None))


def _keep_apart(game: Game, player: Player) -> None:
    """Across a block, whoever is invited comes before one who is not, and of two the first to sit down."""
    require_no_block(player.id, [seat.player_id for seat in game.seats if seat.player_id])
    awaited = {seat.awaited_id: seat for seat in game.seats if seat.awaited_id}
    for other in blocked_between(player.id, awaited):
        if player.id not in awaited:
            raise BLOCKED()
        awaited[other].declined = True
        awaited[other].save()


def _admit(player: Player, match: Match) -> None:
    if kind_of(match).is_drawn:
        return
    if match.rated and (reason := _why_not_rated(player, match)):
        raise CANNOT_BE_RATED(reason)
    if settings.THROTTLE and Match.objects.unfinished(player).count() >= MAX_OPEN_MATCHES:
        raise TOO_MANY_MATCHES()


def _admit_bot(bot: Bot, match: Match) -> None:
    if kind_of(match).is_drawn:
        return
    if match.rated and bot not in BOTS.values():
        raise CANNOT_BE_RATED(f"A rated match is against a bot as it usually plays. Name it {bot.level}.")
    try:
        require_seatable(bot, match.rules)
    except ValueError as error:
        raise ValidationError({"rules": str(error)}, UNPLAYABLE_BOT()) from None


def _why_not_rated(player: Player, match: Match) -> str | None:
    if player.kind == Player.Kind.GUEST:
        return "A guest's match cannot be rated. Register first, with POST /api/v1/players."
    if player.kind == Player.Kind.ENGINE:
        return "Bot accounts are rated in open tournaments only. Play this match unrated."
    if not match.rules.is_standard:
        return "A rated match has the format's default players and options, and a target of 11 or 21."
    if not match.turn_seconds:
        return "A rated match needs a clock. Set turn_seconds."
    return None


def _is_deserted(game: Game, seat: int) -> bool:
    """Whether a clockless match has waited too long for the other side."""
    match = game.match
    if match.expires_at is None or match.turn is None:
        return False
    waited = timezone.now() - (match.expires_at - ABANDONED_AFTER)
    return waited >= GIVEN_UP_AFTER and match.rules.side_of(match.turn) != match.rules.side_of(seat)


def _absent(game: Game) -> list[Seat]:
    """The seats of a waiting table whose hold has lapsed, or whose account is banned or deleted."""
    now = timezone.now()
    return [
        seat
        for seat in game.people
        if ((end := lapses_at(seat, game.match)) and end <= now)
        or (seat.player and not seat.player.is_active)
    ]


def _give(seat: Seat, occupant: Occupant, lease_seconds: int | None = None) -> None:
    seat.give_to(occupant)
    seat.lease_seconds, seat.people_only = lease_seconds, False
    seat.save()


def _get_up(game: Game, seats: list[Seat], why: Match.CalledOff) -> None:
    for seat in seats:
        _give(seat, None)
    if not game.people:
        abort(game, why)
        return
    if game.match.host in [seat.number for seat in seats]:
        game.match.host = game.people[0].number
    _start_or_wait(game)


def _start_or_wait(game: Game) -> None:
    match = game.match
    if not game.open_seats:
        _offer_back(game)
    if not game.open_seats:
        if kind_of(match).draws_partners and match.rules.players > match.rules.sides:
            _draw_seats(game)
        start(game)
        return
    if match.pairs:
        match.paired_at = (match.paired_at or timezone.now()) if len(game.people) == 2 else None
    ends = [end for seat in game.people if (end := lapses_at(seat, match))]
    if not kind_of(match).is_queue:
        ends.append(match.created_at + (LOBBY_WAIT if match.public and not match.challenge else INVITE_WAIT))
    match.due_at = match.expires_at = min(ends)
    game.save()


def _offer_back(game: Game) -> None:
    """Whoever may have gone is asked again, since they could lose the match without knowing of it."""
    gone = [seat for seat in game.people if may_have_gone(seat, game.match)]
    for seat in gone:
        seat.reserved_for, seat.declined = seat.player, False
        _give(seat, None)
    if game.match.host in [seat.number for seat in gone]:
        game.match.host = game.people[0].number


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


def _require_host_of_waiting(game: Game, seat: int) -> None:
    if seat != game.match.host:
        raise NOT_HOST()
    if game.match.status != Match.Status.WAITING:
        raise NOT_WAITING(view=view_of(game, seat))
