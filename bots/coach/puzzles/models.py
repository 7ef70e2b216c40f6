from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.accounts.models import Player
from games.core.askers import asker_field
from games.core.ids import ID_LENGTH, new_id

ANY_THEME = ""
START_RATING = 1500


class Puzzle(models.Model):
    """One for everybody, from the bots' play, or else its owner's own mistake."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    format = models.CharField(max_length=12)
    view = models.JSONField()
    exact = models.BooleanField()
    solution = models.JSONField(help_text="The verdict on every legal move: see `solutions`.")
    themes = models.JSONField()
    rating = models.SmallIntegerField(default=START_RATING)
    key = models.CharField(max_length=32, help_text="A digest that a duplicate would share.")
    created_at = models.DateTimeField(default=timezone.now)

    # These are for one that is everybody's.
    easy = models.BooleanField(default=False, help_text="Standard finds the answer.")
    tries = models.PositiveIntegerField(default=0, help_text="First attempts.")
    pushed = models.SmallIntegerField(default=0, help_text="How far guests and bots have moved its rating.")
    date = models.DateField(null=True, help_text="The day on which it was the daily puzzle.")

    # These are for a mistake.
    owner = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+", db_index=False)
    source = models.JSONField(null=True, help_text="The match, the ply and the move that was played.")
    due_at = models.DateTimeField(null=True, help_text="When it is next asked. Empty once it is solved.")

    class Meta:
        indexes = [
            models.Index(name="puzzle_newest", fields=["format", "created_at"], condition=Q(owner=None)),
            models.Index(name="mistake_due", fields=["owner", "due_at"], condition=Q(due_at__isnull=False)),
        ]
        constraints = [
            models.UniqueConstraint(name="one_puzzle_per_key", fields=["key"], condition=Q(owner=None)),
            models.UniqueConstraint(
                name="one_mistake_per_key", fields=["owner", "key"], condition=Q(owner__isnull=False)
            ),
            models.UniqueConstraint(
                name="one_puzzle_per_day", fields=["date", "format"], condition=Q(date__isnull=False)
            ),
        ]

    def __str__(self) -> str:
        return self.id


class Listing(models.Model):
    """The way to a puzzle by its rating: one for each of its themes and one for any. A mistake has none."""

    puzzle = models.ForeignKey(Puzzle, models.CASCADE, related_name="listings")
    format = models.CharField(max_length=12)
    theme = models.CharField(max_length=20, blank=True)
    rating = models.SmallIntegerField()

    class Meta:
        indexes = [models.Index(name="listing_by_rating", fields=["format", "theme", "rating", "puzzle"])]

    def __str__(self) -> str:
        return f"listing of {self.puzzle_id}"


class Attempt(models.Model):
    """The one that counts: the first, or for a mistake the latest that was made while it was due."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.CASCADE, related_name="attempts")
    move = models.JSONField()
    solved = models.BooleanField()
    rating_before = models.SmallIntegerField()
    rating_after = models.SmallIntegerField()
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_attempt_counts", fields=["player", "puzzle"])]

    def __str__(self) -> str:
        return f"attempt at {self.puzzle_id}"


class Solver(models.Model):
    """A player's puzzle rating in one format."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    format = models.CharField(max_length=12)
    rating = models.SmallIntegerField(default=START_RATING)
    tried = models.PositiveIntegerField(default=0)
    solved = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_puzzle_rating", fields=["player", "format"])]

    def __str__(self) -> str:
        return f"{self.format} puzzle rating of {self.player_id}"


class ReviewedDay(models.Model):
    """What reviews have found in a player's moves of one day, so that progress reads no review."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    format = models.CharField(max_length=12)
    date = models.DateField()
    moves = models.PositiveIntegerField(default=0)
    loss = models.FloatField(default=0)
    faults = models.JSONField(default=dict, help_text="By theme: the graded moves, and their loss.")

    class Meta:
        constraints = [models.UniqueConstraint(name="one_reviewed_day", fields=["player", "format", "date"])]

    def __str__(self) -> str:
        return f"{self.date} of {self.player_id}"


class Order(models.Model):
    """A call for more puzzles. The row stays when it is done, and is used again for the next."""

    format = models.CharField(max_length=12)
    theme = models.CharField(max_length=20, blank=True)
    wanted = models.PositiveSmallIntegerField(default=0, help_text="Puzzles still to be found.")
    urgent = models.PositiveSmallIntegerField(default=0, help_text="Those of them that somebody waits for.")
    shifts = models.PositiveSmallIntegerField(default=0, help_text="Left before it is given up.")
    attempts = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(null=True, help_text="When a worker may next take it.")
    asker = asker_field()
    given_up_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_order_per_theme", fields=["format", "theme"])]

    def __str__(self) -> str:
        return f"order for {self.format} {self.theme}".rstrip()


class Bookmark(models.Model):
    """How far the tournaments of a format have been mined."""

    format = models.CharField(primary_key=True, max_length=12)
    place = models.JSONField(null=True, help_text="As the tournaments gave it.")

    def __str__(self) -> str:
        return self.format
