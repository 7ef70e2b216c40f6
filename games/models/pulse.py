from django.db import models


class Pulse(models.Model):
    """One row: the last time a web process reached the database, and so the last time players could move."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.at.isoformat()
