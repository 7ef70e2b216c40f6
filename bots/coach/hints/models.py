from django.db import models

from games.models import Match


class Hint(models.Model):
    """How a worker hands its answer to the web process. A match keeps only its latest."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    ply = models.PositiveIntegerField()
    advice = models.JSONField()

    def __str__(self) -> str:
        return f"hint for move {self.ply} of {self.match_id}"
