from django.db import models
from django.utils import timezone
from django_celery_beat.models import PeriodicTask

from tournaments.models.tournament import Plan


class Schedule(Plan):
    """A tournament that recurs. Its periodic task says when, and whether it is enabled."""

    task = models.OneToOneField(PeriodicTask, models.CASCADE, related_name="+", editable=False)
    entry_minutes = models.PositiveIntegerField(default=60, help_text="How long an open one takes entries.")
    due_after = models.DateTimeField(
        default=timezone.now, editable=False, help_text="Its times up to this one have been dealt with."
    )


class Installation(models.Model):
    """One row, once the first schedules are made, so that those an operator deletes stay deleted."""

    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.at.isoformat()
