from django.db import models


class SharedDeals(models.Model):
    """The hands that every table of a duplicate round is dealt. They are secret until the round ends."""

    hands = models.JSONField(help_text="In order, each as its dealer and its deck.")

    def __str__(self) -> str:
        return f"shared deals {self.pk}"
