from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, Self

from django.db import models
from django.db.models import F, Q
from django.db.models.functions import Now
from django.utils import timezone

from games.accounts.builtin import Bot
from games.accounts.models import Player
from games.core.ids import ID_LENGTH, new_id
from games.rules.options import Rules

TURN_SECONDS = range(5, 7 * 24 * 3600 + 1)
SHORT_CLOCK = timedelta(hours=1)


class SharedDeals(models.Model):
    """The hands that every table of a duplicate round or a daily deal gets. They are secret until it ends."""

    hands = models.JSONField(help_text="In order, each as its dealer, its deck and any salt.")

    def __str__(self) -> str:
        return f"shared deals {self.pk}"


class Matches(models.QuerySet["Match"]):
    def unfinished(self, player: Player | None = None) -> Self:
        """Waiting or being played. Just those have a `due_at`, and its index holds no others."""
        matches = self.filter(due_at__isnull=False)
        return matches.filter(seats__player=player, seats__ended_at=None) if player else matches

    def waiting_live(self) -> Self:
        """The waiting tables for which `Match.is_live`."""
        is_live = Q(turn_seconds__lt=SHORT_CLOCK.seconds) | Q(turn_seconds=None, public=True)
        return self.filter(is_live, status=Match.Status.WAITING)


