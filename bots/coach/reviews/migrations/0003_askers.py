from django.db import migrations, models

import games.core.askers


class Migration(migrations.Migration):
    dependencies = [
        ("reviews", "0002_studied"),
    ]

    operations = [
        migrations.AddField(
            model_name="handreview",
            name="asker",
            field=models.CharField(
                blank=True, db_default="", default=games.core.askers.asker_now, max_length=9
            ),
        ),
    ]
