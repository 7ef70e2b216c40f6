"""Rows through which processes agree."""

from django.db import models


class Pulse(models.Model):
    """One row: the last time a web process reached the database, and so the last time players could move."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.at.isoformat()


class Queue(models.Model):
    """The row that is locked while a player is placed at one of a quick-match queue's tables."""

    format = models.CharField(max_length=12)
    rated = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(name="one_queue_per_format", fields=["format", "rated"])]

    def __str__(self) -> str:
        return f"{'rated' if self.rated else 'unrated'} {self.format}"