class Match(models.Model):
    """What queries need to know about a match. Its state of play is the replay of its hands and moves."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        PLAYING = "playing"
        FINISHED = "finished"
        ABORTED = "aborted"

    class Ending(models.TextChoices):
        TARGET = "target"
        RESIGNATION = "resignation"
        TIMEOUT = "timeout"
        ABORTED = "aborted"

    class CalledOff(models.TextChoices):
        LEFT = "left", "A player left before it counted."
        TIMEOUT = "timeout", "A player's clock ran out too often before it counted."
        ABANDONED = "abandoned", "A player did not come back to a clockless match."
        CANCELLED = "cancelled", "The host closed the table, or its tournament was cancelled."
        DECLINED = "declined", "The player for whom it waited declined."
        EXPIRED = "expired", "The table did not fill in time."
        MOVED = "moved", "Its players were dealt in at another table of their queue."
        DECIDED = "decided", "An organiser entered its table's result, which counts in the competition."
        REDRAWN = "redrawn", "An organiser took back its round's draw."

    class Kind(models.TextChoices):
        """How the players came to the table."""

        CUSTOM = "custom"
        QUICK = "quick"
        REMATCH = "rematch"
        TOURNAMENT = "tournament"
        PRACTICE = "practice"

    class Contest(models.TextChoices):
        """What a competition's match is played as. Its `kind` is `tournament`."""

        LEAGUE = "league"
        KNOCKOUT = "knockout"
        DUPLICATE = "duplicate"

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.CUSTOM)
    format = models.CharField(max_length=12)
    options = models.JSONField(help_text="The rules, with every option spelled out.")
    rated = models.BooleanField(default=False)
    not_counted = models.CharField(
        max_length=20, blank=True, db_default="", default="", help_text="Why it moves no rating after all."
    )
    rating_rules = models.PositiveSmallIntegerField(
        db_default=1, default=1, help_text="The edition of the rating rules under which it was dealt."
    )
    public = models.BooleanField(default=False)
    challenge = models.BooleanField(
        default=False, db_default=False, help_text="It was offered to named players. Its `kind` is `custom`."
    )
    turn_seconds = models.PositiveIntegerField(null=True)

    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING)
    version = models.PositiveIntegerField(default=0)
    ply = models.PositiveIntegerField(default=0)
    turn = models.PositiveSmallIntegerField(null=True)
    scores = models.JSONField(default=list)
    winner = models.PositiveSmallIntegerField(null=True)
    ending = models.CharField(max_length=11, choices=Ending, blank=True)
    ended_by = models.PositiveSmallIntegerField(null=True, help_text="The seat that resigned or forfeited.")
    called_off = models.CharField(max_length=12, choices=CalledOff, blank=True, default="", db_default="")
    called_off_by = models.PositiveSmallIntegerField(null=True, help_text="The seat that was the cause.")

    deadline = models.DateTimeField(null=True, help_text="When the turn's clock runs out.")
    expires_at = models.DateTimeField(null=True, help_text="When a waiting or clockless match is given up.")
    due_at = models.DateTimeField(null=True, help_text="When the sweeper next looks at the match.")
    attempts = models.PositiveSmallIntegerField(default=0, help_text="Tries by the sweeper at this turn.")

    # Kept after the start, so that a late or repeated accept is answered properly.
    invite = models.CharField(max_length=12, blank=True)
    host = models.PositiveSmallIntegerField(
        null=True, help_text="The seat that may cancel or fill the table."
    )
    removed = models.JSONField(null=True, help_text="The ids of those whom the host has turned out.")
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+", db_index=False)
    # Not a foreign key: the origin may belong to any record source.
    origin_match = models.CharField(max_length=64, blank=True)
    origin_ply = models.PositiveIntegerField(default=0, help_text="Moves before this ply are the origin's.")
    request_key = models.CharField(
        max_length=64, blank=True, help_text="Hash of creator and Idempotency-Key."
    )
    request_digest = models.CharField(max_length=64, blank=True)

    # These are for a table of a quick-match queue.
    close_ratings = models.BooleanField(default=False, db_default=False)
    pairs = models.BooleanField(default=False, db_default=False, help_text="Partners chose each other.")
    paired_at = models.DateTimeField(null=True, help_text="Since when both of its partners have waited.")
    moved_to = models.CharField(max_length=ID_LENGTH, blank=True, default="", db_default="")

    # Not a foreign key: competitions belong to a higher package.
    competition = models.CharField(max_length=ID_LENGTH, blank=True, default="", db_default="")
    contest = models.CharField(max_length=9, choices=Contest, blank=True, default="", db_default="")
    shared_deals = models.ForeignKey(SharedDeals, models.PROTECT, null=True, related_name="+", db_index=False)
    sealed = models.BooleanField(
        default=False, db_default=False, help_text="Other tables are still playing its shared deals."
    )
    daily = models.DateField(null=True, help_text="The day whose daily deal it is. Its `kind` is `custom`.")

    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)

    objects = Matches.as_manager()

    class Meta:
        verbose_name_plural = "matches"
        indexes = [
            # The sweeper's query, and the way to every unfinished match.
            models.Index(name="match_due", fields=["due_at"], condition=Q(due_at__isnull=False)),
            # The lobby.
            models.Index(name="match_waiting", fields=["created_at"], condition=Q(status="waiting")),
            # Account streams catching up on endings.
            models.Index(name="match_ended", fields=["ended_at"], condition=Q(ended_at__isnull=False)),
            # Finding the tables that came to nothing, and deleting them.
            models.Index(name="match_aborted", fields=["ended_at"], condition=Q(status="aborted")),
            models.Index(name="match_rematch", fields=["rematch"], condition=Q(rematch__isnull=False)),
        ]
        constraints = [
            models.UniqueConstraint(name="one_match_per_invite", fields=["invite"], condition=~Q(invite="")),
            models.UniqueConstraint(
                name="one_match_per_request", fields=["request_key"], condition=~Q(request_key="")
            ),
            models.CheckConstraint(
                name="status_agrees_with_turn_and_ending",
                condition=Q(status="waiting", turn__isnull=True, ending="", winner__isnull=True)
                | Q(status="playing", turn__isnull=False, ending="", winner__isnull=True)
                | Q(status="finished", turn__isnull=True, ending__in=("target", "resignation", "timeout"))
                | Q(status="aborted", turn__isnull=True, ending="aborted", winner__isnull=True),
            ),
            models.CheckConstraint(
                name="turn_seconds_in_range",
                condition=Q(turn_seconds__range=(TURN_SECONDS[0], TURN_SECONDS[-1])),
            ),
            models.CheckConstraint(
                name="rated_matches_have_a_clock", condition=Q(rated=False) | Q(turn_seconds__isnull=False)
            ),
            models.CheckConstraint(name="origin_is_in_the_past", condition=Q(origin_ply__lte=F("ply"))),
        ]

    def __str__(self) -> str:
        return self.id

    @cached_property
    def rules(self) -> Rules:
        return Rules(**self.options)

    @property
    def queued_at(self) -> datetime | None:
        return self.paired_at if self.pairs else self.created_at

    @property
    def has_short_clock(self) -> bool:
        return 0 < (self.turn_seconds or 0) < SHORT_CLOCK.seconds

    @property
    def is_live(self) -> bool:
        """Whether it is to be played at a sitting, and so is dealt only while everyone is there."""
        return self.has_short_clock or (self.public and not self.turn_seconds)

    @property
    def is_over(self) -> bool:
        return self.status in (self.Status.FINISHED, self.Status.ABORTED)


