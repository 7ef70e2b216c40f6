"""The move log, which is the truth about a match. Rows are only ever added; a hand gains its points."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.models.match import Match
from games.rules.cards import Cards


def unpack(text: str) -> Cards:
    """Cards are stored run together, as in "7D3S4H"."""
    return tuple([text[at : at + 2] for at in range(0, len(text), 2)])


class Hand(models.Model):
    """`deck` and `salt` are secret until the hand ends."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveSmallIntegerField()
    first_ply = models.PositiveIntegerField()
    dealer = models.PositiveSmallIntegerField()
    deck = models.CharField(max_length=80)
    salt = models.CharField(max_length=32)
    points = models.JSONField(null=True, help_text="By side; empty until the hand has been played out.")

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_hand_per_number", fields=["match", "number"]),
            models.CheckConstraint(name="hands_count_from_one", condition=Q(number__gte=1, dealer__lt=4)),
        ]

    def __str__(self) -> str:
        return f"hand {self.number} of {self.match_id}"


class Move(models.Model):
    # One move per ply. This is the only index on the largest table.
    pk = models.CompositePrimaryKey("match", "ply")
    match = models.ForeignKey(Match, models.CASCADE, related_name="moves", db_index=False)
    ply = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField()
    card = models.CharField(max_length=2)
    capture = models.CharField(max_length=80, blank=True)
    auto = models.BooleanField(default=False, help_text="The server made this move for the seat.")
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.CheckConstraint(name="moves_come_from_a_seat", condition=Q(seat__lt=4))]

    def __str__(self) -> str:
        return f"move {self.ply} of {self.match_id}"
