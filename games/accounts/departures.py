"""Banning, pardoning and deleting. An account is made inactive first, and the rest of the service told after.

`seen_off` records that the telling is done, so that `settle_all` can finish whatever was cut short.
"""

from django.db import transaction
from django.utils import timezone

from games.accounts import receipts, tokens
from games.accounts.models import UNSETTLED, Player, Token
from games.accounts.names import DELETED_NAME
from games.core import signals
from games.core.problems import ProblemType

ONLY_SUPERUSER = ProblemType(
    "only_superuser", 409, "This is the only active superuser. Make another one first."
)
_BATCH = 200


@transaction.atomic
def shut_out(player: Player) -> None:
    """A ban. The caller stores its reason in the same transaction, and then calls `settle`."""
    keep_a_superuser(without=player)
    player.is_active = player.banned_with_owner = False
    player.save(update_fields=["is_active", "banned_with_owner"])


def let_in(player: Player) -> None:
    """Does nothing for a deleted account. A banned owner's bot has to wait for its owner."""
    player.refresh_from_db()
    if player.deleted_at or player.is_active:
        return
    player.banned_with_owner = bool(player.owner and not player.owner.is_active)
    player.is_active = not player.banned_with_owner
    player.save(update_fields=["is_active", "banned_with_owner"])


def delete(player: Player) -> None:
    erase(player)
    settle(player)


@transaction.atomic
def erase(player: Player) -> None:
    """Forgets who the player and their bots were. Their matches stay. The caller then calls `settle`."""
    keep_a_superuser(without=player)
    _forget(player)
    for bot in player.bots.filter(deleted_at=None):
        _forget(bot)


def keep_a_superuser(*, without: Player) -> None:
    """Locks them all, so that two who remove each other at the same moment cannot both succeed."""
    if without.is_superuser:
        able = Player.objects.filter(is_superuser=True, is_staff=True, is_active=True)
        if list(able.select_for_update(no_key=True).order_by("id")) == [without]:
            raise ONLY_SUPERUSER()


def settle(player: Player) -> None:
    """Does what follows from `is_active`, for the player and their bots. Call it outside any transaction."""
    with transaction.atomic():
        player = Player.objects.select_for_update(no_key=True).get(id=player.id)
        player.save(update_fields=["is_active"])  # leaderboards follow a save, which a restore makes none of
        bots = player.bots.filter(deleted_at=None)
        for bot in bots.filter(banned_with_owner=True) if player.is_active else bots.filter(is_active=True):
            bot.is_active, bot.banned_with_owner = player.is_active, not player.is_active
            bot.save(update_fields=["is_active", "banned_with_owner"])
        family = Player.objects.filter(id__in=[player.id, *player.bots.values_list("id", flat=True)])
        family.filter(is_active=True, seen_off=True).update(seen_off=False)
        tokens.suspend(Token.objects.filter(player__in=family.filter(is_active=False)))
    for leaver in family.filter(is_active=False, seen_off=False):
        answers = signals.player_leaving.send_robust(None, player=leaver)
        if not any(isinstance(answer, Exception) for _, answer in answers):
            family.filter(id=leaver.id, is_active=False).update(seen_off=True)


def settle_all() -> None:
    """For a departure that was cut short, made by a script, or stored by an earlier release."""
    for player in Player.objects.filter(UNSETTLED).order_by("?")[:_BATCH]:
        settle(player)


def _forget(player: Player) -> None:
    player.name, player.username, player.deleted_at = DELETED_NAME, None, timezone.now()
    player.outline = player.former_username = ""
    player.last_login = player.muted_until = None
    player.is_active = player.is_staff = player.is_superuser = False
    player.banned_with_owner = player.seen_off = False
    player.set_unusable_password()
    player.save()
    tokens.revoke(player.tokens.all())
    player.recovery_codes.all().delete()
    player.emails.all().delete()
    receipts.close(player)
