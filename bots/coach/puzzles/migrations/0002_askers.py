from django.db import migrations, models

import games.core.askers


class Migration(migrations.Migration):
    dependencies = [
        ("puzzles", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="order",
            name="asker",
            field=models.CharField(
                blank=True, db_default="", default=games.core.askers.asker_now, max_length=9
            ),
        ),
    ]
