"""What a player should hear of. It is read from the matches, so that no move does any of the work."""

from collections.abc import Collection, Iterable, Iterator
from datetime import datetime, timedelta
from itertools import islice
from typing import Any

from django.conf import settings
from django.db.models import (
    DateTimeField,
    DurationField,
    Exists,
    ExpressionWrapper,
    F,
    IntegerField,
    OuterRef,
    Q,
    QuerySet,
    Value,
)
from django.db.models.functions import Cast
from django.dispatch import receiver
from django.utils import timezone

from games.accounts.models import Player
from games.core import signals
from games.core.jobs import rota
from games.models import Match, Move, Seat
from games.models.match import TURN_SECONDS, Matches
from games.notifications.models import Kind, Notification, Subscription
from games.play.askers import opener
from games.play.kinds import ABANDONED_AFTER, kind_of
from games.play.view import timestamp

LONG_CLOCK_SECONDS = 300
SHORTEST_WARNED_SECONDS = 30
# The share of a turn that is left when its player is warned.
SHORT_CLOCK_LEFT, LONG_CLOCK_LEFT = 1 / 2, 1 / 5
# Without a clock, two people may well be playing at a sitting.
CLOCKLESS_WAIT = timedelta(seconds=30)
NEWS_FOR = timedelta(minutes=10)
TIME_TO_LOOK = timedelta(seconds=1)  # for a screen that is just opening its stream
ONE_REQUEST = timedelta(seconds=5)
KEPT_BY_RECEIVER = timedelta(days=1)  # when nothing else says how long it matters
AT_A_TIME = 500

_LONGEST_CLOCK = timedelta(seconds=TURN_SECONDS[-1], hours=1)
_OF_A_TURN = (Kind.TURN, Kind.TIME_LOW)


def note_new() -> None:
    _forget_returned()
    _note(_occasions(timezone.now()))


@receiver(signals.cleaning_up)
def _note_missed(**_: Any) -> None:
    """The sweep looks only a little way back, and so misses clockless turns while no worker runs."""
    _note([(Kind.TURN, _kept_waiting(timezone.now(), KEPT_BY_RECEIVER))])


def _note(occasions: Iterable[tuple[Kind, QuerySet[Seat]]]) -> None:
    now = timezone.now()
    Notification.objects.bulk_create(
        [
            Notification(
                player_id=player,
                match_id=match,
                kind=kind,
                ply=ply if kind in _OF_A_TURN else 0,
                due_at=now if kind == Kind.TIME_LOW else now + TIME_TO_LOOK,
            )
            for kind, seats in occasions
            for player, match, ply in _unnoted(kind, seats)
        ],
        ignore_conflicts=True,
    )


def _forget_returned() -> None:
    """To go away again is a new occasion."""
    back = Seat.objects.filter(match=OuterRef("match"), player=OuterRef("player"), away=False)
    Notification.objects.filter(
        Exists(back), match__in=Match.objects.waiting_live(), kind=Kind.AWAITED
    ).delete()


def _occasions(now: datetime) -> Iterator[tuple[Kind, QuerySet[Seat]]]:
    """Each starts from an index of matches: a range of `due_at` passes over most that lie abandoned."""
    waiting = Match.objects.filter(status=Match.Status.WAITING)
    offered = Seat.objects.filter(match__in=waiting, reserved_for__isnull=False, bot_level="", declined=False)
    yield Kind.CHALLENGE, offered.filter(taken_at=None)
    yield Kind.AWAITED, Seat.objects.filter(_has_company(), match__in=waiting, kept_until__isnull=False)

    closed = Match.objects.filter(status=Match.Status.ABORTED, ended_at__gte=now - NEWS_FOR)
    refused = Exists(Seat.objects.filter(match=OuterRef("match"), declined=True))
    lately = waiting.values("id").union(closed.filter(called_off=Match.CalledOff.DECLINED).values("id"))
    yield Kind.DECLINED, Seat.objects.filter(refused, match__in=lately, number=F("match__host"))

    playing = Match.objects.filter(status=Match.Status.PLAYING)
    soon = playing.filter(due_at__range=(now - NEWS_FOR, now + _LONGEST_CLOCK))
    clockless = _clockless(now - NEWS_FOR, now)
    first, second = (each.filter(started_at__gte=now - NEWS_FOR).values("id") for each in (soon, clockless))
    begun = Seat.objects.filter(_has_company(), match__in=first.union(second))
    yield Kind.BEGAN, begun.filter(match__competition="")
    yield Kind.ROUND, begun.exclude(match__competition="")

    long_clock = Q(turn_seconds__gte=LONG_CLOCK_SECONDS)
    yield Kind.TURN, _in_turn(soon.filter(long_clock))
    yield Kind.TURN, _kept_waiting(now, NEWS_FOR)

    short_clock = Q(turn_seconds__range=(SHORTEST_WARNED_SECONDS, LONG_CLOCK_SECONDS - 1))
    low = (long_clock & _has_left(LONG_CLOCK_LEFT, now)) | (short_clock & _has_left(SHORT_CLOCK_LEFT, now))
    nearly_due = playing.filter(due_at__range=(now, now + _LONGEST_CLOCK * LONG_CLOCK_LEFT))
    yield Kind.TIME_LOW, _in_turn(nearly_due.filter(low))


def _clockless(earliest: datetime, latest: datetime) -> Matches:
    """Those whose turn began between these times."""
    given_up = (earliest + ABANDONED_AFTER, latest + ABANDONED_AFTER)
    return Match.objects.filter(status=Match.Status.PLAYING, due_at__range=given_up)


