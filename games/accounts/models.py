from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.hashers import check_password, make_password
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.accounts.lookalikes import outline
from games.accounts.names import NAME_LENGTH, clean_username, name_key
from games.core.askers import asker_field
from games.core.ids import ID_LENGTH, new_id

# Banned, deleted or pardoned, with what follows from that still to be done.
UNSETTLED = Q(is_active=False, seen_off=False) | Q(is_active=True, seen_off=True)


class PlayerManager(BaseUserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(username=name_key(username or ""))

    def create_superuser(self, username: str, password: str | None = None, **fields: Any) -> "Player":
        player = self.model(kind=Player.Kind.REGISTERED, is_staff=True, is_superuser=True, **fields)
        player.set_username(clean_username(username))
        player.set_password(password)
        player.save()
        return player


class Player(AbstractBaseUser, PermissionsMixin):
    """A person or a bot account. Built-in bots need no account: a seat names them."""

    class Kind(models.TextChoices):
        GUEST = "guest"
        REGISTERED = "registered"
        ENGINE = "engine", "Bot account"

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.GUEST)
    name = models.CharField(max_length=NAME_LENGTH)
    # The name's `name_key`, which folding can lengthen. Guests and deleted players have none.
    username = models.CharField(max_length=120, unique=True, null=True)  # noqa: DJ001
    # Not unique: version 1.0 let look-alikes register, and they stay.
    outline = models.TextField(default="", db_default="", editable=False)
    owner = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="bots")
    is_active = models.BooleanField(default=True, help_text="Off for a banned or deleted player.")
    banned_with_owner = models.BooleanField(
        default=False, db_default=False, help_text="This bot comes back when its owner is pardoned."
    )
    seen_off = models.BooleanField(default=False, db_default=False, editable=False)
    muted_until = models.DateTimeField(null=True, editable=False, help_text="Staff have silenced the player.")
    former_username = models.CharField(
        max_length=120, default="", db_default="", editable=False, help_text="From before staff changed it."
    )
    is_staff = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True, blank=True)

    USERNAME_FIELD = "username"
    objects: ClassVar[PlayerManager] = PlayerManager()

    class Meta:
        indexes = [
            models.Index(name="unsettled_players", fields=["id"], condition=UNSETTLED),
            models.Index(name="players_by_outline", fields=["outline"]),
            models.Index(name="players_by_former_username", fields=["former_username"]),
        ]
        constraints = [
            models.CheckConstraint(
                name="only_bot_accounts_have_owners",
                condition=Q(kind="engine", owner__isnull=False)
                | Q(kind__in=("guest", "registered"), owner__isnull=True),
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def person_id(self) -> str:
        """Who is behind the account: a bot's owner, or else the player."""
        return self.owner_id or self.id

    @property
    def is_muted(self) -> bool:
        return self.muted_until is not None and self.muted_until > timezone.now()

    def check_password(self, raw_password: str) -> bool:
        """Django's own would write an outdated hash's replacement over a password changed meanwhile."""

        def rehash(password: str) -> None:
            old, self.password = self.password, make_password(password)
            Player.objects.filter(id=self.id, password=old).update(password=self.password)

        return check_password(raw_password, self.password, rehash)

    def set_username(self, username: str) -> None:
        """An account goes by its username, so no two on a leaderboard share a name."""
        self.name, self.username, self.outline = username, name_key(username), outline(username)


class Token(models.Model):
    """One device's login. Only the secret's hash is stored."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    label = models.CharField(max_length=60, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.label or self.id


class Receipt(models.Model):
    """The reply to a request with an Idempotency-Key, which `games.accounts.receipts` encrypts."""

    id = models.CharField(primary_key=True, max_length=64, help_text="A hash of the caller and the key.")
    # No constraints, or a receipt that was being stored could make a revocation fail.
    player = models.ForeignKey(Player, models.CASCADE, null=True, db_constraint=False, related_name="+")
    token = models.ForeignKey(
        Token,
        models.SET_NULL,
        null=True,
        db_constraint=False,
        related_name="+",
        help_text="The reply is given again only while this login lasts, and until a new password.",
    )
    status = models.PositiveSmallIntegerField(default=0, help_text="0 while the request is under way.")
    reply = models.BinaryField(default=b"")
    created_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.id


class RecoveryCode(models.Model):
    """Only its hash is stored, and the row goes when the code is spent."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="recovery_codes")
    digest = models.CharField(max_length=64)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"a recovery code of {self.player_id}"


class Email(models.Model):
    """A player has at most one that is confirmed, and one that is waiting to be."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="emails", db_index=False)
    address = models.CharField(max_length=254)
    key = models.CharField(max_length=64, db_index=True, help_text="The hash of the address in lower case.")
    confirmed = models.BooleanField(default=False)
    given_at = models.DateTimeField(default=timezone.now)
    given_by = models.CharField(max_length=ID_LENGTH, default="", db_default="", help_text="A token's id.")
    language = models.CharField(max_length=2, default="", db_default="", help_text="Empty if it is unknown.")

    class Meta:
        constraints = [models.UniqueConstraint(name="one_email_of_each_sort", fields=["player", "confirmed"])]

    def __str__(self) -> str:
        return self.id


class Opener(models.Model):
    """Who opened a match, for as long as the server may owe it work."""

    # Not a foreign key: matches belong to a higher package.
    match_id = models.CharField(primary_key=True, max_length=ID_LENGTH)
    asker = asker_field()

    def __str__(self) -> str:
        return f"opener of {self.match_id}"


class Letter(models.Model):
    """A mail that is owed. The row outlasts the sending, and so limits what one mailbox gets."""

    class Purpose(models.TextChoices):
        CONFIRM = "confirm"
        RESET = "reset"
        # Alerts, which tell a confirmed address what has changed.
        ADDRESS = "address"
        CODES = "codes"
        PASSWORD = "password"
        DELETED = "deleted"

    purpose = models.CharField(max_length=8, choices=Purpose)
    mailbox = models.CharField(max_length=64, help_text="A hash of the address, or for an alert its id.")
    slot = models.PositiveSmallIntegerField(
        null=True, help_text="Which of the few that a mailbox may get in a day. An alert takes none."
    )
    # An alert keeps these until it is sent, since the account may lose its address meanwhile.
    address = models.CharField(max_length=254, default="", db_default="")
    username = models.CharField(max_length=NAME_LENGTH, default="", db_default="")
    email = models.ForeignKey(Email, models.SET_NULL, null=True, related_name="letters")
    language = models.CharField(max_length=2)
    attempts = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(null=True, default=timezone.now)
    asker = asker_field()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(name="letter_due", fields=["due_at"], condition=Q(due_at__isnull=False))]
        constraints = [
            models.UniqueConstraint(name="one_letter_per_slot", fields=["mailbox", "purpose", "slot"])
        ]

    def __str__(self) -> str:
        return f"{self.purpose} letter {self.id}"
