"""Results, appearances, sparings and exclusions are facts. The other rows can all be rebuilt from them."""

from typing import Any, Self

from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.accounts.models import Player
from games.core.ids import ID_LENGTH
from games.models import Match
from tournaments.models import Contender, Fixture, Tournament

ALL_TIME = "all"


class Pool(models.TextChoices):
    PEOPLE = "people"
    BOTS = "bots"


class Ladder(models.Model):
    """The row that whoever changes a pool's ratings in a format holds meanwhile."""

    name = models.CharField(primary_key=True, max_length=20)
    redo_from = models.PositiveBigIntegerField(
        null=True, help_text="The ratings are out of date from this place on, and are being worked out again."
    )
    due_at = models.DateTimeField(null=True, help_text="When a worker may next take that up.")

    def __str__(self) -> str:
        return self.name

    @classmethod
    def lock(cls, pool: Pool | str, format: str) -> Self:
        return cls.objects.select_for_update().get_or_create(name=f"{pool}:{format}")[0]

    @property
    def format(self) -> str:
        return self.name.partition(":")[2]

    def outdate(self, place: int = 1) -> None:
        self.redo(min(place, self.redo_from or place))

    def redo(self, place: int | None) -> None:
        """None once the ratings are up to date."""
        self.redo_from, self.due_at = place, (self.due_at or timezone.now()) if place else None
        self.save()


class Result(models.Model):
    """How a rated match ended, with all that rating it needs."""

    match = models.OneToOneField(Match, models.PROTECT, related_name="rated_result")
    format = models.CharField(max_length=12)
    seats = models.JSONField(help_text="Each has `side`, and `player` and `spared`, or `bot` and `rating`.")
    winner = models.PositiveSmallIntegerField()
    ended_at = models.DateTimeField()
    rules = models.PositiveSmallIntegerField(
        default=1, db_default=1, help_text="The edition that decides it."
    )
    not_counted = models.CharField(
        max_length=20, blank=True, db_default="", default="", help_text="From the deal."
    )
    early = models.BooleanField(
        default=False, db_default=False, help_text="Conceded before a hand was played out."
    )
    sequence = models.PositiveBigIntegerField(null=True, help_text="Its place in the order of rating.")
    annulled_at = models.DateTimeField(null=True)
    annulled_by = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+", db_index=False)
    note = models.CharField(max_length=200, blank=True, help_text="Why it was annulled. For staff only.")

    class Meta:
        constraints = [models.UniqueConstraint(name="one_result_per_place", fields=["format", "sequence"])]
        # The sweeper's query.
        indexes = [models.Index(name="result_unrated", fields=["format", "id"], condition=Q(sequence=None))]

    def __str__(self) -> str:
        return self.match_id


class Change(models.Model):
    """The ledger: what one match did to one player's rating."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="changes", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="+", db_index=False)
    format = models.CharField(max_length=12)
    sequence = models.PositiveBigIntegerField()
    at = models.DateTimeField()
    won = models.BooleanField()
    before = models.IntegerField()
    after = models.IntegerField()
    provisional = models.BooleanField(help_text="After the match.")
    opponents = models.JSONField(help_text="Players' ids, and `bot:LEVEL`.")
    reason = models.CharField(max_length=20, blank=True, help_text="Why it did not count.")
    early_win = models.BooleanField(default=False)
    career = models.JSONField(
        default=dict, help_text="The sum of the player's rows, up to and with this one."
    )

    class Meta:
        constraints = [models.UniqueConstraint(name="one_change_per_player", fields=["result", "player"])]
        indexes = [models.Index(name="change_history", fields=["player", "format", "sequence"])]

    def __str__(self) -> str:
        return f"{self.before} to {self.after}"


class Estimated(models.Model):
    rating = models.IntegerField()
    low = models.IntegerField(null=True)
    high = models.IntegerField(null=True)
    matches = models.PositiveIntegerField()
    wins = models.PositiveIntegerField()

    class Meta:
        abstract = True

    def interval(self) -> dict[str, Any]:
        return {"rating": self.rating, "low": self.low, "high": self.high}


class BotRating(Estimated):
    """An entrant's rating once a tournament had joined all the results before it."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="+", db_index=False)
    contender = models.ForeignKey(Contender, models.PROTECT, related_name="+", db_index=False)
    format = models.CharField(max_length=12)
    at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_rating_per_entrant", fields=["tournament", "contender"])
        ]
        indexes = [models.Index(name="bot_history", fields=["contender", "format", "at"])]

    def __str__(self) -> str:
        return str(self.rating)


