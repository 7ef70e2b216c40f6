import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0001_initial"),
        ("tournaments", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Ladder",
            fields=[
                ("name", models.CharField(max_length=20, primary_key=True, serialize=False)),
            ],
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("format", models.CharField(max_length=12)),
                (
                    "seats",
                    models.JSONField(
                        help_text="Each has `side`, and `player` and `spared`, or `bot` and `rating`."
                    ),
                ),
                ("winner", models.PositiveSmallIntegerField()),
                ("ended_at", models.DateTimeField()),
                (
                    "sequence",
                    models.PositiveBigIntegerField(help_text="Its place in the order of rating.", null=True),
                ),
                ("annulled_at", models.DateTimeField(null=True)),
                (
                    "note",
                    models.CharField(
                        blank=True, help_text="Why it was annulled. For staff only.", max_length=200
                    ),
                ),
                (
                    "annulled_by",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="rated_result",
                        to="games.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Change",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("format", models.CharField(max_length=12)),
                ("sequence", models.PositiveBigIntegerField()),
                ("at", models.DateTimeField()),
                ("won", models.BooleanField()),
                ("before", models.IntegerField()),
                ("after", models.IntegerField()),
                ("provisional", models.BooleanField(help_text="After the match.")),
                ("opponents", models.JSONField(help_text="Players' ids, and `bot:LEVEL`.")),
                ("reason", models.CharField(blank=True, help_text="Why it did not count.", max_length=20)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "result",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="changes",
                        to="ratings.result",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Rung",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("format", models.CharField(max_length=12)),
                ("period", models.CharField(max_length=7)),
                ("depth", models.IntegerField()),
                ("people", models.PositiveIntegerField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("format", "period", "depth"), name="one_rung_per_depth")
                ],
            },
        ),
        migrations.CreateModel(
            name="Standing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("rating", models.IntegerField()),
                ("low", models.IntegerField(null=True)),
                ("high", models.IntegerField(null=True)),
                ("matches", models.PositiveIntegerField()),
                ("wins", models.PositiveIntegerField()),
                ("pool", models.CharField(choices=[("people", "People"), ("bots", "Bots")], max_length=6)),
                ("format", models.CharField(max_length=12)),
                ("period", models.CharField(help_text="`all`, or a month as in 2031-04.", max_length=7)),
                ("holder", models.CharField(help_text="The person's id, or the contender's.", max_length=16)),
                ("provisional", models.BooleanField()),
                ("change", models.IntegerField(help_text="Over the month.", null=True)),
                (
                    "depth",
                    models.IntegerField(
                        help_text="The order of the board: best first, and the provisional last."
                    ),
                ),
                (
                    "listed",
                    models.BooleanField(default=True, help_text="Off while the player is banned or deleted."),
                ),
                (
                    "contender",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="tournaments.contender",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Appearance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("format", models.CharField(max_length=12)),
                ("side", models.PositiveSmallIntegerField()),
                ("sides", models.PositiveSmallIntegerField()),
                ("won", models.BooleanField()),
                ("hands", models.PositiveSmallIntegerField(help_text="Those that were played out.")),
                ("points", models.PositiveSmallIntegerField()),
                ("scope", models.PositiveSmallIntegerField()),
                (
                    "cards",
                    models.PositiveSmallIntegerField(help_text="The hands in which the side won this point."),
                ),
                ("coins", models.PositiveSmallIntegerField()),
                ("settebello", models.PositiveSmallIntegerField()),
                ("primiera", models.PositiveSmallIntegerField()),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="appearances",
                        to="games.match",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "match"), name="one_appearance_per_match")
                ],
            },
        ),
        migrations.CreateModel(
            name="BotRating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("rating", models.IntegerField()),
                ("low", models.IntegerField(null=True)),
                ("high", models.IntegerField(null=True)),
                ("matches", models.PositiveIntegerField()),
                ("wins", models.PositiveIntegerField()),
                ("format", models.CharField(max_length=12)),
                ("at", models.DateTimeField()),
                (
                    "contender",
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
                        related_name="+",
                        to="tournaments.tournament",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["contender", "format", "at"], name="bot_history")],
                "constraints": [
                    models.UniqueConstraint(fields=("tournament", "contender"), name="one_rating_per_entrant")
                ],
            },
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(
                condition=models.Q(("sequence", None)), fields=["format", "id"], name="result_unrated"
            ),
        ),
        migrations.AddConstraint(
            model_name="result",
            constraint=models.UniqueConstraint(fields=("format", "sequence"), name="one_result_per_place"),
        ),
        migrations.AddIndex(
            model_name="change",
            index=models.Index(fields=["player", "format", "sequence"], name="change_history"),
        ),
        migrations.AddConstraint(
            model_name="change",
            constraint=models.UniqueConstraint(fields=("result", "player"), name="one_change_per_player"),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(
                condition=models.Q(("listed", True)),
                fields=["pool", "format", "period", "depth", "holder"],
                name="standing_order",
            ),
        ),
        migrations.AddConstraint(
            model_name="standing",
            constraint=models.UniqueConstraint(
                fields=("holder", "format", "period"), name="one_standing_per_period"
            ),
        ),
    ]
