from contextlib import suppress
from typing import Any

from django.db import models
from django.db.models import Q

from games.accounts.builtin import LEVELS, Bot, current, is_shipped, parse_bot
from games.accounts.models import Player
from games.core.ids import ID_LENGTH, new_id


class Contender(models.Model):
    """What enters tournaments and holds a bot rating: a built-in bot's profile, or a bot account."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    account = models.OneToOneField(Player, models.PROTECT, null=True, related_name="contender")
    level = models.CharField(max_length=20, blank=True)
    version = models.PositiveSmallIntegerField(default=0)
    budget = models.PositiveIntegerField(default=0, help_text="Simulations per move.")
    regular = models.BooleanField(
        default=False, help_text="Joins the built-in bots in every tournament that names no bots."
    )

    class Meta:
        verbose_name = "bot profile"
        constraints = [
            models.UniqueConstraint(
                name="one_contender_per_profile",
                fields=["level", "version", "budget"],
                condition=Q(account__isnull=True),
            ),
            models.CheckConstraint(
                name="account_or_profile",
                condition=Q(account__isnull=False, level="") | (Q(account__isnull=True) & ~Q(level="")),
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def profile(self) -> Bot:
        return Bot(self.level, self.version, self.budget)

    @property
    def name(self) -> str:
        """No username has an @ or a colon, so an account cannot pass for a built-in bot."""
        return self.account.name if self.account else self.profile.name

    def describe(self) -> dict[str, Any]:
        """In the words that describe a seat."""
        if self.account:
            return {"id": self.account.id, "name": self.name, "kind": self.account.kind}
        return {"id": None, "name": self.name, "kind": "bot", "bot": self.profile.to_dict()}


def regular_profiles() -> list[Bot]:
    """The built-in bots, and the profiles that operators have asked to join them."""
    added = [each.profile for each in Contender.objects.filter(regular=True).order_by("level", "budget")]
    return list(dict.fromkeys([*map(current, LEVELS), *filter(is_shipped, added)]))


def contender_for(profile: Bot) -> Contender:
    return Contender.objects.get_or_create(account=None, **profile.to_dict())[0]


def find_contender(name: str) -> Contender | None:
    with suppress(ValueError):
        return Contender.objects.filter(account=None, **parse_bot(name).to_dict()).first()
    return None
