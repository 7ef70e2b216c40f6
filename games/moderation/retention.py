"""How long reports and the staff's log are kept, and what of them a player may download."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Exists, OuterRef, Q
from django.dispatch import receiver
from django.utils import timezone

from games.accounts.models import Player
from games.accounts.names import DELETED_NAME
from games.accounts.personal_data import Row, part, rows, withhold
from games.core import signals
from games.moderation.models import Action, Report

REPORTS_KEPT = timedelta(days=365)
CLOSED_REPORTS_KEPT = timedelta(days=180)
LOG_KEPT = timedelta(days=730)

withhold("safety.Report.player", why="A report's time, match and words would tell who made it.")
withhold("safety.Action.by", why="It is a record of staff's work on other people.")


@part("reports_made", "safety.Report.reporter")
def _reports_made(player: Player) -> Iterable[Row]:
    fields = ("id", "player", "reason", "note", "match", "created_at")
    return rows(Report.objects.filter(reporter=player), *fields)


@part("staff_actions", "safety.Action.player")
def _staff_actions(player: Player) -> Iterable[Row]:
    """Without the staff's notes and the dismissals, which would tell of reports."""
    felt = Action.objects.filter(player=player).exclude(kind=Action.Kind.DISMISS)
    return rows(felt, "kind", "at", "old_name", "new_name", "until")


@receiver(signals.player_leaving)
def _forget(player: Player, **_: Any) -> None:
    """A ban keeps everything. After a deletion the log says what was done, and no longer to whom."""
    if not player.deleted_at:
        return
    Report.objects.filter(player=player).delete()
    Report.objects.filter(reporter=player).update(reporter=None)
    _take_out_names(Q(player=player), Q(object_id=player.id))


@receiver(signals.cleaning_up)
def _clean_up(**_: Any) -> None:
    now = timezone.now()
    old = Q(created_at__lt=now - REPORTS_KEPT) | Q(closed_at__lt=now - CLOSED_REPORTS_KEPT)
    Report.objects.filter(old).delete()
    Action.objects.filter(at__lt=now - LOG_KEPT).delete()
    LogEntry.objects.filter(action_time__lt=now - LOG_KEPT).delete()
    # A guest who stays away is deleted row and all, with no announcement.
    _take_out_names(Q(player=None), ~Q(Exists(Player.objects.filter(id=OuterRef("object_id")))))


def _take_out_names(actions: Q, entries: Q) -> None:
    nameless = {"old_name": "", "new_name": "", "note": ""}
    Action.objects.filter(actions).exclude(**nameless).update(**nameless)
    of_players = LogEntry.objects.filter(entries, content_type=ContentType.objects.get_for_model(Player))
    of_players.exclude(object_repr=DELETED_NAME).update(object_repr=DELETED_NAME)
