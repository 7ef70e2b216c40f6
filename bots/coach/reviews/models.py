from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.core.askers import asker_field


class HandReview(models.Model):
    """One hand's review, and its place in the queue. A finished hand never changes, so neither does this."""

    class Status(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    # Not a foreign key: the match may belong to any record source.
    match_id = models.CharField(max_length=64)
    number = models.PositiveSmallIntegerField()
    status = models.CharField(max_length=7, choices=Status, default=Status.QUEUED)
    moves_done = models.PositiveSmallIntegerField(default=0)
    attempts = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(
        null=True, default=timezone.now, help_text="When a worker may next take it."
    )
    asker = asker_field()
    draft = models.JSONField(null=True, help_text="What was done before it gave way to another's review.")
    result = models.JSONField(null=True)
    requested_at = models.DateTimeField(default=timezone.now)
    studied = models.BooleanField(
        default=False,
        db_default=False,
        help_text="Its players' mistakes and progress have been taken from it.",
    )

    class Meta:
        indexes = [
            # The next hand for a worker.
            models.Index(name="hand_review_due", fields=["due_at"], condition=Q(due_at__isnull=False)),
            models.Index(
                name="hand_review_unstudied", fields=["id"], condition=Q(status="done", studied=False)
            ),
        ]
        constraints = [
            models.UniqueConstraint(name="one_review_per_hand", fields=["match_id", "number"]),
            models.CheckConstraint(
                name="unfinished_reviews_are_due",
                condition=Q(status__in=("queued", "running"), due_at__isnull=False, result__isnull=True)
                | Q(status="done", due_at__isnull=True, result__isnull=False)
                | Q(status="failed", due_at__isnull=True, result__isnull=True),
            ),
        ]

    def __str__(self) -> str:
        return f"review of hand {self.number} of {self.match_id}"
