"""What the server does for a match, from its bots to its notifications, is asked for by whoever opened it."""

from datetime import timedelta
from functools import lru_cache
from typing import Any

from django.db.models import Exists, OuterRef, Q, Subquery, Value
from django.db.models.functions import Coalesce
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils import timezone

from games.accounts.models import Opener
from games.core import queries, signals
from games.core.askers import SERVICE, asker_now, digest
from games.models import Match

KEPT_AFTER_THE_END = timedelta(minutes=10)  # for its last notifications, and a daily deal's review


def opener(match_field: str) -> Coalesce:
    """The asker of a row whose field of that name is a match's id."""
    return Coalesce(
        Subquery(Opener.objects.filter(match_id=OuterRef(match_field)).values("asker")), Value(SERVICE)
    )


@lru_cache(2000)
def opener_of(match_id: str) -> str:
    return Opener.objects.filter(match_id=match_id).values_list("asker", flat=True).first() or SERVICE


@receiver(post_save, sender=Match)
def _note_opener(instance: Match, created: bool, raw: bool, **_: Any) -> None:
    """Of the matches that a worker opens, each competition's take turns as one player's."""
    if created and not raw:
        asker = asker_now() or f"{SERVICE}:{digest(instance.competition)}"
        queries.insert(Opener(match_id=instance.id, asker=asker))


@receiver(signals.cleaning_up)
def _forget_openers(**_: Any) -> None:
    lasting = Q(ended_at=None) | Q(ended_at__gt=timezone.now() - KEPT_AFTER_THE_END)
    Opener.objects.exclude(Exists(Match.objects.filter(lasting, id=OuterRef("match_id")))).delete()
