from django.db import migrations, models

import games.core.askers


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0007_receipts"),
    ]

    operations = [
        migrations.CreateModel(
            name="Opener",
            fields=[
                ("match_id", models.CharField(max_length=16, primary_key=True, serialize=False)),
                (
                    "asker",
                    models.CharField(
                        blank=True, db_default="", default=games.core.askers.asker_now, max_length=9
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="letter",
            name="asker",
            field=models.CharField(
                blank=True, db_default="", default=games.core.askers.asker_now, max_length=9
            ),
        ),
    ]
