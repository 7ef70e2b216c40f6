"""An account's life: guest, registered, owner of bots."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.contrib.auth.backends import AllowAllUsersModelBackend
from django.db import IntegrityError, transaction
from django.db.models import Q

from games.accounts import tokens
from games.accounts.finding import ME
from games.accounts.lookalikes import look_alike, outline
from games.accounts.models import Player
from games.accounts.names import name_key
from games.accounts.policy.models import Policy
from games.core import signals
from games.core.limits import Limit
from games.core.problems import FORBIDDEN, INVALID_TOKEN, ProblemType

MAX_BOTS = 10
LOGINS_FROM_ADDRESS = Limit("wrong passwords", 120, minutes=5)
# One address runs out well before the account does, so it cannot lock the owner out.
LOGINS_TO_ACCOUNT_FROM_ADDRESS = Limit("wrong passwords for this account from here", 15, minutes=5)
LOGINS_TO_ACCOUNT = Limit("wrong passwords for this account", 150, minutes=15)
# A right password costs a hash too.
PASSWORD_CHECKS = Limit("logins to this account from here", 100, minutes=5)

USERNAME_TAKEN = ProblemType("username_taken", 409, "That username is taken. Choose another.")
ALREADY_REGISTERED = ProblemType(
    "already_registered", 409, "This token's player has registered already. GET /api/v1/me says as whom."
)
BAD_CREDENTIALS = ProblemType("bad_credentials", 401, "The username or the password is wrong.")
BANNED = ProblemType("banned", 403, "This account is banned. To appeal, ask whoever runs this site.")
WRONG_PASSWORD = ProblemType("wrong_password", 403, "The current password is wrong.")
TOO_MANY_BOTS = ProblemType("too_many_bots", 409, f"You own {MAX_BOTS} bot accounts. Delete one first.")


class Login(NamedTuple):
    player: Player
    secret: str


def create_guest(name: str) -> Player:
    guest = Player(name=name)
    guest.set_unusable_password()
    guest.save(force_insert=True)
    return guest


@contextmanager
def registering(username: str, password: str, guest: Player | None) -> Iterator[Player]:
    """One transaction, so that no account is left without its token. A guest is upgraded in place."""
    player = guest or Player()
    player.set_password(password)  # slow on purpose, so it is done before any lock is taken
    with locked(guest.id) if guest else transaction.atomic() as held:
        if held:
            if held.kind != Player.Kind.GUEST:
                raise ALREADY_REGISTERED()
            player.muted_until = held.muted_until
        player.kind = Player.Kind.REGISTERED
        _claim(player, username)
        yield player
    if guest:
        signals.player_renamed.send(None, player=player)


def check_can_register(username: str, guest: Player | None) -> None:
    """The refusals that cost nothing, so that they come before the hash and count against no limit."""
    if guest and guest.kind != Player.Kind.GUEST:
        raise ALREADY_REGISTERED()
    _check_free(username)


def log_in(*, username: str, password: str, device: str, address: str) -> Login:
    with unchanged(identify(username, password, address), password, BAD_CREDENTIALS) as player:
        return Login(player, tokens.issue(player, device))


def identify(username: str, password: str, address: str) -> Player:
    with _password_attempt(username, address, BAD_CREDENTIALS):
        player = AllowAllUsersModelBackend().authenticate(None, current_username(username), password)
        if not isinstance(player, Player):
            raise BAD_CREDENTIALS()
    refuse_banned(player)
    return player


def refuse_banned(player: Player) -> None:
    """Only for a caller who has proved that the account is theirs."""
    if not player.is_active:
        contact = Policy.current("contact").contact
        raise BANNED(
            f"This account is banned. To appeal, contact {contact}" if contact else "",
            contact=contact or None,
        )


def current_username(typed: str) -> str:
    """A player whom staff renamed can still log in by the old name, until somebody else takes it."""
    key = name_key(typed)
    holders = (
        Player.objects.filter(Q(username=key) | Q(former_username=key)) if key else Player.objects.none()
    )
    usernames = list(holders.values_list("username", flat=True))
    return key if key in usernames or not usernames else str(usernames[0])


def check_password(player: Player, password: str, address: str) -> None:
    require_registered(player)
    with _password_attempt(player.name, address, WRONG_PASSWORD):
        if not player.check_password(password):
            raise WRONG_PASSWORD()


@contextmanager
def unchanged(checked: Player, password: str, wrong: ProblemType = WRONG_PASSWORD) -> Iterator[Player]:
    """A password is checked without the lock, and so may have been changed by the time that it is held."""
    with locked(checked.id, wrong if wrong == BAD_CREDENTIALS else INVALID_TOKEN) as player:
        # Another login may have stored a newer hash of the same password.
        if player.password != checked.password and not player.check_password(password):
            raise wrong()
        yield player


@contextmanager
def proved(player: Player, password: str, address: str) -> Iterator[Player]:
    """Around a change that a token alone may not make. It holds the player's row."""
    check_password(player, password, address)
    with unchanged(player, password) as held:
        yield held


@contextmanager
def locked(player_id: str, gone: ProblemType = INVALID_TOKEN) -> Iterator[Player]:
    """A transaction that holds the player's row. Raises `gone` for one who has been banned or deleted."""
    with transaction.atomic():
        player = Player.objects.select_for_update(no_key=True).filter(id=player_id, is_active=True).first()
        if not player:
            raise gone()
        yield player


def rename_guest(player: Player, name: str) -> None:
    if not Player.objects.filter(id=player.id, kind=Player.Kind.GUEST, is_active=True).update(name=name):
        raise FORBIDDEN("An account goes by its username. Only a guest can change name.")
    before, player.name = player.name, name
    if name != before:
        signals.player_renamed.send(None, player=player)


def create_bot(owner: Player, username: str) -> Player:
    """With the owner locked."""
    if owner.bots.filter(deleted_at=None).count() >= MAX_BOTS:
        raise TOO_MANY_BOTS()
    bot = Player(kind=Player.Kind.ENGINE, owner=owner)
    bot.set_unusable_password()
    _claim(bot, username)
    return bot


def rename(player: Player, name: str) -> None:
    """For staff, with the player locked. The caller announces it."""
    if player.kind == Player.Kind.GUEST:
        player.name = name
        player.save(update_fields=["name"])
        return
    player.former_username = player.former_username or str(player.username)
    Player.objects.filter(former_username=player.former_username).update(former_username="")
    _claim(player, name)


def require_registered(player: Player) -> None:
    if player.kind == Player.Kind.ENGINE:
        raise FORBIDDEN("A bot account may not do that. Its owner manages it under /api/v1/me/bots.")
    if player.kind != Player.Kind.REGISTERED:
        raise FORBIDDEN("Only a registered player may do that. POST /api/v1/players registers a guest.")


@contextmanager
def _password_attempt(username: str, address: str, wrong: ProblemType) -> Iterator[None]:
    """Around a password's check, which raises `wrong` to count as a guess."""
    account = f"@{name_key(username)}"  # a username may read like an address that is exempt
    with (
        LOGINS_FROM_ADDRESS.counting(address, wrong),
        LOGINS_TO_ACCOUNT_FROM_ADDRESS.counting(address + account, wrong),
        LOGINS_TO_ACCOUNT.counting(account, wrong),
    ):
        PASSWORD_CHECKS.spend(address + account)
        yield


def _check_free(username: str) -> None:
    if name_key(username) == ME or Player.objects.filter(username=name_key(username)).exists():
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
