from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.accounts.models import Player
from games.accounts.names import NAME_LENGTH
from games.core.ids import ID_LENGTH, new_id
from games.models import Match

REASONS = {
    "name": "The player's name is offensive or misleading.",
    "abuse": "The player harasses others.",
    "cheating": "The player signals to a partner, uses a program or fixes results.",
    "stalling": "The player wastes others' time on purpose.",
    "other": "The note says what is wrong.",
}
REASON_LENGTH = 40
NOTE_LENGTH = 1000


class Report(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    reporter = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    reason = models.CharField(max_length=REASON_LENGTH)
    note = models.TextField(blank=True)
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [models.Index(name="report_open", fields=["created_at"], condition=Q(closed_at=None))]

    def __str__(self) -> str:
        return f"Report {self.id}"


class Action(models.Model):
    """The log of what staff have done to players. Nobody can change a row."""

    class Kind(models.TextChoices):
        RENAME = "rename"
        MUTE = "mute"
        UNMUTE = "unmute"
        BAN = "ban"
        PARDON = "pardon"
        DISMISS = "dismiss", "Dismiss the report"

    kind = models.CharField(max_length=7, choices=Kind)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    by = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    report = models.ForeignKey(Report, models.SET_NULL, null=True, related_name="actions")
    old_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    new_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    until = models.DateTimeField(null=True, help_text="When a mute ends.")
    note = models.CharField(max_length=NOTE_LENGTH, blank=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = "staff action"

    def __str__(self) -> str:
        return f"Action {self.id}"
