from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from games.accounts.models import Player
from games.models import Match


class Follow(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    other = models.ForeignKey(
        Player, models.CASCADE, related_name="+", db_index=False, help_text="Who is followed."
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        # A page of followers is a range of this index.
        indexes = [models.Index(name="follow_newest", fields=["other", "created_at", "id"])]
        constraints = [
            models.UniqueConstraint(name="one_follow_per_pair", fields=["player", "other"]),
            models.CheckConstraint(name="nobody_follows_themselves", condition=~Q(player=F("other"))),
        ]

    def __str__(self) -> str:
        return f"{self.player_id} follows {self.other_id}"


class Block(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    other = models.ForeignKey(Player, models.CASCADE, related_name="+", help_text="Who is blocked.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_block_per_pair", fields=["player", "other"]),
            models.CheckConstraint(name="nobody_blocks_themselves", condition=~Q(player=F("other"))),
        ]

    def __str__(self) -> str:
        return f"{self.player_id} blocks {self.other_id}"


class Audience(models.TextChoices):
    ANYONE = "anyone"
    REGISTERED = "registered", "Anyone but guests"
    FOLLOWED = "followed", "Those whom the player follows"
    NOBODY = "nobody"


class Privacy(models.Model):
    """Whom a player lets near. One who has never chosen has no row, and these defaults."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    challenges = models.CharField(max_length=10, choices=Audience, default=Audience.ANYONE)
    presence = models.CharField(max_length=10, choices=Audience, default=Audience.FOLLOWED)
    phrases = models.CharField(max_length=10, choices=Audience, default=Audience.ANYONE)

    class Meta:
        verbose_name_plural = "privacy"

    def __str__(self) -> str:
        return f"privacy of {self.player_id}"


class Challenge(models.Model):
    """Kept for a day, to count the challenges that nobody wanted. The offer itself is a reserved seat."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="+")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    other = models.ForeignKey(Player, models.CASCADE, related_name="+", help_text="Who is challenged.")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.player_id} challenges {self.other_id}"
