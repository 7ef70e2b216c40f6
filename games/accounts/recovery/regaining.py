"""A new password, however it is set, evicts everybody. Only what the way in vouches for stays."""

from django.contrib.auth.hashers import make_password
from django.db.models import Q

from games.accounts import lifecycle, tokens
from games.accounts.models import Letter, Player, Token
from games.accounts.recovery import outbox


def start_afresh(player: Player, hashed: str, *, keep_address: Q | None, keep_codes: bool = False) -> None:
    """With the player locked. The confirmed address stays only if it meets `keep_address`.

    Streams and subscriptions end with their tokens. Links and admin sessions are signed with the password.
    """
    player.password = hashed
    player.save(update_fields=["password"])
    tokens.revoke(player.tokens.all())
    tokens.revoke(Token.objects.filter(player__owner=player))
    player.emails.filter(confirmed=False).delete()
    if not keep_codes:
        player.recovery_codes.all().delete()
    if keep_address and (email := player.emails.filter(keep_address).first()):
        outbox.alert(Letter.Purpose.PASSWORD, player)
        # The links that were sent are dead, so they must not stand in the way of new ones.
        Letter.objects.filter(purpose=Letter.Purpose.RESET, mailbox=email.key, due_at=None).delete()
    else:
        remove_addresses(player)


def remove_addresses(player: Player) -> None:
    """With the player locked."""
    outbox.alert(Letter.Purpose.ADDRESS, player)
    player.emails.all().delete()


def change_password(token: Token, *, current: str, new: str, address: str) -> None:
    """This login stays, and so does an address that it gave or that was there before it."""
    lifecycle.check_password(token.player, current, address)
    hashed = make_password(new)
    with lifecycle.unchanged(token.player, current) as player:
        tokens.require(token)
        # Set aside, not revoked: its streams go on. Its subscription goes, as a borrower may have made it.
        Token.objects.filter(id=token.id).delete()
        start_afresh(player, hashed, keep_address=Q(given_by=token.id) | Q(given_at__lte=token.created_at))
        token.save(force_insert=True)
