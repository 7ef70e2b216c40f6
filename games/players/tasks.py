from datetime import timedelta

from celery import shared_task
from django.core.management import call_command
from django.utils import timezone

from games import announce
from games.players import departures
from games.players.models import Player, Token
from games.players.tokens import LAPSES_AFTER

UNUSED_GUESTS_KEPT = timedelta(days=30)
_BATCH = 500
_BATCHES = 40


@shared_task
def sweep() -> None:
    departures.settle_all()


@shared_task
def clean_up() -> None:
    """Delete lapsed tokens and admin sessions, and guests with no match who never came back."""
    announce.cleaning_up.send(None)
    now = timezone.now()
    Token.objects.filter(used_at__lt=now - LAPSES_AFTER).delete()
    call_command("clearsessions")
    cutoff = now - UNUSED_GUESTS_KEPT
    unused = Player.objects.filter(kind=Player.Kind.GUEST, created_at__lt=cutoff, seats=None).exclude(
        tokens__used_at__gte=cutoff
    )
    for _ in range(_BATCHES):
        if not unused.filter(id__in=list(unused.values_list("id", flat=True)[:_BATCH])).delete()[0]:
            return
