"""A device's subscription, which belongs to its token and ends with it."""

from django.conf import settings
from django.db import IntegrityError, transaction

from games.accounts.models import Token
from games.core.problems import UNAVAILABLE, ProblemType
from games.notifications import hosts
from games.notifications.models import Subscription

MAX_SUBSCRIPTIONS = 10

UNKNOWN_PUSH_SERVICE = ProblemType(
    "unknown_push_service",
    422,
    "This service does not send to that endpoint's host. Its operator can list it.",
)
NO_GATEWAY = ProblemType(
    "no_gateway", 422, "This service has no webhook, so no gateway would get that address."
)


def subscribe(token: Token, *, endpoint: str = "", address: str = "", **details: str) -> None:
    """A device has one subscription, so it leaves whoever used it before. The oldest makes room."""
    if endpoint and not hosts.service_of(endpoint, hosts.listed()):
        raise UNKNOWN_PUSH_SERVICE()
    if address and not settings.WEBHOOK_URL:
        raise NO_GATEWAY()
    try:
        with transaction.atomic():
            Subscription.objects.filter(endpoint=endpoint, address=address).exclude(token=token).delete()
            Subscription(token=token, endpoint=endpoint, address=address, **details).save()
    except IntegrityError:
        raise UNAVAILABLE("This device is subscribing twice at once. Try again.", retry_after=1) from None
    newest = Subscription.objects.filter(token__player=token.player_id).order_by("-renewed_at")
    Subscription.objects.filter(pk__in=list(newest.values_list("pk", flat=True)[MAX_SUBSCRIPTIONS:])).delete()
