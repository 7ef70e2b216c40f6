"""Deciding who is told, and handing the requests to the courier. Only the sweep calls these."""

import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future
from datetime import timedelta
from functools import partial
from itertools import islice
from typing import NamedTuple

import httpx
from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef, Prefetch, Q
from django.utils import timezone

from games.core.askers import address_in
from games.core.jobs import Jobs, rota
from games.live.publishing import watching
from games.models import Seat
from games.notifications import courier, occasions, signing, subscriptions
from games.notifications.courier import Outcome
from games.notifications.models import Delivery, Kind, Notification, Pause, Preference, Subscription
from games.play.askers import opener
from games.social.models import Follow

logger = logging.getLogger(__name__)

WEBHOOK = "webhook"
# An open stream may be dead, or its player may have walked off, so it only holds a notification back.
HELD_AT_MOST = timedelta(minutes=2)
LOOK_AGAIN = timedelta(seconds=3)
GONE = (404, 410)
TOO_FAST = (406, 429)  # Windows' service says it with the first
MAY_PASS = (0, 408, 425, *TOO_FAST, *range(500, 600))
_WAITS = (timedelta(seconds=10), *(timedelta(minutes=minutes) for minutes in (1, 5, 15, 60, 240, 720)))

NOTIFICATIONS = Jobs(Notification, lease=None, asker=opener("match"))
DELIVERIES = Jobs(
    Delivery, timedelta(minutes=1), _WAITS, give_up=Delivery.delete, asker=opener("notification__match")
)


class _Sent(NamedTuple):
    delivery: Delivery
    endpoint: str


_under_way: dict[Future[Outcome], _Sent] = {}


def decide() -> None:
    """Turns each notification that is due into deliveries, or into none."""
    now = timezone.now()
    if not NOTIFICATIONS.due().exists():
        return
    found = _read(list(islice(NOTIFICATIONS.in_turn(), occasions.AT_A_TIME)))
    wanted, devices = _wanted(found), _devices(found)
    watched = watching({(each.match_id, each.player_id) for each in wanted})
    held = {each.id for each in wanted if (each.match_id, each.player_id) in watched and _can_wait(each)}
    with transaction.atomic():
        mine = {each.id for each in NOTIFICATIONS.claim(Q(id__in=[each.id for each in found]))}
        # A refusal calls for no act, so the stream's word of it is enough.
        Notification.objects.filter(id__in=mine & held).exclude(kind=Kind.DECLINED).update(
            due_at=now + LOOK_AGAIN
        )
        Delivery.objects.bulk_create(
            Delivery(notification=each, receiver=receiver, target=target, due_at=now)
            for each in wanted
            if each.id in mine and each.id not in held
            for receiver, target in _routes(each.player_id, devices[each.player_id])
        )


def dispatch() -> None:
    if not (deliveries := _take_due()):
        return
    found = _read([delivery.notification_id for delivery in deliveries])
    devices, followed, key = _devices(found), _followed(found), signing.push_key()
    # Since it was decided on, it may have waited its turn or been refused.
    notifications = {each.id: each for each in _wanted(found)}
    for delivery in deliveries:
        if not (notification := notifications.get(delivery.notification_id)):
            continue
        message = occasions.message(notification, followed[notification.player_id])
        theirs = devices[notification.player_id]
        if delivery.receiver == WEBHOOK and settings.WEBHOOK_URL:
            message["devices"] = [
                {"id": each.token_id, "address": each.address, "language": each.language}
                for each in theirs
                if each.address
            ]
            _send(delivery, partial(signing.webhook_request, message))
        for device in theirs:
            if device.token_id == delivery.target and subscriptions.service_of(
                device.endpoint, subscriptions.listed()
            ):
                seconds = max(0, int((occasions.expires_at(notification) - timezone.now()).total_seconds()))
                _send(
                    delivery,
                    partial(signing.push_request, key, device, message, seconds=seconds),
                    device.endpoint,
                )
    sent = [each.delivery.id for each in _under_way.values()]
    Delivery.objects.filter(id__in=[each.id for each in deliveries]).exclude(id__in=sent).delete()


def collect() -> None:
    """Acts on the answers that have come."""
    over = []
    for future in [future for future in _under_way if future.done()]:
        delivery, endpoint = _under_way.pop(future)
        if error := future.exception():
            logger.error("A notification for %s could not be sent.", delivery.receiver, exc_info=error)
            DELIVERIES.retry(delivery)
            continue
        outcome = future.result()
        if endpoint and outcome.status in GONE:
            Subscription.objects.filter(token=delivery.target, endpoint=endpoint).delete()
        elif not httpx.codes.is_success(outcome.status):
            logger.warning("A notification failed: %s %s.", delivery.receiver, outcome.words)
        if outcome.status in MAY_PASS:
            _pause(delivery, outcome)
            DELIVERIES.retry(delivery)
        else:
            over.append(delivery.id)
    if over:
        Delivery.objects.filter(id__in=over).delete()