def _kept_waiting(now: datetime, at_most: timedelta) -> QuerySet[Seat]:
    """Seats for whose move another player has been waiting, with no clock."""
    return _in_turn(_clockless(now - at_most, now - CLOCKLESS_WAIT)).filter(_has_company())


def _has_company() -> Exists:
    return Exists(
        Seat.objects.filter(match=OuterRef("match"), player__isnull=False).exclude(id=OuterRef("id"))
    )


def _in_turn(matches: Matches) -> QuerySet[Seat]:
    return Seat.objects.filter(match__in=matches, number=F("match__turn"))


def _has_left(share: float, now: datetime) -> Q:
    seconds = Cast("turn_seconds", IntegerField())  # the only kind that SQLite's durations take
    span = ExpressionWrapper(seconds * timedelta(seconds=share), DurationField())
    return Q(deadline__lte=ExpressionWrapper(Value(now) + span, DateTimeField()))


def _unnoted(kind: Kind, seats: QuerySet[Seat]) -> list[tuple[str, str, int]]:
    """For people who can be reached."""
    who = "reserved_for" if kind == Kind.CHALLENGE else "player"
    ply: Any = OuterRef("match__ply") if kind in _OF_A_TURN else 0
    noted = Notification.objects.filter(match=OuterRef("match"), player=OuterRef(who), kind=kind, ply=ply)
    # With a join to the people, PostgreSQL reads every match again for each, until it has counted a burst.
    others = Player.objects.exclude(is_active=True, kind__in=(Player.Kind.GUEST, Player.Kind.REGISTERED))
    seats = seats.exclude(**{who: None}).filter(~Exists(noted), ~Exists(others.filter(id=OuterRef(who))))
    if not settings.WEBHOOK_URL:
        seats = seats.filter(Exists(Subscription.objects.filter(token__player=OuterRef(who))))
    fields = (who, "match", "match__ply")
    if len(found := list(seats.values_list(*fields)[: AT_A_TIME + 1])) <= AT_A_TIME:
        return found
    line = ((row[0], row[1:]) for row in seats.values_list(opener("match"), *fields))
    return list(islice(rota.in_turn(line), AT_A_TIME))


def is_news(notification: Notification) -> bool:
    """Whether it is still true, and the player has not shown that they know."""
    match, player = notification.match, notification.player
    seats = list(match.seats.all())
    if expires_at(notification) <= timezone.now():
        return False
    if notification.kind == Kind.CHALLENGE:
        return match.status == Match.Status.WAITING and any(seat.awaited_id == player.id for seat in seats)
    if notification.kind == Kind.DECLINED:
        return match.started_at is None
    if notification.kind == Kind.AWAITED:
        return match.status == Match.Status.WAITING and _deadline(notification) is not None
    if match.status != Match.Status.PLAYING:
        return False
    if notification.kind in _OF_A_TURN:
        return match.ply == notification.ply
    mine = next(seat for seat in seats if seat.player_id == player.id)
    moves = Move.objects.filter(match=match, seat=mine.number, auto=False)
    return not (set_it_going(player, match) or (match.ply and moves.exists()))


def set_it_going(player: Player, match: Match) -> bool:
    """By taking the last seat, in the request whose reply was the deal."""
    seats = list(match.seats.all())
    mine = next((seat for seat in seats if seat.player_id == player.id), None)
    if kind_of(match).is_drawn or not (mine and mine.taken_at and match.started_at):
        return False
    was_last = all(seat.taken_at is None or seat.taken_at <= mine.taken_at for seat in seats)
    return was_last and match.started_at - mine.taken_at < ONE_REQUEST


def expires_at(notification: Notification) -> datetime:
    """When it is no longer worth showing."""
    match = notification.match
    if deadline := _deadline(notification):
        return deadline
    is_brisk = 0 < (match.turn_seconds or 0) < LONG_CLOCK_SECONDS
    return notification.created_at + (NEWS_FOR if is_brisk else KEPT_BY_RECEIVER)


def _deadline(notification: Notification) -> datetime | None:
    """By when the player has to act."""
    match, player = notification.match, notification.player_id
    if notification.kind == Kind.AWAITED:
        return next((seat.kept_until for seat in match.seats.all() if seat.player_id == player), None)
    return match.deadline if notification.kind in _OF_A_TURN else None


def message(notification: Notification, followed: Collection[str]) -> dict[str, Any]:
    """It is made of the match's row and its seats, neither of which holds a card."""
    match = notification.match
    return {
        "id": notification.id,
        "kind": notification.kind,
        "player": notification.player_id,
        "match": match.id,
        "competition": match.competition or None,
        "rematch": match.kind == Match.Kind.REMATCH,
        "names": _names(notification, followed),
        "deadline": timestamp(_deadline(notification)),
        "created_at": timestamp(notification.created_at),
        "expires_at": timestamp(expires_at(notification)),
    }


def _names(notification: Notification, followed: Collection[str]) -> list[str]:
    """A name is free text, bound for a lock screen, so only those whom the player follows are named."""
    match = notification.match
    seats = sorted(match.seats.all(), key=lambda seat: (seat.number != match.host, seat.number))
    if notification.kind == Kind.DECLINED:
        refusers = [seat.reserved_for for seat in seats if seat.declined]
        return [each.name for each in refusers if each and each.id in followed]
    if notification.kind == Kind.CHALLENGE and seats[0].player_id not in followed:
        return []  # or a friend at a stranger's table would pass for the challenger
    return [seat.player.name for seat in seats if seat.player and seat.player_id in followed]
