from django.db import models


class Queue(models.Model):
    """The row that is locked while a player is placed at one of a quick-match queue's tables."""

    format = models.CharField(max_length=12)
    rated = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(name="one_queue_per_format", fields=["format", "rated"])]

    def __str__(self) -> str:
        return f"{'rated' if self.rated else 'unrated'} {self.format}"
