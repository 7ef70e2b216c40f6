"""Opening a table, and sitting down at it or getting up before the deal."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from rest_framework.exceptions import ValidationError

from games.builtin import BOTS, Bot, require_seatable
from games.http.field_errors import UNPLAYABLE_BOT
from games.http.problems import ProblemType
from games.lobby.codes import new_code
from games.models import Match, Seat
from games.play.endings import abort, walk_away
from games.play.game import Game
from games.play.kinds import kind_of
from games.play.turns import start
from games.play.view import view_of
from games.players.models import Player
from games.rules.options import Rules

MAX_OPEN_MATCHES = 100
INVITE_WAIT = timedelta(hours=24)
LOBBY_WAIT = timedelta(hours=1)  # strangers should not sit down with a host who is long gone
QUEUE_WAIT = timedelta(minutes=5)

CANNOT_BE_RATED = ProblemType("cannot_be_rated", 422, "This match could never count; `detail` says why.")
TOO_MANY_MATCHES = ProblemType(
    "too_many_matches", 409, f"You have {MAX_OPEN_MATCHES} unfinished matches. Finish or leave one first."
)
SEAT_TAKEN = ProblemType("seat_taken", 409, "That seat is not open. Choose another seat or another table.")
NOT_WAITING = ProblemType("not_waiting", 409, "The match is no longer waiting for players.")
NOT_HOST = ProblemType("not_host", 403, "Only the table's host may do that.")

Occupant = Player | Bot | None


@transaction.atomic
def open_table(rules: Rules, occupants: Sequence[Occupant], **details: Any) -> Game:
    """A new match, which starts at once if no seat is open. `details` are Match fields."""
    game = lay_table(rules, occupants, **details)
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
    if None in occupants and not kind_of(match).is_queue:
        match.invite = new_code()
    match.save(force_insert=True)
    return Game(match, Seat.objects.bulk_create(seats))


def sit(game: Game, player: Player, number: int | None = None) -> None:
    """Take a seat, or the first open one. A player who is already seated keeps their seat or moves."""
    mine = game.seat_of(player)
    if mine is not None and number in (None, mine):
        return
    seat = next((seat for seat in game.open_seats if number in (None, seat.number)), None)
    if seat is None or game.match.status != Match.Status.WAITING:
        raise SEAT_TAKEN()
    if mine is None:
        _admit(player, game.match)
    else:
        _give(game.seats[mine], None)
        if game.match.host == mine:
            game.match.host = seat.number
    _give(seat, player)
    _start_or_wait(game)


def leave(game: Game, seat: int) -> None:
    """Before the deal this frees the seat. After it, it concedes or aborts the match."""
    if game.match.status == Match.Status.WAITING:
        _get_up(game, [game.seats[seat]])
    elif game.match.status == Match.Status.PLAYING:
        walk_away(game, seat, Match.Ending.RESIGNATION)


def cancel(game: Game, seat: int) -> None:
    _require_host_of_waiting(game, seat)
    abort(game)


def fill(game: Game, seat: int, bot: Bot) -> None:
    _require_host_of_waiting(game, seat)
    _admit_bot(bot, game.match)
    for empty in game.open_seats:
        _give(empty, bot)
    start(game)


def stay_in_queue(game: Game, seat: int) -> None:
    _give(game.seats[seat], game.seats[seat].player)
    _start_or_wait(game)


def expire(game: Game) -> None:
    """Give up on a waiting or clockless match whose time has passed. A queue drops only its stale players."""
    match, now = game.match, timezone.now()
    if not match.expires_at or match.expires_at > now:
        return
    if kind_of(match).is_queue and match.status == Match.Status.WAITING:
        _get_up(game, [seat for seat in game.people if seat.taken_at and seat.taken_at + QUEUE_WAIT <= now])
    else:
        abort(game)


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


def _give(seat: Seat, occupant: Occupant) -> None:
    seat.give_to(occupant)
    seat.save()


def _get_up(game: Game, seats: list[Seat]) -> None:
    for seat in seats:
        _give(seat, None)
    if not game.people:
        abort(game)
        return
    if game.match.host in [seat.number for seat in seats]:
        game.match.host = game.people[0].number
    _start_or_wait(game)


def _start_or_wait(game: Game) -> None:
    match = game.match
    if not game.open_seats:
        start(game)
        return
    if kind_of(match).is_queue:
        match.expires_at = min(seat.taken_at for seat in game.people if seat.taken_at) + QUEUE_WAIT
    else:
        match.expires_at = match.created_at + (LOBBY_WAIT if match.public else INVITE_WAIT)
    match.due_at = match.expires_at
    game.save()


def _require_host_of_waiting(game: Game, seat: int) -> None:
    if seat != game.match.host:
        raise NOT_HOST()
    if game.match.status != Match.Status.WAITING:
        raise NOT_WAITING(view=view_of(game, seat))
