import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.core.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("django_celery_beat", "0019_alter_periodictasks_options"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Installation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Contender",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.core.ids.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("level", models.CharField(blank=True, max_length=20)),
                ("version", models.PositiveSmallIntegerField(default=0)),
                ("budget", models.PositiveIntegerField(default=0, help_text="Simulations per move.")),
                (
                    "regular",
                    models.BooleanField(
                        default=False,
                        help_text="Joins the built-in bots in every tournament that names no bots.",
                    ),
                ),
                (
                    "account",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="contender",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "bot profile",
            },
        ),
        migrations.CreateModel(
            name="Schedule",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.core.ids.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=80)),
                (
                    "options",
                    models.JSONField(
                        blank=True,
                        default=dict,
                        help_text='Such as {"format": "scopone"}.',
                        verbose_name="rules",
                    ),
                ),
                (
                    "system",
                    models.CharField(
                        choices=[("round_robin", "Round Robin"), ("gauntlet", "Gauntlet")],
                        default="round_robin",
                        max_length=11,
                    ),
                ),
                (
                    "pairs",
                    models.PositiveIntegerField(default=10, help_text="Pairs of matches for each pairing."),
                ),
                (
                    "bots",
                    models.JSONField(
                        blank=True,
                        help_text='Such as ["master", "expert@500"]; null for all the regular bots.',
                        null=True,
                    ),
                ),
                ("open", models.BooleanField(default=False, help_text="Bot accounts may enter.")),
                ("turn_seconds", models.PositiveIntegerField(default=10, help_text="A bot account's clock.")),
                (
                    "tables",
                    models.PositiveSmallIntegerField(
                        default=2, help_text="Matches that a bot account plays at once."
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                (
                    "entry_minutes",
                    models.PositiveIntegerField(default=60, help_text="How long an open one takes entries."),
                ),
                (
                    "due_after",
                    models.DateTimeField(
                        default=django.utils.timezone.now,
                        editable=False,
                        help_text="Its times up to this one have been dealt with.",
                    ),
                ),
                (
                    "task",
                    models.OneToOneField(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="django_celery_beat.periodictask",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Tournament",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.core.ids.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=80)),
                (
                    "options",
                    models.JSONField(
                        blank=True,
                        default=dict,
                        help_text='Such as {"format": "scopone"}.',
                        verbose_name="rules",
                    ),
                ),
                (
                    "system",
                    models.CharField(
                        choices=[("round_robin", "Round Robin"), ("gauntlet", "Gauntlet")],
                        default="round_robin",
                        max_length=11,
                    ),
                ),
                (
                    "pairs",
                    models.PositiveIntegerField(default=10, help_text="Pairs of matches for each pairing."),
                ),
                (
                    "bots",
                    models.JSONField(
                        blank=True,
                        help_text='Such as ["master", "expert@500"]; null for all the regular bots.',
                        null=True,
                    ),
                ),
                ("open", models.BooleanField(default=False, help_text="Bot accounts may enter.")),
                ("turn_seconds", models.PositiveIntegerField(default=10, help_text="A bot account's clock.")),
                (
                    "tables",
                    models.PositiveSmallIntegerField(
                        default=2, help_text="Matches that a bot account plays at once."
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("format", models.CharField(max_length=12)),
                ("rated", models.BooleanField(default=False, help_text="Played under the standard rules.")),
                (
                    "seed",
                    models.PositiveBigIntegerField(
                        blank=True, help_text="Decides the deals between built-in bots."
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("running", "Running"),
                            ("finished", "Finished"),
                            ("cancelled", "Cancelled"),
                            ("failed", "Failed"),
                        ],
                        default="waiting",
                        max_length=9,
                    ),
                ),
                (
                    "planned",
                    models.PositiveIntegerField(default=0, help_text="Matches in all; known from the start."),
                ),
                ("played", models.PositiveIntegerField(default=0)),
                (
                    "failed",
                    models.PositiveIntegerField(
                        default=0, help_text="Matches given up after repeated crashes."
                    ),
                ),
                (
                    "starts_at",
                    models.DateTimeField(blank=True, help_text="Leave it empty to start now.", null=True),
                ),
                ("started_at", models.DateTimeField(null=True)),
                (
                    "ended_at",
                    models.DateTimeField(help_text="When its results joined the ratings.", null=True),
                ),
                (
                    "schedule",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="tournaments",
                        to="tournaments.schedule",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Fixture",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.core.ids.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("live", models.BooleanField(default=False, help_text="It has been seated as a live match.")),
                (
                    "ending",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("target", "Target"),
                            ("resignation", "Resignation"),
                            ("timeout", "Timeout"),
                            ("aborted", "Aborted"),
                        ],
                        max_length=11,
                    ),
                ),
                (
                    "winner",
                    models.PositiveSmallIntegerField(
                        help_text="A side; empty if neither showed up.", null=True
                    ),
                ),
                ("home_points", models.PositiveSmallIntegerField(default=0)),
                ("away_points", models.PositiveSmallIntegerField(default=0)),
                (
                    "hands",
                    models.PositiveSmallIntegerField(default=0, help_text="Those that were played out."),
                ),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "seed",
                    models.PositiveBigIntegerField(help_text="Shared with its mirror image.", null=True),
                ),
                (
                    "split",
                    models.BooleanField(help_text="Each bot won one match of the mirrored pair.", null=True),
                ),
                (
                    "play",
                    models.BinaryField(
                        default=bytes, help_text="Every deck and move: see tournaments.packing."
                    ),
                ),
                (
                    "away",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="tournaments.contender",
                    ),
                ),
                (
                    "home",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="tournaments.contender",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="fixtures",
                        to="tournaments.tournament",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entrant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "contender",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entries",
                        to="tournaments.contender",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entrants",
                        to="tournaments.tournament",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Batch",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "number",
                    models.PositiveIntegerField(help_text="Lowest first, so that tournaments take turns."),
                ),
                ("pairing", models.PositiveSmallIntegerField()),
                ("first_pair", models.PositiveIntegerField()),
                ("pairs", models.PositiveIntegerField()),
                (
                    "attempts",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="Times that a worker has begun it."
                    ),
                ),
                (
                    "held_until",
                    models.DateTimeField(help_text="Its worker keeps putting this off.", null=True),
                ),
                (
                    "first",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="tournaments.contender",
                    ),
                ),
                (
                    "second",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="tournaments.contender",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="batches",
                        to="tournaments.tournament",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="contender",
            constraint=models.UniqueConstraint(
                condition=models.Q(("account__isnull", True)),
                fields=("level", "version", "budget"),
                name="one_contender_per_profile",
            ),
        ),
        migrations.AddConstraint(
            model_name="contender",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("account__isnull", False), ("level", "")),
                    models.Q(("account__isnull", True), models.Q(("level", ""), _negated=True)),
                    _connector="OR",
                ),
                name="account_or_profile",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(fields=["created_at"], name="tournament_newest"),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                condition=models.Q(("ended_at__isnull", True)), fields=["status"], name="tournament_unended"
            ),
        ),
        migrations.AddIndex(
            model_name="fixture",
            index=models.Index(
                condition=models.Q(("ended_at", None)),
                fields=["tournament", "live", "number"],
                name="fixture_unended",
            ),
        ),
        migrations.AddConstraint(
            model_name="fixture",
            constraint=models.UniqueConstraint(
                fields=("tournament", "number"), name="one_fixture_per_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(fields=("tournament", "contender"), name="enters_once"),
        ),
        migrations.AddIndex(
            model_name="batch",
            index=models.Index(fields=["number", "id"], name="batch_order"),
        ),
    ]
