from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="club",
            name="mark",
            field=models.CharField(db_default="", default="", editable=False, max_length=16),
        ),
    ]
