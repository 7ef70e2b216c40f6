"""A club, its people and its seasons. Whatever changes any of them holds the club's row, by `store.locked`.

Its evenings are competitions, which name it in `club` and `season`.
"""

import secrets

from django.db import models
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.accounts.models import Player
from games.core.ids import ID_LENGTH, new_id
from games.core.versions import Versioned
from games.lobby.codes import ALPHABET
from tournaments.competitions.models import NAME_LENGTH, Competition

MEMBER_NAME_LENGTH = 48  # two fit in an entry's
CODE_LENGTH = 12  # longer than a table's, since it lasts for years


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))


class Club(Versioned):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    name = models.CharField(max_length=NAME_LENGTH)
    description = models.TextField(blank=True)
    public = models.BooleanField(default=False)
    hidden_by_staff = models.BooleanField(default=False, help_text="The service's staff keep it private.")
    key = models.CharField(max_length=ID_LENGTH, default=new_id, help_text="Its link's secret.")
    staff_code = models.CharField(max_length=CODE_LENGTH, null=True, unique=True)  # noqa: DJ001
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(name="club_listed", fields=["created_at"], condition=Q(public=True))]

    def __str__(self) -> str:
        return self.name

    @property
    def competitions(self) -> QuerySet[Competition]:
        return Competition.objects.filter(club=self.id)


class Staff(models.Model):
    """The earliest of a club's is its owner."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="staff", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="+")

    class Meta:
        verbose_name_plural = "staff"
        ordering = ("id",)
        constraints = [models.UniqueConstraint(name="on_the_staff_once", fields=["club", "player"])]

    def __str__(self) -> str:
        return self.player.name


class Member(models.Model):
    """A name on the roster. Once it is erased it is a number, and stays only for its results."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    name = models.CharField(max_length=MEMBER_NAME_LENGTH)
    erased = models.BooleanField(default=False)
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    past_claims = models.JSONField(
        default=dict, help_text="By account: what it played online under this name."
    )
    code = models.CharField(max_length=CODE_LENGTH, default=new_code, unique=True)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_name_each", fields=["club", "player"])]

    def __str__(self) -> str:
        return self.name


class Season(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=NAME_LENGTH)
    best = models.PositiveSmallIntegerField(null=True, help_text="How many of a member's evenings count.")
    scale = models.JSONField(null=True, help_text="The points for each place.")
    created_at = models.DateTimeField(default=timezone.now)
    finished = models.BooleanField(default=False)

    class Meta:
        ordering = ("-created_at",)

    def __str__(self) -> str:
        return self.name

    @property
    def competitions(self) -> QuerySet[Competition]:
        return Competition.objects.filter(season=self.id)
