"""An account's life: guest, registered, owner of bots."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth import authenticate
from django.db import IntegrityError, transaction

from games import announce
from games.http.limits import Limit
from games.http.problems import FORBIDDEN, INVALID_TOKEN, ProblemType
from games.players.departures import delete as delete
from games.players.lookalikes import look_alike, outline
from games.players.models import Player, Token
from games.players.names import name_key

MAX_BOTS = 10
LOGINS_FROM_ADDRESS = Limit("wrong passwords", "120/5 minutes")
# One address runs out well before the account does, so it cannot lock the owner out.
LOGINS_TO_ACCOUNT_FROM_ADDRESS = Limit("wrong passwords for this account from here", "15/5 minutes")
LOGINS_TO_ACCOUNT = Limit("wrong passwords for this account", "150/15 minutes")
# A right password costs a hash too.
PASSWORD_CHECKS = Limit("logins to this account from here", "100/5 minutes")

USERNAME_TAKEN = ProblemType("username_taken", 409, "That username is taken. Choose another.")
ALREADY_REGISTERED = ProblemType(
    "already_registered", 409, "This token's player already has an account. Send no token to make another."
)
BAD_CREDENTIALS = ProblemType("bad_credentials", 401, "The username or the password is wrong.")
WRONG_PASSWORD = ProblemType("wrong_password", 403, "The current password is wrong.")
TOO_MANY_BOTS = ProblemType("too_many_bots", 409, f"You own {MAX_BOTS} bot accounts. Delete one first.")


def create_guest(name: str) -> Player:
    guest = Player(name=name)
    guest.set_unusable_password()
    guest.save(force_insert=True)
    return guest


def register(*, username: str, password: str, guest: Player | None) -> Player:
    """A guest is upgraded in place, and so keeps every match."""
    player = guest or Player()
    player.set_password(password)  # slow on purpose, so it is done before any lock is taken
    with transaction.atomic():
        if guest and _lock(guest).kind != Player.Kind.GUEST:
            raise ALREADY_REGISTERED()
        player.kind = Player.Kind.REGISTERED
        _claim(player, username)
    announce.player_renamed.send(None, player=player)
    return player


def check_can_register(username: str, guest: Player | None) -> None:
    """The refusals that cost nothing, so that they come before the hash and count against no limit."""
    if guest and guest.kind != Player.Kind.GUEST:
        raise ALREADY_REGISTERED()
    _check_free(username)


def log_in(*, username: str, password: str, address: str) -> Player:
    with password_attempt(username, address):
        player = authenticate(username=username, password=password)
        if not isinstance(player, Player):
            raise BAD_CREDENTIALS()
    return player


@contextmanager
def password_attempt(username: str, address: str, wrong: ProblemType = BAD_CREDENTIALS) -> Iterator[None]:
    """Around a password's check, which raises `wrong` to count as a guess."""
    account = f"@{name_key(username)}"  # a username may read like an address that is exempt
    with (
        LOGINS_FROM_ADDRESS.counting(address, wrong),
        LOGINS_TO_ACCOUNT_FROM_ADDRESS.counting(address + account, wrong),
        LOGINS_TO_ACCOUNT.counting(account, wrong),
    ):
        PASSWORD_CHECKS.spend(address + account)
        yield


def change_password(token: Token, *, current: str, new: str, address: str) -> None:
    """Logs out every other device, since the old password may be why it is being changed."""
    player = token.player
    require_registered(player)
    with password_attempt(player.name, address, WRONG_PASSWORD):
        if not player.check_password(current):
            raise WRONG_PASSWORD()
    player.set_password(new)
    with transaction.atomic():
        _lock(player)
        player.save(update_fields=["password"])
        player.tokens.exclude(id=token.id).delete()


def rename_guest(player: Player, name: str) -> None:
    if not Player.objects.filter(id=player.id, kind=Player.Kind.GUEST, is_active=True).update(name=name):
        raise FORBIDDEN("An account goes by its username. Only a guest can change name.")
    player.name = name
    announce.player_renamed.send(None, player=player)


@transaction.atomic
def create_bot(owner: Player, username: str) -> Player:
    require_registered(_lock(owner))
    if owner.bots.filter(deleted_at=None).count() >= MAX_BOTS:
        raise TOO_MANY_BOTS()
    bot = Player(kind=Player.Kind.ENGINE, owner=owner)
    bot.set_unusable_password()
    _claim(bot, username)
    return bot


def require_registered(player: Player) -> None:
    if player.kind != Player.Kind.REGISTERED:
        raise FORBIDDEN("Only a registered player may do that. POST /api/v1/players registers a guest.")


def _lock(player: Player) -> Player:
    """Refuses a player who was banned or deleted since their token was checked."""
    locked = Player.objects.select_for_update(no_key=True).get(id=player.id)
    if not locked.is_active:
        raise INVALID_TOKEN()
    return locked


def _check_free(username: str) -> None:
    if Player.objects.filter(username=name_key(username)).exists():
        raise USERNAME_TAKEN()
    similar = Player.objects.filter(outline=outline(username)).values_list("name", flat=True)
    if any(look_alike(username, name) for name in similar):
        raise USERNAME_TAKEN("That username looks just like one that is taken. Choose another.")


def _claim(player: Player, username: str) -> None:
    _check_free(username)
    player.set_username(username)
    try:
        player.save()
    except IntegrityError:
        raise USERNAME_TAKEN() from None
