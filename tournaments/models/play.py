from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.core.ids import ID_LENGTH, new_id
from games.models import Match
from tournaments.models.contender import Contender
from tournaments.models.tournament import Tournament


class Batch(models.Model):
    """Mirrored pairs that two built-in bots have yet to play. Storing their matches deletes the row."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="batches")
    number = models.PositiveIntegerField(help_text="Lowest first, so that tournaments take turns.")
    pairing = models.PositiveSmallIntegerField()
    first = models.ForeignKey(Contender, models.PROTECT, related_name="+", db_index=False)
    second = models.ForeignKey(Contender, models.PROTECT, related_name="+", db_index=False)
    first_pair = models.PositiveIntegerField()
    pairs = models.PositiveIntegerField()
    attempts = models.PositiveSmallIntegerField(default=0, help_text="Times that a worker has begun it.")
    due_at = models.DateTimeField(default=timezone.now, help_text="When a worker may next take it.")

    class Meta:
        indexes = [models.Index(name="batch_order", fields=["number", "id"])]

    def __str__(self) -> str:
        return f"batch {self.number} of {self.tournament_id}"


class Fixture(models.Model):
    """One match of a tournament. `home` is side 0.

    Between built-in bots this row is the whole match. With a bot account it waits to be seated, and then
    stands for the live match of the same id.
    """

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="fixtures", db_index=False)
    number = models.PositiveIntegerField()
    home = models.ForeignKey(Contender, models.PROTECT, related_name="+", db_index=False)
    away = models.ForeignKey(Contender, models.PROTECT, related_name="+", db_index=False)
    live = models.BooleanField(default=False, help_text="It has been seated as a live match.")

    ending = models.CharField(max_length=11, choices=Match.Ending, blank=True)
    winner = models.PositiveSmallIntegerField(null=True, help_text="A side; empty if neither showed up.")
    home_points = models.PositiveSmallIntegerField(default=0)
    away_points = models.PositiveSmallIntegerField(default=0)
    hands = models.PositiveSmallIntegerField(default=0, help_text="Those that were played out.")
    ended_at = models.DateTimeField(null=True)

    seed = models.PositiveBigIntegerField(null=True, help_text="Shared with its mirror image.")
    split = models.BooleanField(null=True, help_text="Each bot won one match of the mirrored pair.")
    play = models.BinaryField(default=bytes, help_text="Every deck and move: see `packing`.")

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_fixture_per_number", fields=["tournament", "number"])
        ]
        indexes = [
            # What an open tournament has left to play.
            models.Index(
                name="fixture_unended", fields=["tournament", "live", "number"], condition=Q(ended_at=None)
            )
        ]

    def __str__(self) -> str:
        return self.id