def _pause(delivery: Delivery, outcome: Outcome) -> None:
    """A push service limits each device by itself, and one player's must not silence everybody's."""
    if outcome.retry_after or outcome.status in TOO_FAST:
        is_for_all = delivery.receiver == WEBHOOK or httpx.codes.is_server_error(outcome.status)
        until = timezone.now() + (timedelta(seconds=outcome.retry_after) or _WAITS[0])
        Pause.objects.create(
            receiver=delivery.receiver, target="" if is_for_all else delivery.target, until=until
        )


def _send(delivery: Delivery, make_request: Callable[[], httpx.Request], endpoint: str = "") -> None:
    _under_way[courier.send(delivery.receiver, make_request)] = _Sent(delivery, endpoint)


def _take_due() -> list[Delivery]:
    """Each receiver has its own room, and each target one place in it, so a slow one holds up no other.

    A request may hang for seconds, so no address gets the last fifth of a room.
    """
    if not DELIVERIES.due().exists():
        return []
    pauses = Pause.objects.filter(
        Q(target="") | Q(target=OuterRef("target")), receiver=OuterRef("receiver"), until__gt=timezone.now()
    )
    # By receiver and target, the address that has the place.
    rooms: dict[str, dict[str, str]] = defaultdict(dict)
    for delivery, _ in _under_way.values():
        rooms[delivery.receiver][delivery.target] = address_in(DELIVERIES.asked_by(delivery))
    held = Counter((receiver, address) for receiver, room in rooms.items() for address in room.values())
    most, chosen = courier.AT_ONCE - courier.AT_ONCE // 5, []
    waiting = DELIVERIES.waiting(~Q(Exists(pauses)), "receiver", "target")
    for asker, key, receiver, target in rota.in_turn((row[0], row) for row in waiting):
        room, address = rooms[receiver], address_in(asker)
        if target not in room and len(room) < courier.AT_ONCE and held[receiver, address] < most:
            room[target] = address
            held[receiver, address] += 1
            chosen.append(key)
    return DELIVERIES.begin_all(Q(id__in=chosen)) if chosen else []


def _read(ids: Collection[str]) -> list[Notification]:
    seats = Prefetch("match__seats", Seat.objects.select_related("player"))
    found = Notification.objects.filter(id__in=ids).select_related("match", "player").prefetch_related(seats)
    return list(found.order_by("created_at"))


def _wanted(notifications: Sequence[Notification]) -> list[Notification]:
    chosen = Preference.objects.in_bulk([each.player_id for each in notifications])

    def is_wanted(notification: Notification) -> bool:
        match, kinds = notification.match, chosen.get(notification.player_id, Preference()).by_kind()
        # A match that opens with my turn is one piece of news, unless its beginning was missed.
        opens = notification.kind == Kind.TURN and notification.ply == match.origin_ply
        just_begun = match.started_at and notification.created_at - match.started_at < occasions.NEWS_FOR
        told = opens and just_begun and kinds[Kind.ROUND if match.competition else Kind.BEGAN]
        # Whoever set it going is sent no such news, and with no clock no warning would follow.
        if told and not match.turn_seconds:
            told = not occasions.set_it_going(notification.player, match)
        return notification.player.is_active and kinds[notification.kind] and not told

    return [each for each in notifications if is_wanted(each) and occasions.is_news(each)]


def _can_wait(notification: Notification) -> bool:
    """Never for more than half of its life, which leaves time to act on it."""
    life = occasions.expires_at(notification) - notification.created_at
    return timezone.now() - notification.created_at < min(HELD_AT_MOST, life / 2)


def _devices(notifications: Sequence[Notification]) -> dict[str, list[Subscription]]:
    devices = defaultdict(list)
    subscribed = Subscription.objects.filter(token__player__in={each.player_id for each in notifications})
    for subscription in subscribed.select_related("token"):
        devices[subscription.token.player_id].append(subscription)
    return devices


def _followed(notifications: Sequence[Notification]) -> dict[str, set[str]]:
    """Whom each player follows, of those at these tables."""
    seats = [seat for each in notifications for seat in each.match.seats.all()]
    seated = {player for seat in seats for player in (seat.player_id, seat.reserved_for_id) if player}
    follows = Follow.objects.filter(player__in={each.player_id for each in notifications}, other__in=seated)
    followed = defaultdict(set)
    for player, other in follows.values_list("player", "other"):
        followed[player].add(other)
    return followed


def _routes(player_id: str, devices: Sequence[Subscription]) -> list[tuple[str, str]]:
    """Each receiver, with its target."""
    services = [
        (subscriptions.service_of(each.endpoint, subscriptions.listed()), each.token_id) for each in devices
    ]
    pushes = [(service, token) for service, token in services if service]
    return [*pushes, (WEBHOOK, player_id)] if settings.WEBHOOK_URL else pushes