class Seat(models.Model):
    """Holds a player, a built-in bot, or nobody yet."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="seats", db_index=False)
    bot_level = models.CharField(max_length=20, blank=True)
    bot_version = models.PositiveSmallIntegerField(default=0)
    bot_budget = models.PositiveIntegerField(default=0)
    taken_at = models.DateTimeField(null=True)

    # These follow the match, so that a page of a player's matches is a range of one index.
    created_at = models.DateTimeField(default=timezone.now, db_default=Now())
    ended_at = models.DateTimeField(null=True)
    ended_in_public = models.BooleanField(default=False, db_default=False)

    # These matter only while the table waits.
    seen_at = models.DateTimeField(null=True, help_text="Its player's last request about the table.")
    away = models.BooleanField(default=False, db_default=False, help_text="As the views last showed it.")
    kept_until = models.DateTimeField(null=True, help_text="When it is freed, unless its player is back.")
    lease_seconds = models.PositiveSmallIntegerField(null=True, help_text="Held so long from `taken_at`.")
    people_only = models.BooleanField(default=False, db_default=False, help_text="Meets no bot account.")
    reserved_for = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+", db_index=False)
    declined = models.BooleanField(default=False, db_default=False, help_text="By `reserved_for`.")

    class Meta:
        indexes = [
            models.Index(
                name="seat_reserved", fields=["reserved_for"], condition=Q(reserved_for__isnull=False)
            ),
            models.Index(name="seat_newest", fields=["player", "created_at"]),
            models.Index(name="seat_ended", fields=["player", "ended_at"]),
            models.Index(
                name="seat_ended_in_public", fields=["player", "ended_at"], condition=Q(ended_in_public=True)
            ),
        ]
        constraints = [
            models.UniqueConstraint(name="one_player_per_seat", fields=["match", "number"]),
            # Also the index for a player's matches.
            models.UniqueConstraint(name="one_seat_per_player", fields=["player", "match"]),
            models.CheckConstraint(name="player_or_bot", condition=Q(player__isnull=True) | Q(bot_level="")),
            models.CheckConstraint(name="four_seats_at_most", condition=Q(number__lt=4)),
        ]

    def __str__(self) -> str:
        return f"seat {self.number} of {self.match_id}"

    @property
    def bot(self) -> Bot | None:
        return Bot(self.bot_level, self.bot_version, self.bot_budget) if self.bot_level else None

    @property
    def occupant(self) -> Player | Bot | None:
        return self.player or self.bot

    @property
    def awaited_id(self) -> str | None:
        """The player for whom this open seat is reserved, until they answer."""
        return None if self.declined or self.player_id or self.bot_level else self.reserved_for_id

    def give_to(self, occupant: Player | Bot | None) -> None:
        self.player = occupant if isinstance(occupant, Player) else None
        self.bot_level, self.bot_version, self.bot_budget = (
            occupant if isinstance(occupant, Bot) else ("", 0, 0)
        )
        self.taken_at = self.seen_at = timezone.now() if occupant else None
        self.kept_until = self.lease_seconds = None
        self.away = self.people_only = False

    def describe(self, rules: Rules) -> dict[str, Any]:
        """The seat as views, lists and records show it."""
        side = rules.side_of(self.number)
        if self.player:
            return {"id": self.player.id, "name": self.player.name, "kind": self.player.kind, "side": side}
        if self.bot:
            return {
                "id": None,
                "name": self.bot_level,
                "kind": "bot",
                "side": side,
                "bot": self.bot._asdict(),
            }
        return {"id": None, "name": None, "kind": "open", "side": side}
