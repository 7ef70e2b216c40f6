"""What staff do to a player. The change and its line in the log are stored together, or neither is."""

from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from games.accounts import departures, lifecycle
from games.accounts.models import Player
from games.accounts.names import clean_name, clean_username
from games.core import signals
from games.moderation.models import Action, Report


def take(
    kind: str,
    player_id: str,
    *,
    by: Player,
    report: Report | None = None,
    note: str = "",
    new_name: str = "",
    days: int = 0,
) -> None:
    """Closes the report too. Raises ValidationError or a Problem. Call it outside any transaction."""
    with transaction.atomic():
        player = Player.objects.select_for_update(no_key=True).get(id=player_id)
        action = Action(kind=kind, player=player, by=by, report=report, note=note)
        if kind != Action.Kind.DISMISS:
            _check_power(by, player)
            _apply(action, player, new_name, days)
        action.save()
        if report:
            Report.objects.filter(id=report.id, closed_at=None).update(closed_at=action.at)
    if kind == Action.Kind.RENAME:
        signals.player_renamed.send(None, player=player)
    elif kind in (Action.Kind.BAN, Action.Kind.PARDON):
        departures.settle(player)


def _check_power(by: Player, player: Player) -> None:
    if player.deleted_at:
        raise ValidationError("This account has been deleted.")
    if (player.is_staff or player.is_superuser) and not by.is_superuser:
        raise ValidationError("Only a superuser can act on a member of staff.")


def _apply(action: Action, player: Player, new_name: str, days: int) -> None:
    match action.kind:
        case Action.Kind.RENAME:
            clean = clean_name if player.kind == Player.Kind.GUEST else clean_username
            action.old_name, action.new_name = player.name, clean(new_name)
            lifecycle.rename(player, action.new_name)
        case Action.Kind.MUTE | Action.Kind.UNMUTE:
            action.until = timezone.now() + timedelta(days=days) if action.kind == Action.Kind.MUTE else None
            Player.objects.filter(id=player.id).update(muted_until=action.until)
        case Action.Kind.BAN:
            departures.shut_out(player)
        case Action.Kind.PARDON:
            departures.let_in(player)
