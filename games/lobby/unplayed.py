"""Forgetting the tables that came to nothing."""

from datetime import timedelta

from django.db import transaction
from django.db.models import PROTECT, SET_NULL, Exists, F, OuterRef
from django.utils import timezone

from games.core.pruning import batches, unnamed
from games.models import Match, Move

KEPT_FOR = timedelta(days=30)


def forget_unplayed() -> None:
    """Those that were called off before any player moved, unless a competition or a report is about them."""
    players_moves = Move.objects.filter(
        match=OuterRef("pk"), auto=False, match__seats__number=F("seat"), match__seats__player__isnull=False
    )
    unplayed = Match.objects.filter(
        ~Exists(players_moves),
        status=Match.Status.ABORTED,
        ended_at__lt=timezone.now() - KEPT_FOR,
    )
    for batch in batches(unnamed(unplayed, PROTECT, SET_NULL)):
        with transaction.atomic():
            Match.objects.filter(rematch__in=batch).update(rematch=None, version=F("version") + 1)
            batch.delete()
