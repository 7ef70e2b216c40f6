"""Deciding who is told, and handing the requests to the courier. Only the sweep calls these."""

import logging
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future
from datetime import timedelta
from functools import partial
from typing import NamedTuple

import httpx
from django.conf import settings
from django.db import transaction
from django.db.models import Min, Prefetch, Q
from django.utils import timezone

from games.core.jobs import Jobs
from games.live.messages import Address, seat_address
from games.live.publishing import streamed
from games.models import Seat
from games.notifications import courier, occasions, signing, subscriptions
from games.notifications.courier import Failure
from games.notifications.models import Delivery, Kind, Notification, Preference, Subscription

logger = logging.getLogger(__name__)

WEBHOOK = "webhook"
LOOK_AGAIN = timedelta(seconds=5)
GONE = (404, 410)
# After any other failure the receiver may have taken it, and it is not sent again.
NOT_TAKEN = (Failure.UNREACHED, 429, 503)
_WAITS = (timedelta(seconds=10), timedelta(minutes=1), timedelta(minutes=5))

NOTIFICATIONS = Jobs(Notification, lease=None)
DELIVERIES = Jobs(Delivery, lease=None, waits=_WAITS)


class _Sent(NamedTuple):
    delivery: Delivery
    endpoint: str


_under_way: dict[Future[int | Failure], _Sent] = {}


def decide() -> None:
    """Turns each notification that is due into deliveries, or into none."""
    now = timezone.now()
    if not (found := _read(list(NOTIFICATIONS.due().values_list("id", flat=True)[: occasions.AT_A_TIME]))):
        return
    wanted, devices = _wanted(found), _devices(found)
    watching = _watching(wanted)
    # The others are shown on the screen as they happen, and this is the last call for one who then walks off.
    put_off = [each.id for each in watching if each.kind == Kind.TIME_LOW]
    with transaction.atomic():
        mine = {each.id for each in NOTIFICATIONS.claim(Q(id__in=[each.id for each in found]))}
        Notification.objects.filter(id__in=mine.intersection(put_off)).update(due_at=now + LOOK_AGAIN)
        Delivery.objects.bulk_create(
            Delivery(notification=each, receiver=receiver, target=target, due_at=now)
            for each in wanted
            if each.id in mine and each not in watching
            for receiver, target in _routes(each.player_id, devices[each.player_id])
        )


def dispatch() -> None:
    if not (deliveries := _take_due()):
        return
    found = _read([delivery.notification_id for delivery in deliveries])
    wanted, devices, key = _wanted(found), _devices(found), signing.push_key()
    # Since it was decided on, it may have waited its turn or been refused.
    watching = _watching(wanted)
    notifications = {each.id: each for each in wanted if each not in watching}
    for delivery in deliveries:
        if not (notification := notifications.get(delivery.notification_id)):
            continue
        message, theirs = occasions.message(notification), devices[notification.player_id]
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
        elif (outcome := future.result()) in NOT_TAKEN and delivery.attempts < DELIVERIES.tries:
            DELIVERIES.retry(delivery)
            continue
        elif endpoint and outcome in GONE:
            Subscription.objects.filter(token=delivery.target, endpoint=endpoint).delete()
        elif isinstance(outcome, Failure) or not 200 <= outcome < 300:
            what = outcome.value if isinstance(outcome, Failure) else f"answered {outcome}"
            logger.warning("A notification is given up: %s %s.", delivery.receiver, what)
        over.append(delivery.id)
    if over:
        Delivery.objects.filter(id__in=over).delete()


def _send(delivery: Delivery, make_request: Callable[[], httpx.Request], endpoint: str = "") -> None:
    _under_way[courier.send(delivery.receiver, make_request)] = _Sent(delivery, endpoint)


def _take_due() -> list[Delivery]:
    """Each receiver has its own room, and each target one place in it, so a slow one holds up no other."""
    due, chosen = DELIVERIES.due().order_by(), list[int]()
    for receiver in due.values_list("receiver", flat=True).distinct():
        busy = [sent.delivery.target for sent in _under_way.values() if sent.delivery.receiver == receiver]
        firsts = (
            due.filter(receiver=receiver).exclude(target__in=busy).values("target").annotate(first=Min("id"))
        )
        chosen += firsts.order_by("first").values_list("first", flat=True)[: courier.AT_ONCE - len(busy)]
    if not chosen:
        return []
    with transaction.atomic():
        return [each for each in DELIVERIES.claim(Q(id__in=chosen)) if DELIVERIES.begin(each)]


def _read(ids: Collection[str]) -> list[Notification]:
    seats = Prefetch("match__seats", Seat.objects.select_related("player"))
    found = Notification.objects.filter(id__in=ids).select_related("match", "player").prefetch_related(seats)
    return list(found.order_by("created_at"))


def _wanted(notifications: Sequence[Notification]) -> list[Notification]:
    chosen = Preference.objects.in_bulk([each.player_id for each in notifications])

    def is_wanted(notification: Notification) -> bool:
        match, kinds = notification.match, chosen.get(notification.player_id, Preference()).by_kind()
        # A match that opens with my turn is one piece of news.
        opens = notification.kind == Kind.TURN and notification.ply == match.origin_ply
        told = opens and kinds[Kind.ROUND if match.competition else Kind.BEGAN]
        return notification.player.is_active and kinds[notification.kind] and not told

    return [each for each in notifications if is_wanted(each) and occasions.is_news(each)]


def _watching(notifications: Sequence[Notification]) -> set[Notification]:
    """Those whose player has the account's stream open, or the match's."""
    addresses = {
        each: (Address("player", each.player_id), seat_address(each.match_id, each.player_id))
        for each in notifications
    }
    heard = streamed({address for both in addresses.values() for address in both})
    return {each for each, both in addresses.items() if heard.intersection(both)}


def _devices(notifications: Sequence[Notification]) -> dict[str, list[Subscription]]:
    devices = defaultdict(list)
    subscribed = Subscription.objects.filter(token__player__in={each.player_id for each in notifications})
    for subscription in subscribed.select_related("token"):
        devices[subscription.token.player_id].append(subscription)
    return devices


def _routes(player_id: str, devices: Sequence[Subscription]) -> list[tuple[str, str]]:
    """Each receiver, with its target."""
    services = [
        (subscriptions.service_of(each.endpoint, subscriptions.listed()), each.token_id) for each in devices
    ]
    pushes = [(service, token) for service, token in services if service]
    return [*pushes, (WEBHOOK, player_id)] if settings.WEBHOOK_URL else pushes
