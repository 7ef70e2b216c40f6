from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("ratings", "0004_due_ladders"),
    ]

    operations = [
        migrations.AddField(
            model_name="rivalry",
            name="parts",
            field=models.JSONField(
                help_text="The same figures by format, and by a bot's version and budget, once counted.",
                null=True,
            ),
        ),
    ]