class Standing(Estimated):
    """A row of a leaderboard. A rating has two: of all time, and of the last month in which it was played."""

    pool = models.CharField(max_length=6, choices=Pool)
    format = models.CharField(max_length=12)
    period = models.CharField(max_length=7, help_text="`all`, or a month as in 2031-04.")
    holder = models.CharField(max_length=ID_LENGTH, help_text="The person's id, or the contender's.")
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    contender = models.ForeignKey(Contender, models.PROTECT, null=True, related_name="+", db_index=False)
    provisional = models.BooleanField()
    change = models.IntegerField(null=True, help_text="Over the month.")
    depth = models.IntegerField(help_text="The order of the board: best first, and the provisional last.")
    listed = models.BooleanField(default=True, help_text="Off while the player is banned or deleted.")

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_standing_per_period", fields=["holder", "format", "period"])
        ]
        indexes = [
            # A page is a range of this index.
            models.Index(
                name="standing_order",
                fields=["pool", "format", "period", "depth", "holder"],
                condition=Q(listed=True),
            )
        ]

    def __str__(self) -> str:
        return f"{self.holder}: {self.rating}"


class Rung(models.Model):
    """How many people are listed at one depth. A rank adds up rungs, so it costs the same for any crowd."""

    format = models.CharField(max_length=12)
    period = models.CharField(max_length=7)
    depth = models.IntegerField()
    people = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_rung_per_depth", fields=["format", "period", "depth"])
        ]

    def __str__(self) -> str:
        return f"{self.people} at {self.depth}"


class Appearance(models.Model):
    """A player's side in a finished match, rated or not, counted up for their profile."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="appearances")
    player = models.ForeignKey(Player, models.PROTECT, related_name="+", db_index=False)
    format = models.CharField(max_length=12)
    side = models.PositiveSmallIntegerField()
    sides = models.PositiveSmallIntegerField()
    won = models.BooleanField()
    hands = models.PositiveSmallIntegerField(help_text="Those that were played out.")
    points = models.PositiveSmallIntegerField()
    scope = models.PositiveSmallIntegerField()
    cards = models.PositiveSmallIntegerField(help_text="The hands in which the side won this point.")
    coins = models.PositiveSmallIntegerField()
    settebello = models.PositiveSmallIntegerField()
    primiera = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(name="one_appearance_per_match", fields=["player", "match"])]

    def __str__(self) -> str:
        return f"{self.player_id} in {self.match_id}"


class Totals(models.Model):
    """The sum of a player's appearances. Whoever changes it, or their rivalries, holds this row."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    formats = models.JSONField(default=dict)

    def __str__(self) -> str:
        return self.player_id


class Rivalry(models.Model):
    """A player's record against one opponent. The `open_` figures leave out private, unrated matches.

    A change replaces the row, so a writer that knows nothing of `parts` leaves them empty and never wrong.
    """

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    # Bytes, which every database sorts alike.
    opponent = models.BinaryField(
        max_length=21, help_text="A player's id, or `!` and a built-in bot's level."
    )
    matches = models.IntegerField(default=0)
    wins = models.IntegerField(default=0)
    undecided = models.IntegerField(default=0)
    open_matches = models.IntegerField(default=0)
    open_wins = models.IntegerField(default=0)
    open_undecided = models.IntegerField(default=0)
    parts = models.JSONField(
        null=True, help_text="The same figures by format, and by a bot's version and budget, once counted."
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_rivalry_per_opponent", fields=["player", "opponent"])
        ]
        indexes = [
            models.Index(name="rivalry_order", fields=["player", "-matches", "opponent"]),
            models.Index(name="rivalry_open_order", fields=["player", "-open_matches", "opponent"]),
        ]

    def __str__(self) -> str:
        return f"{self.wins} of {self.matches}"


class Sparing(models.Model):
    """Two partners, one of whom has been spared when the other left."""

    partners = models.CharField(
        primary_key=True, max_length=2 * ID_LENGTH + 1, help_text="Both ids, in order."
    )

    def __str__(self) -> str:
        return self.partners


class Exclusion(models.Model):
    """A tournament's match that the bots' ratings leave out."""

    fixture = models.OneToOneField(Fixture, models.CASCADE, primary_key=True, related_name="exclusion")
    reason = models.CharField(max_length=20)
    at = models.DateTimeField(default=timezone.now)
    by = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+", db_index=False)
    note = models.CharField(max_length=200, blank=True, help_text="Why it was annulled. For staff only.")

    def __str__(self) -> str:
        return self.reason
